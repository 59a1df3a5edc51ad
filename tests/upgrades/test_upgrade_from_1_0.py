"""What version 1.0 left in its database and on Discord goes on by the buttons that it drew."""

import re
from pathlib import Path
from unittest import mock

import discord

from data.errors import StorageError
from game.match import Finish, Mode
from game.tables.options import Language, Options

FORMAT_1 = Path(__file__).parents[1] / "data" / "formats" / "1.sql"


async def test_messages_without_a_mark_are_still_recognised(server):
    room = await server.room().open()
    with (
        mock.patch("cogs.delivery.presenter.marked", lambda outgoing, _: outgoing),
        mock.patch("data.queries.games.save_display", side_effect=StorageError("killed")),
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
    await server.wait(24 * 3600)
    await click(server, paused, outsider, "dni:confirm:replace:3:quiz:exact:en:pl:30")
    table = paused.game.table
    assert table.people == [outsider.id]
    assert table.options == Options(Mode.QUIZ, Finish.EXACT, Language.EN, Language.PL, 30)
