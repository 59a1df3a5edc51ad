"""Programs, databases and messages of version 1.0 go on working."""

import random
import re
from dataclasses import replace
from pathlib import Path
from unittest import mock

import discord
from bot.host import Host
from bot.now import now
from bot.stage import Obstacle, Showing, UndeliverableError
from cogs.courier import Courier, Parcel
from cogs.handlers.common import staging
from cogs.letter import Letter
from cogs.stage import DiscordStage
from game.options import Language, Options

from data.database import Database
from data.errors import StorageError
from data.stored import Display, Fold
from game import lobby, rules, seating
from game.board import Colour
from game.match import Finish, Mode
from game.record import LoggedTurn, Record, Status, record_of
from game.verify import verify

FORMAT_1 = Path(__file__).parents[1] / "data" / "formats" / "1.sql"
LOTS = random.Random(1)


def test_a_record_of_turns_logged_without_their_mode_keeps_an_unanswered_one():
    begun = rules.begin([Colour.RED, Colour.BLUE], bytes(32), Mode.QUIZ, Finish.REACH)
    match = rules.answer(rules.roll(begun), None)
    turns = [LoggedTurn.of(match.last)]
    record = Record("1", match.mode, match.finish, Status.STOPPED, match.seed, match.opening, turns)
    assert record == record_of("1", [begun, match])
    assert verify(record.as_json()).turns == 1


def test_a_logged_turns_answer_and_cards_can_be_replaced_by_none():
    turn = LoggedTurn("red", 3, 1, "day:3", 3, answer=3, offered=(1, 2))
    cleared = replace(turn, answer=None, offered=())
    assert (cleared.answer, cleared.offered, replace(turn, die=1).answer) == (None, (), 3)


class OwnStage:
    """As a program would have written it against version 1.0."""

    timers_can_post = True

    def __init__(self):
        self.calls, self.down = [], False

    async def find(self, game):
        self.calls.append("find")

    async def show(self, game, again):
        if self.down:
            raise UndeliverableError(Obstacle.TRANSIENT)
        self.calls.append(f"show {game.version}")
        old = game.display.message_id
        stale = (Fold(old, game.guild_id, game.channel_id, "old"),) if old else ()
        return Showing(Display(game.version, 100 + game.version), stale)

    def not_shown(self):
        self.calls.append("not shown")

    def orphan(self, live):
        return None

    async def fold(self, fold):
        self.calls.append(f"fold {fold.message_id}")
        return True


async def test_a_programs_own_stage_hosts_a_game(tmp_path):
    database, stage = await Database(tmp_path / "dni.db").open(), OwnStage()
    try:
        host = Host(database, wake_at=lambda moment: None)
        await host.open(stage, 1, 2, lobby.open_table(Options(), 7, now(), LOTS))
        stage.down = True
        await host.act(stage=stage, channel_id=2, action=lambda t, at: seating.join(t, 8, None, at, LOTS))
        stage.down = False
        await host.wake(stage, 1, 2)
        assert await host.reset(stage, 2, 1, by=7)
    finally:
        await database.close()
    assert stage.calls == ["show 1", "not shown", "find", "show 2", "fold 101", "show 3", "fold 102"]


async def test_the_released_classes_deliver_through_the_running_bot(server):
    room = await server.room().begin()
    await server.bot.host.act(
        stage=DiscordStage(server.bot), channel_id=room.channel.id, action=lambda t, _: t
    )
    assert (len(room.messages), room.live) == (4, [room.last])

    courier = Courier(server.bot, None, server.guild.id, room.channel.id)
    sent = await courier.post(
        parcel=Parcel(letter=Letter("one"), plain=None, nonce="1", look=mock.AsyncMock())
    )
    assert await courier.edit(sent, letter=Letter("two")) is None
    assert [message.content for message in await courier.own_messages(since=sent)] == ["two"]
    assert await courier.delete(sent) is None
    assert len(room.messages) == 4


async def test_staging_tells_the_caller_what_was_not_shown(server):
    async def board(caller):
        async with staging(caller) as stage:
            await caller.bot.host.act(stage, caller.channel_id, lambda table, _: table)

    room = await server.room().begin()
    for path in ("/webhooks/*", "/channels/*"):
        server.fail("POST", path, 503, times=None)
    with mock.patch("cogs.play.moves.board", board):
        assert "Everything is saved" in (await room.slash(room.actor, "dni board")).told


async def test_messages_without_a_mark_are_still_recognised(server):
    room = await server.room().open()
    with (
        mock.patch("cogs.delivery.composing.marked", lambda outgoing, _: outgoing),
        mock.patch("data.games.save_display", side_effect=StorageError("killed")),
        mock.patch("bot.tables.service.TableService.fold", mock.AsyncMock()),
    ):
        posted = (await room.press(server.people[0], "begin")).public
    await server.restart()
    assert (room.messages[1:], room.live) == (posted, posted[1:])

    await server.moderator.delete(posted[1])
    server.sql("UPDATE games SET unshown = 1, display = json_set(display, '$.version', 2, '$.message_id', 1)")
    await server.restart()
    assert (room.messages[1], len(room.messages)) == (posted[0], 3)


async def move_in(server, rooms):
    """Put version 1.0's database under the bot, with its ids swapped for this server's."""
    ids = {
        1456074443980800005: server.guild.id,
        1456074443980800008: server.people[0].id,
        1456074443980800009: server.people[1].id,
        1456074443980800017: rooms[0].channel.id,
        1456074462855168002: rooms[1].channel.id,
        1456074488650137636: rooms[2].channel.id,
    }
    script = re.sub(
        r"\d{19}", lambda found: str(ids.get(int(found[0]), found[0])), FORMAT_1.read_text("utf-8")
    )
    await server.replace_database(script)
    await server.restart(after=60)


async def click(server, room, member, custom_id):
    """On a message as version 1.0 would have left it."""
    view = discord.ui.View(timeout=None).add_item(discord.ui.Button(label="old", custom_id=custom_id))
    view.stop()
    await server.bot.get_partial_messageable(room.channel.id).send("old", view=view)
    return await room.click_stale(member, room.last, custom_id)


async def test_a_released_databases_games_go_on_by_their_old_buttons(server):
    rematch, paused, asked = rooms = [server.room() for _ in range(3)]
    await move_in(server, rooms)
    ala, ola, outsider = server.people[:3]

    await click(server, rematch, ala, "dni:mode:2:tactics")
    await click(server, rematch, ola, "dni:join:2")
    await click(server, rematch, server.members[rematch.game.table.host], "dni:begin:2")
    assert (rematch.game.table.match.mode, len(rematch.game.table.people)) == ("tactics", 2)
    assert (await click(server, rematch, ala, "dni:record:1")).prompt.attachments
    assert (await click(server, rematch, ala, "dni:rules:2:1")).told

    await click(server, asked, ola, "dni:answer:5:1:5")
    await click(server, asked, ala, "dni:roll:5:2")
    assert (asked.turns, asked.game.table.match.draw.player) == (1, "yellow")

    await click(server, paused, ala, "dni:resume:3")
    await click(server, paused, ola, "dni:pick:3:15:1")
    assert paused.turns == 8
    await paused.slash(ala, "dni pause")
    await server.wait(3600)
    await click(server, paused, outsider, "dni:confirm:replace:3:quiz:exact:en:pl:30")
    table = paused.game.table
    assert table.people == [outsider.id]
    assert table.options == Options(Mode.QUIZ, Finish.EXACT, Language.EN, Language.PL, 30)
