"""`/dni practice`, through the real cog."""

import asyncio
import io
import re
from dataclasses import replace
from pathlib import Path
from unittest import mock

from PIL import Image

from bot.courses import library, steps
from game.language import Language
from game.practice.course import Task
from tests.support.learners import Learner
from tests.support.study import CORE


async def test_a_beginner_is_taught_asked_corrected_and_scored_in_one_private_message(server):
    room = server.room()
    learner = Learner(server, room)
    lesson = await learner.slash("dni practice")
    for part in (
        "poniedziałek",
        "Monday",
        "paw-nyeh-JAH-wek",
        "[pɔ.ɲɛˈd͡ʑa.wɛk]",
        "Dziś jest poniedziałek.",
        "moon",
        "(<https://en.wiktionary.org/wiki/poniedzia%C5%82ek#Polish>)",
        "Polish, explained in English",
    ):
        assert part in lesson
    assert Image.open(io.BytesIO(server.download(learner.message.attachments[0]))).format == "PNG"

    await learner.to_question()
    assert not learner.message.attachments
    assert [re.sub(r"\d{13}", "S", each) for each in learner.ids("choice")] == [
        f"dni:choice:S:3:{at}" for at in range(4)
    ]
    missed = await learner.answer(right=False)
    assert (
        "❌" in learner.text and "## Monday\n**poniedziałek**" in learner.text and " means " in learner.text
    )

    rest = await learner.play()
    assert len(rest) == 9
    assert [question.item for question in rest].index(missed.item) == 2
    assert learner.over and re.findall(r"\d+/10", learner.text) == ["9/10"]
    assert "❌ **poniedziałek** – Monday" in learner.text
    assert len(server.env.backend.messages[room.channel.id]) == 1 and room.messages == []

    await learner.press("practice:again")
    assert "question 1 of 10" in learner.text and (await learner.to_question()).item == missed.item


async def test_a_verdict_is_about_the_last_answer_alone(learner):
    await learner.slash("dni practice")
    for right in (True, True, True, True, True, False):
        await learner.answer(right)
        assert ("Right!" in learner.text, "The answer is" in learner.text) == (right, not right)


async def test_typing_survives_a_restart_and_is_graded_kindly(server, learner):
    await learner.slash("dni practice")
    await learner.press("practice:test")
    while (question := await learner.to_question()).right != "środa":
        await learner.answer()
    opened = await learner.press("type")
    assert "Wednesday" in str(opened.modal)
    await server.restart()
    await learner.actor.submit_modal(opened, {"answer": "sroda"})
    assert "Nearly" in learner.text and "## środa" in learner.text
    assert "__**s**__roda → __**ś**__roda" in learner.text
    assert learner.session.answers[-1].question == question

    await learner.to_question()
    told = await learner.type("@everyone **x** <@1>")
    assert "@\u200beveryone \\*\\*x\\*\\* \\<@\u200b1\\>" in told
    await learner.finish()
    assert "🟨 **środa**" in learner.text


async def test_a_doubled_or_odd_click_answers_once_and_never_loses_the_session(server):
    room = server.room()
    learner = Learner(server, room)
    await learner.slash("dni practice")
    await learner.to_question()
    message, ids = learner.message, learner.ids("choice")
    room._parsed(server.env.backend.messages[room.channel.id][message.id])
    for odd in (
        ids[0][:-1] + "4",
        ids[0][:-2].replace("choice", "next"),
        ids[0][:-2].replace("choice", "type"),
    ):
        await room.click_stale(learner.actor, message, odd)
        assert learner.ids("choice") == ids
    await room.race(*((learner.actor, message, custom_id) for custom_id in ids))
    assert len(learner.session.answers) == 1
    assert len(await learner.finish()) == 9


async def test_memory_follows_a_person_from_a_server_to_a_dm_until_they_ask_to_be_forgotten(server):
    room = server.room()
    learner = Learner(server, room)
    await learner.slash("dni practice")
    await learner.finish()
    assert "learning: **5**" in (await learner.user.slash("dni stats")).response.embeds[0].description

    await learner.slash("dni practice")
    await room.confirm(learner.actor, "dni forget")
    await learner.press("type")
    assert "closed" in learner.text
    assert server.sql("SELECT user_id FROM memories UNION SELECT user_id FROM practice_sessions") == []


async def test_a_card_missed_in_a_game_is_taught_and_asked_in_practice(server):
    room = await server.room().begin(mode="riddles")
    player = room.actor
    await room.move()
    card = room.game.table.match.draw.cards[0]
    await room.move(right=False)
    result = await player.slash(room.channel, "dni stats")
    assert "review: **1**" in result.response.embeds[0].description
    learner = Learner(server, room, member=player)
    assert "## poniedziałek" in await learner.slash("dni practice")
    await learner.press("practice:test")
    await learner.finish()
    await learner.press("practice:again")
    assert f"card-{card.key}" in [question.item for question in await learner.finish()]


async def test_the_language_to_learn_is_never_ones_own_unless_asked_and_choices_are_kept(server, learner):
    server.locales[learner.user.id] = "pl"
    lesson = await learner.slash("dni practice")
    assert "## Monday\n**poniedziałek**" in lesson and "MAN-dej" in lesson and "wielką literą" in lesson
    lesson = await learner.slash("dni practice", cards="pl")
    assert "## poniedziałek\n**Monday**" in lesson and "małą literą" in lesson
    await learner.slash("dni practice", cards="pl", language="uk")
    assert "## poniedziałek\n**понеділок**" in await learner.slash("dni practice")
    assert (await learner.to_question()).task is Task.MEANING and "понеділок" in learner.choices


async def test_a_session_outlives_neither_its_items_nor_its_language_but_the_learner_goes_on(learner):
    await learner.slash("dni practice")
    await learner.finish()
    await learner.press("practice:again")
    whole = library.course(Language.PL)
    shorter = replace(
        whole, units=(replace(whole.units[0], items=whole.units[0].items[3:]), *whole.units[1:])
    )
    with mock.patch.object(library, "course", lambda _: shorter):
        await learner.press("type")
        assert "closed" in learner.text
        await learner.press("practice:again")
        assert len(await learner.finish()) == 10
        assert f"of {len(CORE) - 3}" in learner.text
    english = library.course(Language.EN)
    with mock.patch.object(library, "course", {Language.EN: english}.get):
        await learner.press("practice:again")
        assert "no course for that language (Polish)" in learner.text
        assert "No practice yet" in await learner.slash("dni stats")


async def test_a_lesson_whose_picture_is_refused_goes_as_text(server, learner):
    server.fail("PATCH", "/webhooks/*/messages/@original", 400, 40005)
    assert "poniedziałek" in await learner.slash("dni practice")
    assert learner.ids("next") and not learner.message.attachments
    server.take_errors()


async def test_answers_that_were_graded_side_by_side_count_once_and_none_after_an_erasure(server, learner):
    await learner.slash("dni practice")
    question = await learner.to_question()
    ((session_id,),) = server.sql("SELECT id FROM practice_sessions")
    database, right = server.bot.database, question.choices.index(question.right)

    stored = await steps.find(database, learner.user.id, session_id, 0)
    first, second = await asyncio.gather(*(steps.take(database, stored, right) for _ in range(2)))
    assert first == second and len(learner.session.answers) == 1
    assert server.sql("SELECT level FROM memories") == [(1,)]

    await learner.press("choice")  # now an old button, which shows the session as it stands
    await learner.to_question()
    stored = await steps.find(database, learner.user.id, session_id, 0)
    await database.commit(lambda connection: connection.execute("DELETE FROM practice_sessions").rowcount)
    assert await steps.take(database, stored, 0) is None
    assert server.sql("SELECT level FROM memories") == [(1,)]


async def test_a_stubborn_item_is_taught_again_and_the_score_says_when_it_returns(server, learner):
    await learner.slash("dni practice")
    await learner.answer(right=False)
    server.sql("UPDATE memories SET misses = 3")
    assert "look at this one again" in await learner.slash("dni practice")
    asked = await learner.finish(lambda question: question.item != "day-mon")
    assert [question.item for question in asked].count("day-mon") == 1
    assert (
        re.search(r"💤 \*\*poniedziałek.* It comes back <t:\d+:R>", learner.text)
        and "look at again" not in learner.text
    )
    await learner.choose("practice:back", "day-mon")
    await learner.press("practice:again")
    assert "## poniedziałek" in learner.text


async def test_someone_who_got_the_languages_the_wrong_way_round_turns_them_in_one_choice(learner):
    assert "Angielski (język objaśnień: polski)" in await learner.slash("dni practice", language="pl")
    await learner.press("practice:languages")
    assert "Choose what to learn" in learner.text
    await learner.press("next")
    assert "## Monday" in learner.text
    await learner.press("practice:languages")
    assert "Polish, explained in English" in await learner.choose("practice:learn", "pl")
    assert "Polish, explained in English" in await learner.slash("dni practice")


async def test_naming_the_language_that_was_being_learnt_as_ones_own_changes_the_course(learner):
    await learner.slash("dni practice", language="pl")
    told = await learner.slash("dni practice", language="en")
    assert "you are now learning another: **Polish**" in told and "Polish, explained in English" in told
    assert "now learning" not in await learner.slash("dni practice", language="en")


async def test_the_language_being_learnt_is_not_offered_to_explain_itself(learner):
    await learner.slash("dni practice")
    await learner.press("practice:languages")
    explaining = learner.message.components[1].children[0]
    assert [option.value for option in explaining.options] == ["en", "uk", "de", "es", "fr"]


async def test_a_session_and_a_memory_stored_by_a_release_go_on(server, learner):
    script = (Path(__file__).parents[1] / "data/formats/2.sql").read_text()
    state = re.search(r"""INTO "practice_sessions" VALUES\(\d+,\d+,0,'(.*)'\);""", script)[1]
    await learner.slash("dni practice")
    server.sql("UPDATE practice_sessions SET state = ?", state)
    server.sql(
        "INSERT INTO memories (user_id, language, item, level, taught, shaky, answered_at, due_at, state,"
        " stability, difficulty) VALUES (?, 'pl', 'on-wed', 2, 1, 0, 1767225000, 1799999999, 2, 30, 2)",
        learner.user.id,
    )
    await learner.press("next")
    assert len(await learner.finish()) == 9 and "Known: **0**" in learner.text
    assert learner.memories["on-wed"].due_at == 1799999999
    await learner.slash("dni practice", topic="on")
    await learner.finish()
    assert learner.memories["on-wed"].known
