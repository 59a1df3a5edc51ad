"""What version 1.1 left in its database and on Discord goes on by the buttons that it drew.

Version 1.1 itself wrote `left-by-1.1.0`, with a channel for each situation. It then played each game on with
right answers, and `endings` says how they ended. Never edit those files.
"""

import json
import re
from pathlib import Path

import pytest
from simcord.backend.models import Message

from game.verify import verify
from tests.support.server import all_text, button_ids

FOLDER = Path(__file__).with_name("left-by-1.1.0")
LEFT = json.loads((FOLDER / "discord.json").read_text(encoding="utf-8"))
RECORDS = [json.loads(line) for line in (FOLDER / "records.jsonl").read_text(encoding="utf-8").splitlines()]


class Upgraded:
    """The server as version 1.1 left it, with today's bot. People and rooms go by their names in `LEFT`."""

    def __init__(self, server):
        self.server = server
        members = {member.name: member for member in server.members.values()}
        self.people = {name: members.get(name) or server.member(name) for name in LEFT["people"]}
        self.rooms = {name: server.room() for name in LEFT["channels"]}
        self._ids = {
            LEFT["guild"]: server.guild.id,
            **{LEFT["people"][name]: member.id for name, member in self.people.items()},
            **{LEFT["channels"][name]: room.channel.id for name, room in self.rooms.items()},
        }

    async def start(self):
        server = self.server
        await server.replace_database(self._read("database.sql"))
        for name, messages in json.loads(self._read("discord.json"))["messages"].items():
            channel = self.rooms[name].channel.id
            stored = {each["id"]: Message(channel_id=channel, **each) for each in messages}
            server.env.backend.messages[channel] = stored
        await server.restart(after=LEFT["now"] - server.env.now().timestamp())
        return self

    def _read(self, file):
        text = (FOLDER / file).read_text(encoding="utf-8")
        return re.sub(r"\d{19}", lambda found: str(self._ids.get(int(found[0]), found[0])), text)

    def old_message(self, room, index=0):
        return self.rooms[room].message(LEFT["messages"][room][index]["id"])

    async def press(self, room, person, action, index=0):
        return await self.rooms[room].press(self.people[person], action, self.old_message(room), index)

    async def ends_as_it_did(self, name):
        room = self.rooms[name]
        game_id = str(room.game.id)
        await room.finish()
        [record] = [each for each in self.server.records() if each["id"] == game_id]
        verify(record)
        assert {"turns": len(record["turns"]), "last": record["turns"][-1]} == LEFT["endings"][name]


@pytest.fixture
async def old(server):
    return await Upgraded(server).start()


async def test_its_records_are_unchanged_and_verify(server, old):
    assert server.records() == RECORDS
    finished = [record for record in RECORDS if record["seed"]]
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
    assert json.loads(server.download(record)) == RECORDS[1]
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
    await old.press("choice", "choice", "choice", labels.index(LEFT["answers"]["choice"]))
    assert "Right!" in old.old_message("choice").content

    learner, message = old.people["typing"], old.old_message("typing")
    form = await learner.click(message, custom_id=button_ids(message, "type")[0])
    await learner.submit_modal(form, {"answer": LEFT["answers"]["typing"]})
    assert "Right!" in old.old_message("typing").content


async def test_the_menu_of_words_still_opens_a_topic(old):
    before = old.old_message("words")
    [menu] = before.components[0].children
    await old.rooms["words"].choose(old.people["words"], "words", menu.options[-1].value, before)
    assert old.old_message("words").content not in ("", before.content)
