"""A teacher's own words, from the form to the homework."""

import io
import math
import re
import sqlite3
import zipfile
from contextlib import closing
from unittest import mock

import discord
import pytest

from cogs.interactions.caller import Caller
from data.errors import StorageError
from data.queries import erasure, guilds, word_lists
from game.practice.memory import DAY
from game.verify import verify
from game.word_list import MOST_LISTS
from tests.support import lobby_options
from tests.support.learners import Learner, seeded_sessions
from tests.support.lessons import lesson
from tests.support.server import Room, all_text
from tests.support.word_lists import FRUIT, HUNDRED, listed, paste, text_in

# Each side has "Ѫ" beside its markup, so that one pattern finds any that would take effect.
MARKUP = """**Ѫa** = @everyone Ѫb
<@1234>Ѫc = ||Ѫd||
# Ѫe` = [Ѫf](https://x.org)
=Ѫg() = <b>Ѫh</b>
[sound:Ѫi] = ~~Ѫj~~ and a side too long to be read on a button"""
LIVE_MARKUP = re.compile(
    r"\*\*\*\*Ѫa|(?<!\\)\*Ѫa\*(?!\\)|@everyone|<@1234>|\|\|Ѫ|(?<!\\)# Ѫ|Ѫe`|(?<!\\)\[Ѫ|Ѫj~|Ѫk_"
)


def topic(server):
    [(list_id,)] = server.sql("SELECT id FROM word_lists")
    return f"list:{list_id}"


async def delete(room, member, name="Fruit"):
    overview = (await room.slash(member, "dni wordlist")).prompt
    [value] = [each.value for each in overview.components[0].children[0].options if each.label == name]
    page = (await room.choose(member, "wordlist", value, overview)).prompt
    await room.press(member, "confirm", (await room.press(member, "wordlist:delete", page)).prompt)


async def reopened(member, refusal):
    return await member.click(refusal, label="Open the form again")


async def test_a_list_is_pasted_shown_and_opened_again_as_it_was_typed(server, room):
    typed = "Polish\tEnglish\n" + FRUIT.replace(" = ", "\t") + "\nhotel\thotel\nMalina\traspberry"
    reply = await paste(room, server.moderator, typed, name="Week 3: fruit")
    assert "Week 3\\: fruit · 6 pairs" in reply.content
    assert re.findall(r"line (\d)", reply.content) == ["1", "8", "7"]
    assert "**wiśnia / czereśnia** – cherry" in all_text(reply)
    assert text_in(await server.moderator.click(reply, label="Edit")) == typed
    again = await server.moderator.slash(room.channel, "dni wordlist", name=" week 3:  FRUIT")
    assert text_in(again) == typed


async def test_a_full_form_is_shown_whole_and_can_be_edited_again(server, room):
    typed = "\n".join(f"{line.replace(' = ', ',')}".ljust(39, "x") for line in HUNDRED.splitlines()) + "x"
    reply = await paste(room, server.moderator, typed)
    assert "100 pairs" in reply.content and "4,000 characters" in reply.content
    assert all_text(reply).count("wość**") == 100
    assert text_in(await server.moderator.click(reply, label="Edit")) == typed


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        (f"{FRUIT}\n\n```<@1> `/dni start`\nagrest", r"Line 7: .*\n• Line 8: agrest"),
        (f"{FRUIT}\n{'a' * 81} = long", r"80 characters.*\n• Line 6"),
        ("kot = cat\npies = dog\nryba = fish", "4 to 100 pairs, and this one has 3"),
        (f"{HUNDRED}\nkot = cat", "4 to 100 pairs, and this one has 101"),
        ("kot = cat\nkocur = Cat / tom\npies = dog\nryba = fish", "4 pairs that share no word"),
        ("a = b = *\n" * 400, "(?s)4,000 characters.*Line 5: .*\n• Also lines 6, 7"),
    ],
    ids=["unclear", "long", "few", "many", "alike", "all unclear"],
)
async def test_a_refusal_names_its_cause_and_keeps_the_text_and_the_old_list(server, room, typed, cause):
    await paste(room, server.moderator, FRUIT)
    refusal = await paste(room, server.moderator, typed)
    assert re.search(cause, refusal.embeds[-1].description)
    assert server.sql("SELECT typed FROM word_lists") == [(FRUIT,)]
    assert text_in(await reopened(server.moderator, refusal)) == typed


@pytest.mark.parametrize("step", ["data.queries.word_lists.save", "cogs.interactions.routes._learn_names"])
async def test_the_text_outlasts_a_storage_error_and_a_restart(server, room, step):
    teacher = server.moderator
    form = await teacher.slash(room.channel, "dni wordlist", name="a:list:b", cards="de")
    with mock.patch(step, side_effect=StorageError("full")):
        refusal = (await room.outcome(teacher.submit_modal(form, {"pairs": FRUIT}))).prompt
    assert server.take_errors()
    await server.restart()
    form = await reopened(teacher, refusal)
    await teacher.submit_modal(form, {"pairs": text_in(form)})
    assert server.sql("SELECT name, cards, typed FROM word_lists") == [("a:list:b", "de", FRUIT)]


async def test_a_form_that_is_too_late_to_open_leaves_a_button_for_it(server, room):
    await paste(room, server.moderator, FRUIT)
    # As happens by itself once the database has taken a second.
    with mock.patch("cogs.word_lists.require_moderator", Caller.acknowledge):
        late = await room.outcome(server.moderator.slash(room.channel, "dni wordlist", name="Fruit"))
    assert text_in(await server.moderator.click(late.prompt, label="Edit")) == FRUIT


async def test_the_26th_list_waits_until_another_is_deleted(server, room):
    teacher, pairs = server.moderator, listed(FRUIT).pairs
    for number in range(MOST_LISTS):
        await server.bot.database.commit(
            word_lists.save, server.guild.id, f"L{number}", None, pairs, FRUIT, 0
        )
    refusal = await paste(room, teacher, HUNDRED)
    assert "25 lists" in all_text(refusal)
    assert "Saved" in (await paste(room, teacher, HUNDRED, name="L3")).content
    assert len(await teacher.autocomplete(room.channel, "dni start", "topic", "")) == 25

    await delete(room, teacher, "L7")
    form = await reopened(teacher, refusal)
    assert "100 pairs" in (await room.outcome(teacher.submit_modal(form, {"pairs": text_in(form)}))).told


async def test_only_moderators_make_change_and_delete_lists(server, room):
    page, pupil = await paste(room, server.moderator, FRUIT), server.people[0]
    for options in ({}, {"name": "Fruit"}):
        asking = room.outcome(pupil.slash(room.channel, "dni wordlist", **options))
        assert "Only a moderator" in await room.refused(asking)
    form = await server.moderator.slash(room.channel, "dni wordlist", name="Fruit")
    asking = (await room.press(server.moderator, "wordlist:delete", page)).prompt

    with mock.patch("cogs.interactions.guards.is_moderator", return_value=False):
        refusal = (await room.outcome(server.moderator.submit_modal(form, {"pairs": HUNDRED}))).prompt
        assert "Only a moderator" in (await room.press(server.moderator, "confirm", asking)).told
    assert "Only a moderator" in all_text(refusal) and HUNDRED in all_text(refusal)
    assert server.sql("SELECT typed FROM word_lists") == [(FRUIT,)]


async def test_topic_suggests_and_takes_lists_and_units(server, room):
    pupil = server.people[0]
    await paste(room, server.moderator, FRUIT, name="Świeże days")
    suggested = await pupil.autocomplete(room.channel, "dni practice", "topic", "DAYS")
    assert [each["value"] for each in suggested] == [topic(server), "days", "counting"]
    assert await pupil.autocomplete(room.channel, "dni start", "topic", "swie") == suggested[:1]

    learner = Learner(server, room, member=pupil)
    for typed, meant in (("świeże days", topic(server)), ("days", "days"), ("The seven days", "days")):
        await learner.slash("dni practice", topic=typed)
        assert learner.session.topics == (meant,)


async def test_another_places_list_is_out_of_reach(server, room):
    await paste(room, server.moderator, FRUIT)
    other = server.env.create_guild()
    role = other.create_role("mod", permissions=discord.Permissions(manage_messages=True))
    stranger = other.add_member(server.env.create_user("stranger"), roles=[role])
    there, theirs = Room(server, other.create_text_channel("there")), topic(server)
    page = await paste(there, stranger, HUNDRED, name="Own")

    assert [
        each["name"] for each in await stranger.autocomplete(there.channel, "dni start", "topic", "fruit")
    ] == []
    for command in ("dni start", "dni practice"):
        for typed in ("Fruit", theirs):
            assert "no such word list" in (await there.slash(stranger, command, topic=typed)).told
    for button in (
        "wordlist:show",
        "wordlist:delete",
        "confirm:delete-list",
        "words:pl",
        "practice:again:pl",
    ):
        page = await paste(there, stranger, HUNDRED, name="Own")
        assert "no such word list" in (await there.click_stale(stranger, page, f"dni:{button}:{theirs}")).told
    assert len(server.sql("SELECT * FROM word_lists")) == 2


async def test_a_dms_list_goes_with_forget_and_a_servers_with_its_purge(server, room):
    await paste(room, server.moderator, FRUIT)
    pupil, owner = Learner(server, room, member=server.people[0]), Learner(server)
    await pupil.slash("dni practice", topic="Fruit")
    await pupil.answer()
    await owner.actor.submit_modal(await owner.actor.slash("dni wordlist", name="Mine"), {"pairs": HUNDRED})
    await owner.slash("dni practice", topic="Mine")
    await owner.answer()

    await owner.slash("dni forget")
    await owner.press("confirm")
    assert "wość" not in server.dump()
    assert server.sql("SELECT name FROM word_lists") == [("Fruit",)] and server.sql("SELECT * FROM memories")

    await server.bot.database.commit(guilds.mark_removed, server.guild.id, 0)
    await server.bot.database.commit(erasure.purge_some, server.guild.id, math.inf)
    assert "gruszka" not in server.dump() and not server.sql("SELECT * FROM memories")


async def test_a_quiz_and_its_rematch_outlive_the_list_and_the_record_has_no_word_of_it(server, room):
    await paste(room, server.moderator, FRUIT, cards="de")
    await room.begin(topic="fruit", language="en")
    played = topic(server)
    assert room.game.table.options.cards == "de"
    await delete(room, server.moderator)
    assert not server.sql("SELECT * FROM word_lists")
    await server.restart()

    await room.move()
    await room.move()
    assert "**gruszka** – pear" in all_text((await room.press(room.actor, "words")).prompt)
    await room.move()
    words = {pair.word for pair in listed(FRUIT).pairs}
    assert set(room.game.table.match.draw.question.choices) < words
    await room.finish()
    [record] = server.records()
    verify(record)
    assert record["topics"] == [played]
    assert not re.search("apple|gruszka|Fruit", str(record))

    await room.press(server.people[0], "rematch")
    assert "Fruit" in room.last.content
    await room.press(server.people[1], "join")
    await room.press(server.people[0], "begin")
    await room.move()
    assert set(room.game.table.match.draw.question.choices) < words


async def test_a_word_that_is_mended_before_begin_is_played_as_mended(server, room):
    await paste(room, server.moderator, FRUIT.replace("apple", "aple"))
    await room.open(topic="Fruit")
    await paste(room, server.moderator, FRUIT)
    await room.press(server.people[0], "begin")
    assert room.game.table.options.word_lists[0].pairs == listed(FRUIT).pairs


async def test_all_of_a_servers_lists_and_a_unit_are_chosen_in_the_lobby_and_practised(server, room):
    host, pairs = server.people[0], listed(FRUIT).pairs
    for number in range(MOST_LISTS):
        name = f"{number}".ljust(40, "_")
        await server.bot.database.commit(word_lists.save, server.guild.id, name, None, pairs, FRUIT, 0)
    await room.open(mode="party", language="pl")
    topics = [f"list:{each}" for (each,) in server.sql("SELECT id FROM word_lists")]
    await lobby_options.choose(room, host, "topics:lists", *topics)
    assert "angielski" not in room.last.content
    await lobby_options.choose(room, host, "topics:units", "on")
    assert "angielski" in room.last.content  # in which the unit's meanings are
    await room.press(host, "begin")
    await room.move()
    await room.confirm(host, "dni finish")

    pupil = Learner(server, room, member=host)
    pupil.look_at((await room.press(host, "practice:homework")).prompt)
    await pupil.press("next")
    await pupil.finish()
    assert len(pupil.session.topics) == MOST_LISTS + 1
    assert "10/10" in pupil.text and "Umiesz: " in pupil.text


async def test_a_table_that_replaces_an_abandoned_one_keeps_its_list(server, room):
    await paste(room, server.moderator, FRUIT)
    await room.begin(turn_seconds=0)
    await server.wait(2 * 24 * 3600)
    longest = {"mode": "party", "finish": "exact", "turn_seconds": 604800, "minutes": 1440, "pace": "quick"}
    await room.confirm(server.people[2], "dni start", topic="Fruit", **longest)
    assert room.game.table.options.word_lists[0].topic == topic(server)


async def test_practice_gets_to_typing_and_an_edit_keeps_what_is_known_of_the_other_pairs(server, room):
    await paste(room, server.moderator, FRUIT)
    pupil = Learner(server, room, member=server.people[0])
    with seeded_sessions():
        for _ in range(3):
            await pupil.slash("dni practice", topic="Fruit")
            asked = await pupil.finish()
    assert not asked[0].choices
    assert "Known: **5** of 5" in pupil.text

    await pupil.press("practice:again")
    edited = "\n".join(reversed(FRUIT.replace("plum", "prune").replace("jabłko", "Jabłko").splitlines()))
    await paste(room, server.moderator, edited, cards="de")
    assert "**Fruit**: you know **4** of 5" in (await room.slash(pupil.actor, "dni stats")).told
    await delete(room, server.moderator)
    await pupil.finish()
    assert "10/10" in pupil.text


async def test_a_list_leaves_a_learners_course_as_it_was(server, room):
    await paste(room, server.moderator, FRUIT)
    pupil = Learner(server, room, member=server.people[0])
    await pupil.slash("dni practice", cards="de")
    assert "jabłko" in await pupil.slash("dni practice", topic="Fruit")
    assert "Montag" in await pupil.slash("dni practice")


async def test_a_lists_reviews_are_offered_in_ordinary_practice_and_only_in_its_own_place(server, room):
    await paste(room, server.moderator, FRUIT)
    pupil = Learner(server, room, member=server.people[0])
    await pupil.slash("dni practice", topic="Fruit")
    await pupil.finish()
    await pupil.slash("dni practice")
    assert not pupil.ids("practice:review")

    await server.wait(60 * DAY)
    in_dm = Learner(server, member=pupil.user.user)
    await in_dm.slash("dni practice")
    assert not in_dm.ids("practice:review")
    for command in ("dni stats", "dni practice"):
        await pupil.slash(command)
        assert pupil.message.components[-1].children[-1].label == "Review: Fruit (5)"
    await pupil.finish()
    await pupil.press("practice:review")
    assert len({question.item for question in await pupil.finish() if topic(server) in question.item}) == 5
    await pupil.slash("dni practice")
    assert not pupil.ids("practice:review")


async def test_a_dms_list_is_kept_for_a_year_after_it_was_last_practised(server):
    owner = Learner(server)
    await owner.actor.submit_modal(await owner.actor.slash("dni wordlist", name="Mine"), {"pairs": FRUIT})
    for _ in range(2):
        await server.wait(200 * DAY)
        assert "Mine" in await owner.slash("dni practice", topic="Mine")
    await server.wait(366 * DAY)
    assert "gruszka" not in server.dump()


async def test_languages_under_a_list_explains_it_in_any_language_or_leaves_it_for_a_course(server, room):
    await paste(room, server.moderator, FRUIT)
    pupil = Learner(server, room, member=server.people[0])
    await pupil.slash("dni practice", topic="Fruit")
    await pupil.press("practice:languages")
    assert re.search("(?s)Fruit · pytanie 1.*jabłko", await pupil.choose("practice:from", "pl"))
    await pupil.press("practice:languages")
    assert "Montag" in await pupil.choose("practice:learn", "de")


async def test_a_word_of_a_list_is_put_aside_and_brought_back(server, room):
    await paste(room, server.moderator, FRUIT)
    pupil = Learner(server, room, member=server.people[0])
    await pupil.slash("dni practice", topic="Fruit")
    await pupil.press("practice:aside")
    assert "jabłko" not in [question.right for question in await pupil.finish()]
    [item] = pupil.message.components[-1].children[0].options
    assert "**jabłko** will be in your next session" in await pupil.choose("practice:back", item.value)


async def test_its_text_stays_text_in_practice_words_and_anki(server, room):
    shown = [all_text(await paste(room, server.moderator, MARKUP, name="_Ѫk_"))]
    pupil = Learner(server, room, member=server.people[0])
    for right in (False, True):
        shown.append(await pupil.slash("dni practice", topic="_Ѫk_"))
        while not pupil.over:
            await (pupil.press("next") if pupil.ids("next") else pupil.answer(right))
            shown.append(pupil.text)
    await pupil.press("practice:share")
    shown += [room.last.content, await pupil.slash("dni stats")]
    await pupil.slash("dni words")
    shown.append(await pupil.choose("words:lists", topic(server)))
    assert [text for text in shown if LIVE_MARKUP.search(text)] == []
    assert all("Ѫ" in text for text in shown)

    package, text = map(server.download, pupil.message.attachments)
    with closing(sqlite3.connect(":memory:")) as collection:
        collection.deserialize(zipfile.ZipFile(io.BytesIO(package)).read("collection.anki2"))
        notes = [fields.split("\x1f")[:2] for (fields,) in collection.execute("SELECT flds FROM notes")]
    assert ["&#61;Ѫg()", "&lt;b&gt;Ѫh&lt;/b&gt;"] in notes and len(notes) == 5
    assert not re.search(r"(?m)\[sound|^[=#] ?Ѫ", text.decode())


async def test_its_text_stays_text_in_a_quiz(server, room):
    await paste(room, server.moderator, MARKUP, name="_Ѫk_")
    await room.open(topic="_Ѫk_", computers=["easy"])
    shown = [all_text(room.last)]
    await room.press(server.people[0], "begin")
    for step in range(14):
        await room.move(right=step % 3 == 0)
        shown.append(all_text(room.last))
    shown += [*map(all_text, room.messages), (await room.slash(server.people[0], "dni stats")).told]
    assert [text for text in shown if LIVE_MARKUP.search(text)] == []


async def test_a_party_its_report_and_its_homework_outlive_the_list_and_keep_its_text_as_text(server, room):
    await paste(room, server.moderator, MARKUP, name="_Ѫk_")
    teacher, pupils = await lesson(server, room, pupils=2, topic="_Ѫk_")
    await delete(room, server.moderator, "_Ѫk_")
    shown = []
    for _ in range(5):
        shown.append(all_text(room.last))
        shown += [(await room.answer(pupil, right=False)).told for pupil in pupils]
        shown.append(all_text(room.last))
        await room.move()  # to the next round
    await room.confirm(teacher, "dni finish")
    report = (await room.press(teacher, "report")).prompt
    shown += [report.content, (await room.press(pupils[0], "results")).told, *map(all_text, room.messages)]
    assert "Ѫ" in report.content
    assert [text for text in shown if LIVE_MARKUP.search(text)] == []

    pupil = Learner(server, room, member=pupils[0])
    pupil.look_at((await room.press(pupils[0], "practice:homework")).prompt)
    note = pupil.text
    await pupil.press("next")
    assert "Ѫ" in pupil.text
    await pupil.finish()
    assert "10/10" in pupil.text
    assert not LIVE_MARKUP.search(note + (await room.slash(teacher, "dni report")).told)


@pytest.mark.parametrize(("repeats", "named"), [(1, "wiersz 6."), (2, "wiersze 6, 7.")])
async def test_lines_that_are_left_out_are_named_in_the_singular_or_the_plural(server, room, repeats, named):
    server.locales[server.moderator.id] = "pl"
    assert named in (await paste(room, server.moderator, FRUIT + "\njabłko = apple" * repeats)).content
