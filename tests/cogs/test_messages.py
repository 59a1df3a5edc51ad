"""What the channel and its readers get."""

import re

import discord
import pytest

from bot.discord_api import permissions
from bot.i18n.catalogue import say
from game.language import Language


@pytest.mark.parametrize("layout", ["compact", "full"])
async def test_the_text_alone_says_what_happened_where_pawns_are_and_what_puzzles_lack(server, room, layout):
    await room.slash(server.manager, "dni settings", layout=layout)
    await room.begin(3, finish="exact")
    described, names = [], {room.game.table.seat_of(each.id).colour: each.name for each in server.people[:3]}
    while room.game:
        if room.turns == 6:
            await room.skip_to_last(12)
        match = room.game.table.match
        board, *puzzles = (f.description for f in sorted(room.last.attachments, key=lambda f: f.filename[0]))
        puzzles = re.split(r"'s puzzle", " ".join(puzzles))[1:]
        for pawn, puzzle in zip(match.pawns, puzzles, strict=True):
            missing = [say(Language.EN, f"day-{day}") for day in range(7) if day not in pawn.pieces]
            assert re.findall(r"\w+day", puzzle) == (missing if pawn.pieces else [])
            if pawn.at.zone == "day":
                day, week = say(Language.EN, f"day-{pawn.at.weekday}"), pawn.at.index // 7 + 1
                assert f"{pawn.colour} pawn ({names[pawn.colour]}) stands on {day} in week {week}." in board
            if pawn.homeward:
                assert re.search(rf"\b{pawn.steps_left} steps? to go", puzzle)
        described += match.pawns
        assert f"Next to move: {names[match.player]}" in board
        assert len(board) < 1024
        if turn := match.last:
            assert f"rolls {turn.die}" in board
            assert f"rolls **{turn.die}**" in room.last.content
            if turn.card:
                polish, english = (say(language, f"card-{turn.card.key}") for language in Language)
                assert f"{polish} ({english})" in room.last.content
        await room.move()
    assert {pawn.homeward for pawn in described} == {False, True}


async def test_showing_the_board_again_keeps_its_buttons_folds_the_old_one_and_notifies_nobody(server, room):
    await room.begin()
    await room.move()
    moves, player, told = room.moves, room.actor, room.last.content
    [board] = (await room.slash(server.people[4], "dni board")).public
    assert (room.moves, room.actor, board.content) == (moves, player, told)
    assert (room.live, room.notified(board)) == ([board], [])
    assert room.messages[-2].content.startswith("-# `1`")


async def test_the_rules_are_private_short_and_illustrated(server, room):
    outcome = await room.slash(server.people[0], "dni rules")
    [picture] = outcome.prompt.attachments
    assert outcome.public == []
    assert len(outcome.told.split()) < 150
    assert server.download(picture).startswith(b"\x89PNG")
    assert "Thursday" in picture.description


async def test_settings_are_shown_changed_and_used(server, room):
    manager = server.manager
    assert "2 minutes" in await room.refused(room.slash(manager, "dni settings"))
    await room.slash(manager, "dni settings", turn_seconds=604800, mode="riddles", finish="exact", cards="en")
    told = (await room.slash(manager, "dni settings", notify=False)).told
    assert all(word in told for word in ("7 days", "riddles", "exact", "English"))
    await room.begin()
    options = room.game.table.options
    assert (options.turn_seconds, options.mode, options.finish, options.cards) == (
        604800,
        "riddles",
        "exact",
        "en",
    )
    assert room.notified(room.last) == []
    everyone = server.guild.default_role
    assert "anyone" in await room.refused(room.slash(manager, "dni settings", moderator_role=everyone))


async def test_commands_are_registered_for_servers_in_every_language_and_only_once(server):
    [commands] = [request.json for request in server.env.http_requests if request.method == "PUT"]
    assert sorted(command["name"] for command in commands) == ["dni", "roll", "rzut"]
    assert all(command["integration_types"] == [0] for command in commands)
    assert all(command["contexts"] == [0, 1] for command in commands)

    def check(node, is_command):
        names = node.get("name_localizations") or {}
        assert set(names) == (set() if is_command else {"pl", "uk", "de", "es-ES", "es-419", "fr"})
        assert all(
            re.fullmatch(r"[-\w]{1,32}", name) and name.islower() for name in (node["name"], *names.values())
        )
        assert all(
            0 < len(text) <= 100 for text in (node["description"], node["description_localizations"]["pl"])
        )
        assert all(choice["name_localizations"]["pl"] for choice in node.get("choices", ()))
        for option in node.get("options", ()):
            check(option, option["type"] == discord.AppCommandOptionType.subcommand.value)

    for command in commands:
        check(command, is_command=True)
    await server.restart()
    assert sum(request.method == "PUT" for request in server.env.http_requests) == 1


async def test_the_bot_asks_for_no_more_than_it_needs(server):
    needed = 274878024704 | discord.Permissions(create_public_threads=True).value
    assert permissions.INVITED.value == needed
    assert f"permissions={needed}" in server.bot.invite_url
    assert server.bot.intents == discord.Intents(guilds=True)
