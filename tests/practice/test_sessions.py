"""`/dni practice`, through the real cog."""

import asyncio
import io
import re
from dataclasses import replace
from unittest import mock

from PIL import Image

from bot.courses import library, steps
from data.queries import practice
from game.language import Language
from game.practice.course import Task
from tests.support.learners import Learner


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
    ):
        assert part in lesson
    assert Image.open(io.BytesIO(server.download(learner.message.attachments[0]))).format == "PNG"

    await learner.to_question()
    assert not learner.message.attachments
    assert [re.sub(r"\d{13}", "S", each) for each in learner.ids("")] == [
        f"dni:choice:S:3:{at}" for at in range(4)
    ]
    missed = await learner.answer(right=False)
    assert (
        "❌" in learner.text and "## Monday\n**poniedziałek**" in learner.text and " means " in learner.text
    )

    rest = await learner.finish()
    assert len(rest) == 9
    assert [question.item for question in rest].index(missed.item) == 2
    assert learner.over and re.findall(r"\d+/10", learner.text) == ["9/10"]
    assert "❌ **poniedziałek** – Monday" in learner.text
    assert len(server.env.backend.messages[room.channel.id]) == 1 and room.messages == []

    await learner.press("practice:again")
    assert "question 1 of 10" in learner.text and "sobota" in learner.text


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
    assert learner.session.answers[-1].question == question

    await learner.to_question()
    told = await learner.type("@everyone **x** <@1>")
    assert "@\u200beveryone \\*\\*x\\*\\* \\<@\u200b1\\>" in told
    await learner.finish()
    assert "9/10" in learner.text and "🟨 **środa**" in learner.text


async def test_someone_who_knows_a_unit_tests_out_and_someone_who_does_not_is_taught(learner):
    await learner.slash("dni practice")
    await learner.press("practice:test")
    while await learner.to_question():
        await learner.press("practice:pass")
    assert "0/10" in learner.text and "Not passed" in learner.text and "review: **0**" in learner.text

    await learner.press("practice:again")
    assert "New" in learner.text and "poniedziałek" in learner.text
    await learner.press("practice:test")
    asked = await learner.finish()
    assert len(asked) == 10 and not any(question.choices for question in asked)
    assert "Test passed" in learner.text and "opens: **Yesterday and tomorrow**" in learner.text
    assert "Known: **7** of" in learner.text
    await learner.press("practice:again")
    assert "## dziś" in learner.text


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
    assert "Known: **5**" in (await learner.user.slash("dni stats")).response.embeds[0].description
    assert "server" in (await learner.user.slash("dni start")).response.content

    await learner.slash("dni practice")
    await room.confirm(learner.actor, "dni forget")
    await learner.press("next")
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
    lesson = (await room.slash(player, "dni practice")).told
    assert f"## {library.course(Language.PL).items[f'card-{card.key}'].phrases[0].text}\n" in lesson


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
        await learner.press("next")
        assert "closed" in learner.text
        await learner.press("practice:again")
        assert len(await learner.finish()) == 10
        assert f"of {len(whole.items) - 3}" in learner.text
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

    def take(said):
        return steps.take(database, learner.user.id, session_id, learner.session.step, said, 0)

    first, second = await asyncio.gather(take(right), take(right))
    assert first == second and len(learner.session.answers) == 1
    assert server.sql("SELECT level FROM memories") == [(1,)]

    await learner.press("choice")  # now an old button, which shows the session as it stands
    await learner.to_question()
    gone, _ = await asyncio.gather(take(0), database.commit(practice.erase, learner.user.id))
    assert gone is None and server.sql("SELECT * FROM memories") == []
