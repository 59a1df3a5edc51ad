"""What version 1.1 left in its database and on Discord goes on by the buttons that it drew."""

import json

import pytest

from game.verify import verify
from tests.support.server import all_text, button_ids
from tests.upgrades.upgraded import Upgraded


@pytest.fixture
async def old(server):
    return await Upgraded(server, "1.1.0").start()


async def test_its_records_are_unchanged_and_verify(server, old):
    assert server.records() == old.records
    finished = [record for record in old.records if record["seed"]]
    assert [verify(record).turns for record in finished] == [len(record["turns"]) for record in finished]
    assert len(finished) == 2


@pytest.mark.parametrize("name", ["classic", "quiz", "riddles", "tactics"])
async def test_a_game_goes_on_from_its_last_board_to_the_same_end(server, old, name):
    room, board = old.rooms[name], old.old_message(name)
    assert room.last.id == board.id
    assert (await old.press(name, "player1", "rules")).prompt.attachments
    turns = room.turns
    [following] = (await room.move()).public
    await server.wait(0)
    assert (room.turns, room.live) == (turns + 1, [following])
    await old.ends_as_it_did(name)


async def test_a_paused_game_is_resumed(old):
    assert old.rooms["paused"].game.table.paused
    await old.press("paused", "player1", "resume")
    await old.ends_as_it_did("paused")


async def test_a_lobby_is_changed_and_begun(old):
    room, host = old.rooms["lobby"], old.people["player1"]
    await room.choose(host, "mode", "tactics", old.old_message("lobby"))
    await room.press(old.people["player3"], "join")
    await room.press(host, "begin")
    assert (room.game.table.match.mode, len(room.game.table.seats)) == ("tactics", 4)


async def test_a_reset_is_confirmed(old):
    room = old.rooms["classic"]
    await room.press(old.people["moderator"], "confirm", old.old_message("classic", 1))
    assert room.game is None


async def test_a_finished_game_gives_its_record_its_replay_and_a_rematch(server, old):
    [record] = (await old.press("finished", "player3", "record")).prompt.attachments
    assert json.loads(server.download(record)) == old.records[1]
    [replay] = (await old.press("finished", "player3", "replay")).prompt.attachments
    assert server.download(replay).startswith(b"GIF")
    await old.press("finished", "player2", "rematch")
    assert old.rooms["finished"].game.table.options.mode == "quiz"


async def test_an_open_round_keeps_the_answer_that_it_had(old):
    room, question = old.rooms["round"], old.old_message("round")
    turns = room.turns
    for pupil in ("player2", "player3"):  # player1 has answered
        await room.answer(old.people[pupil], message=question)
    assert room.turns == turns + 2
    await old.ends_as_it_did("round")


async def test_an_open_round_is_joined_and_closed(old):
    room = old.rooms["round"]
    turns = room.turns
    await old.press("round", "player4", "team")
    await old.press("round", "teacher", "close")
    assert (room.turns, len(room.game.table.people)) == (turns + 2, 4)


@pytest.mark.parametrize("by", ["button", "clock"])
async def test_a_reveal_leads_to_the_next_round(server, old, by):
    room = old.rooms["reveal"]
    assert room.moves == []
    await server.wait(2)
    await (old.press("reveal", "teacher", "advance") if by == "button" else server.wait(15))
    assert len(room.moves) == 7
    await old.ends_as_it_did("reveal")


async def test_a_partys_report_is_still_its_hosts(old):
    assert "Only the host" in (await old.press("report", "player1", "report")).told
    report = (await old.press("report", "teacher", "report")).prompt
    assert "3 of 6 answers" in report.content
    assert report.attachments


@pytest.mark.parametrize(
    ("name", "action"),
    [("lesson", "next"), ("lesson", "practice:test"), ("correction", "next"), ("score", "practice:again")],
)
async def test_a_practice_session_goes_on(old, name, action):
    before = old.old_message(name)
    await old.press(name, name, action)
    after = old.old_message(name)
    assert button_ids(after) not in ([], button_ids(before))
    assert "question" in all_text(after)


async def test_an_open_question_of_practice_is_graded(old):
    labels = [button.label for row in old.old_message("choice").components for button in row.children]
    await old.press("choice", "choice", "choice", labels.index(old.left["answers"]["choice"]))
    assert "Right!" in old.old_message("choice").content

    learner, message = old.people["typing"], old.old_message("typing")
    form = await learner.click(message, custom_id=button_ids(message, "type")[0])
    await learner.submit_modal(form, {"answer": old.left["answers"]["typing"]})
    assert "Right!" in old.old_message("typing").content


async def test_the_menu_of_words_still_opens_a_topic(old):
    before = old.old_message("words")
    [menu] = before.components[0].children
    await old.rooms["words"].choose(old.people["words"], "words", menu.options[-1].value, before)
    assert old.old_message("words").content not in ("", before.content)
