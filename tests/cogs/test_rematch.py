"""A game's last message, and the rematch that follows."""

import re
from random import Random

from game.board import Colour
from game.tables import lobby, seating
from game.tables.options import Options
from game.tables.ranking import wins_in_series
from game.tables.table import Phase, Seat, Table
from game.turn import Level
from tests.support.server import button_ids


def colours(table):
    return {seat.user: seat.colour for seat in table.seats}


async def test_the_last_message_celebrates_and_keeps_the_series_score(server, room):
    first, second = server.people[:2]
    await room.begin()
    before, wins = colours(room.game.table), {first.name: 0, second.name: 0}
    for game in range(2):
        await room.finish()
        content = room.last.content
        wins[re.search(r"🏆 \S+ (\w+) wins!", content)[1]] += 1
        assert "🥈" in content
        assert not re.search("[0-9a-f]{64}", content)
        assert [each.split(":")[1] for each in button_ids(room.last)] == [
            "rematch",
            "rivals",
            "replay",
            "record",
        ]
        if game == 0:
            ending = room.last
            await room.press(second, "rematch")
            await room.press(first, "rematch", ending)
            assert colours(room.game.table) == before
            await room.press(second, "begin")
    series = re.findall(r"(player\d) has (\d)", content.partition("Wins in this series")[2])
    assert {name: int(won) for name, won in series} == {name: won for name, won in wins.items() if won}


async def test_seats_are_held_for_the_invited_for_a_while(server, room):
    first, second, onlooker, other = server.people[:4]
    await room.begin(2, ["easy"])
    before = colours(room.game.table)
    await room.confirm(server.moderator, "dni finish")
    await room.press(onlooker, "rematch")
    assert "held for a player" in await room.refused(room.press(other, "join"))
    assert "held for a player" in await room.refused(room.press(onlooker, "computer"))
    assert "held for a player" in await room.refused(room.press(onlooker, "begin"))
    await room.press(first, "join")
    assert (room.game.table.host, colours(room.game.table)[first.id]) == (first.id, before[first.id])
    await server.wait(180)
    await room.press(other, "join")
    assert colours(room.game.table)[other.id] == before[second.id]


async def test_an_onlooker_cannot_take_a_full_tables_rematch(server, room):
    await room.begin(4)
    await room.confirm(server.moderator, "dni finish")
    assert "belongs to a player" in await room.refused(room.press(server.people[4], "rematch"))


async def test_the_settings_promise_nothing_of_a_rematch_but_their_limits(server, room):
    await room.begin(turn_seconds=600)
    await room.confirm(server.moderator, "dni finish")
    told = (await room.slash(server.manager, "dni settings", mode="quiz", max_turn_seconds=60)).told
    assert "a rematch keeps its own options" in told
    await room.press(server.people[0], "rematch")
    assert (room.game.table.options.mode, room.game.table.options.turn_seconds) == ("classic", 60)


async def test_only_the_newest_game_can_be_rematched(server, room):
    first, second = server.people[:2]
    await (await room.begin()).finish()
    older = room.last
    await room.press(first, "rematch")
    await room.press(second, "join")
    await room.press(first, "begin")
    await room.finish()
    assert "A newer game" in await room.refused(room.press(first, "rematch", older))


def test_a_computer_that_is_removed_and_added_again_keeps_its_wins():
    champion = Seat(Colour.RED, level=Level.EXPERT, order=1)
    table = Table(Options(), Phase.LOBBY, (champion,), 7, 0, series=(champion, champion))
    table = seating.join(lobby.dismiss(table, 7, 0), 7, Colour.RED, 0, Random(0))
    for level in (Level.EASY, Level.EXPERT, Level.EXPERT):
        table = lobby.seat_computer(table, 7, level, 0, Random(0))
    in_order = sorted(table.seats, key=lambda seat: seat.order)
    assert [wins_in_series(table, seat) for seat in in_order] == [0, 0, 2, 0]


async def test_the_lobby_and_begin_say_who_is_awaited(server, room):
    first, second, third = server.people[:3]
    await room.begin(3)
    await room.confirm(server.moderator, "dni finish")
    await room.press(first, "rematch")
    await room.press(second, "join")
    assert f"*held for* {third.name}" in room.as_read(room.last)
    assert "presses **Begin**" not in room.last.content
    assert "host" in await room.refused(room.press(second, "begin"))
    asked = await room.press(first, "begin")
    assert (f"waiting for {third.name}." in asked.told, room.game.table.match) == (True, None)
    await room.press(first, "confirm", asked.prompt)
    assert len(room.game.table.match.pawns) == 2


async def test_the_replay_of_a_deserted_game_names_its_people(server, room):
    await room.begin()
    await room.move()
    for person in server.people[:2]:
        await room.slash(person, "dni leave")
    told = (await room.press(server.people[0], "replay")).told
    assert ("player1" in told, "player2" in told, "stand-in)" in told) == (True, True, False)
