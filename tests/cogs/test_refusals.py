"""A refusal is private, names its cause and changes nothing. `Room.refused` checks the first and last."""

import pytest
from discord.ext import commands

from cogs.interactions.routes import Clicks, button
from cogs.messages.buttons import Button, ButtonAction
from tests.support.server import button_ids


@pytest.mark.parametrize(
    "command",
    [
        "roll",
        "rzut",
        *(f"dni {c}" for c in ("join", "begin", "leave", "board", "pause", "resume", "computer", "reset")),
    ],
)
async def test_with_no_game(server, room, command):
    assert "no game in this channel" in await room.refused(room.slash(server.moderator, command))


async def test_in_a_lobby(server, room):
    host, guest, third, fourth, fifth = server.people
    await room.open(1)
    taken = room.game.table.seats[0].colour.value
    for member, command, options, cause in [
        (guest, "dni start", {}, "already has an open lobby"),
        (host, "dni begin", {}, "at least two players"),
        (host, "dni join", {}, "already have a seat"),
        (guest, "dni join", {"colour": taken}, f"{taken} is taken"),
        (guest, "dni leave", {}, "not seated"),
        (guest, "dni computer", {}, "Only the host"),
        (host, "roll", {}, "not begun"),
        (host, "dni pause", {}, "not begun"),
        (host, "dni kick", {"player": guest}, "is not seated"),
        (guest, "dni kick", {"player": host}, "Only a moderator"),
        (host, "dni reset", {}, "Only a moderator"),
        (server.moderator, "dni settings", {}, "Manage Server"),
    ]:
        assert cause in await room.refused(room.slash(member, command, **options))
    for member in (guest, third, fourth):
        await room.press(member, "join")
    assert "table is full" in await room.refused(room.press(fifth, "join"))
    assert "table is full" in await room.refused(room.press(host, "computer"))


async def test_in_play(server, room):
    await room.begin()
    host, spectator = server.people[0], server.people[4]
    for member, command, cause in [
        (spectator, "dni start", "already running"),
        (spectator, "dni join", "no seat is free"),
        (spectator, "roll", "not seated"),
        (spectator, "dni pause", "not seated"),
        (room.waiting(), "roll", "not your turn"),
        (host, "dni begin", "already begun"),
        (host, "dni computer", "already begun"),
        (host, "dni resume", "not paused"),
    ]:
        assert cause in await room.refused(room.slash(member, command))
    assert "not seated" in await room.refused(room.press(spectator, "roll"))
    assert "not your turn" in await room.refused(room.press(room.waiting(), "roll"))


@pytest.mark.parametrize("seconds", [1, 14])
async def test_a_clock_that_is_too_short(server, room, seconds):
    for command in ("dni start", "dni settings"):
        assert "15 to 604800" in await room.refused(room.slash(server.manager, command, turn_seconds=seconds))


async def test_a_button_from_an_earlier_turn_or_game(server, room):
    await room.begin()
    old, player = room.last, room.actor
    [roll] = button_ids(old, "roll")
    await room.move()
    await room.move()
    assert room.actor is player
    assert "already been played" in await room.refused(room.click_stale(player, old, roll))
    await room.confirm(server.moderator, "dni reset")
    assert "game that has ended" in await room.refused(room.click_stale(player, old, roll))
    await room.begin()
    assert "game that has ended" in await room.refused(room.click_stale(room.actor, old, roll))


@pytest.mark.parametrize(
    "custom_id",
    [
        "", "other:roll:1:0", "dni", "dni:fly:1", "dni:roll:", "dni:roll:1", "dni:roll:x:0", "dni:roll:1:-1",
        "dni:roll:١:0", f"dni:rematch:{'9' * 40}", "dni:answer:GAME:0:3", "dni:pick:GAME:0:0",
        "dni:mode:1:chess", "dni:confirm:reset", "dni:confirm:replace:1:a:b:c:d:0",
    ],
)  # fmt: skip
async def test_an_unknown_button(room, custom_id):
    await room.begin()
    custom_id = custom_id.replace("GAME", str(room.game.id))
    assert "don't know that button" in await room.refused(room.click_stale(room.actor, room.last, custom_id))


async def test_a_running_games_seed_is_not_offered(room):
    await room.begin()
    for custom_id in (f"dni:record:{room.game.id}", f"dni:replay:{room.game.id}:1"):
        assert "no finished game" in await room.refused(room.click_stale(room.actor, room.last, custom_id))


async def test_private_replies_follow_the_readers_client_not_the_game(server, room):
    await room.begin(language="en")
    server.locales[room.waiting().id] = "pl"
    assert "To nie twoja kolej" in await room.refused(room.slash(room.waiting(), "roll"))
    assert "Rzuć kostką" in (await room.slash(room.waiting(), "dni rules")).told


async def test_showing_the_board_too_often_stops_one_person_for_a_while_and_never_a_move(server, room):
    await room.begin()
    player = room.actor
    for _ in range(10):
        assert (await room.slash(player, "dni board")).public
    assert "10 a minute" in await room.refused(room.slash(player, "dni board"))
    assert (await room.slash(room.waiting(), "dni board")).public
    assert (await room.slash(player, "roll")).public
    await server.wait(61)
    assert (await room.slash(player, "dni board")).public


async def test_opening_lobbies_too_often(server, room):
    for _ in range(10):
        await room.open(1)
        await room.slash(server.people[0], "dni leave")
    assert "10 a minute" in await room.refused(room.slash(server.people[0], "dni start"))
    assert (await room.slash(server.people[1], "dni start")).public


async def test_replaying_too_often(server, room):
    await room.begin()
    await room.confirm(server.moderator, "dni reset")
    ending = room.last
    for _ in range(5):
        assert (await room.press(server.people[0], "replay", ending)).prompt.attachments
    assert "5 a minute" in await room.refused(room.press(server.people[0], "replay", ending))


async def test_the_lobbys_buttons_do_nothing_to_the_game_that_followed(server, room):
    await room.open()
    lobby = room.last
    await room.press(server.people[0], "begin")
    await room.slash(server.people[0], "dni pause")
    chosen = {"mode": ":quiz"}
    assert button_ids(lobby, "join")
    for custom_id in set(button_ids(lobby)) - set(button_ids(lobby, "rules")):
        custom_id += chosen.get(custom_id.split(":")[1], "")
        assert "already begun" in await room.refused(room.click_stale(server.people[0], lobby, custom_id))


async def test_a_button_with_no_arguments_is_not_taken_for_an_unknown_one(server, room):
    class Plain(commands.Cog):
        @button(ButtonAction.RULES)
        async def answer(self, caller):
            await caller.tell("It arrived.")

    await room.begin()
    await server.bot.add_cog(Clicks([Plain()]), override=True)
    plain = Button(ButtonAction.RULES, (), "Rules")
    assert (await room.click_stale(room.actor, room.last, plain.custom_id)).told == "It arrived."
