"""Opening a table, sitting down and beginning."""

import pytest

from tests.support.server import button_ids


async def test_a_newcomer_types_one_command_and_clicks_the_rest(server, room):
    host, guest = server.people[:2]
    [lobby] = (await room.slash(host, "dni start")).public
    assert (await room.press(guest, "join")).public == []
    assert room.last.id == lobby.id
    assert guest.name in room.last.content
    await room.press(host, "begin")
    assert room.live == [room.last]
    assert button_ids(room.last, "roll")


async def test_joining_by_command_edits_the_one_lobby(server, room):
    await room.open(1)
    lobby = room.last
    await room.slash(server.people[1], "dni join")
    assert room.messages == room.live == [lobby]
    assert server.people[1].name in room.last.content


async def test_a_seated_player_can_change_to_a_free_colour(server, room):
    await room.open(1)
    wanted = "red" if room.game.table.seats[0].colour != "red" else "blue"
    await room.slash(server.people[0], "dni join", colour=wanted)
    assert [(seat.colour, seat.user) for seat in room.game.table.seats] == [(wanted, server.people[0].id)]


@pytest.mark.parametrize(
    ("client", "guild", "setting", "option", "expected"),
    [
        ("en-US", "en-US", None, None, "en"),
        ("ja", "en-US", None, None, "en"),
        ("pl", "en-US", None, None, "pl"),
        ("en-GB", "pl", None, None, "pl"),
        ("pl", "pl", "en", None, "en"),
        ("pl", "en-US", "auto", None, "pl"),
        ("pl", "pl", "pl", "en", "en"),
    ],
)
async def test_the_games_language(server, room, client, guild, setting, option, expected):
    server.locales |= {server.people[0].id: client, "guild": guild}
    if setting:
        await room.slash(server.manager, "dni settings", language=setting)
    await room.open(1, **({"language": option} if option else {}))
    assert {"pl": "Zbierz wszystkie dni", "en": "Collect all seven days"}[expected] in room.last.content


async def test_the_host_changes_the_mode_and_the_lobby_explains_it(server, room):
    await room.open()
    assert "Only the host" in await room.refused(room.choose(server.people[1], "mode", "rivals"))
    await room.choose(server.people[0], "mode", "rivals")
    assert "Play one of three cards." in room.last.content
    assert "Play one of three" in (await room.slash(server.people[4], "dni rules")).told
    await room.press(server.people[0], "begin")
    assert server.records()[0]["mode"] == "rivals"


async def test_hosting_passes_on_when_the_host_leaves(server, room):
    await room.open(3)
    await room.slash(server.people[0], "dni leave")
    await room.press(server.members[room.game.table.host], "begin")
    assert len(room.game.table.match.pawns) == 2


async def test_any_seated_player_begins_a_lobby_that_was_idle_for_two_minutes(server, room):
    await room.open()
    await server.wait(119)
    assert "begins the game" in await room.refused(room.press(server.people[1], "begin"))
    await server.wait(1)
    assert "not seated" in await room.refused(room.press(server.people[2], "begin"))
    await room.press(server.people[1], "begin")
    assert (room.game.table.phase, room.game.table.host) == ("playing", server.people[1].id)


async def test_an_idle_lobby_closes_after_half_an_hour(server, room):
    await room.open(1)
    await server.wait(1000)
    await room.press(server.people[1], "join")
    await server.wait(1799)
    assert room.game
    await server.wait(1)
    assert (room.game, room.live, server.records()) == (None, [], [])
    assert "closed" in room.last.content
    assert str(server.people[0].id) not in server.dump()


async def test_an_emptied_lobbys_deadline_does_nothing_to_the_next(server, room):
    await room.open(1, ["easy"])
    await server.wait(1700)
    await room.slash(server.people[0], "dni leave")
    assert (room.game, room.live) == (None, [])
    await room.open(1)
    await server.wait(200)
    assert room.game.table.phase == "lobby"


async def test_the_host_kicks_in_the_lobby_but_not_in_play(server, room):
    host, _, pest = server.people[:3]
    await room.open(3)
    await room.slash(host, "dni kick", player=pest)
    assert "removed from this game" in await room.refused(room.press(pest, "join"))
    await room.press(host, "begin")
    assert "Only a moderator" in await room.refused(room.slash(host, "dni kick", player=server.people[1]))


async def test_a_rematch_keeps_options_and_computers_and_seats_nobody_unasked(server, room):
    first, second = server.people[:2]
    await room.begin(2, ["expert"], mode="tactics", finish="exact", cards="en", turn_seconds=45)
    before = room.game.table
    await room.finish()
    ending = room.last

    [lobby] = (await room.press(second, "rematch")).public
    table = room.game.table
    assert (table.options, table.people, table.host) == (before.options, [second.id], second.id)
    assert [seat for seat in table.seats if seat.level] == [seat for seat in before.seats if seat.level]
    assert room.notified(lobby) == [first.id]

    await room.press(first, "rematch", ending)
    assert sorted(room.game.table.people) == [first.id, second.id]
    await room.press(second, "begin")
    assert "already running" in await room.refused(room.press(first, "rematch", ending))


async def test_an_onlookers_rematch_notifies_nobody_and_can_replace_an_abandoned_game(server, room):
    onlooker = server.people[4]
    await room.begin(1, ["expert"])
    await room.finish()
    ending = room.last
    await room.begin(turn_seconds=0)
    await server.wait(24 * 3600)
    prompt = (await room.press(onlooker, "rematch", ending)).prompt
    lobby = (await room.press(onlooker, "confirm", prompt)).public[-1]
    assert [seat.level for seat in room.game.table.seats if seat.level] == ["expert"]
    assert (room.game.table.invited, room.notified(lobby)) == ((server.people[0].id,), [])


async def test_a_host_with_no_seat_runs_the_game(server, room):
    teacher, *pupils = server.people[:3]
    await room.slash(teacher, "dni start", seat=False)
    await room.press(pupils[0], "join")
    await room.slash(pupils[0], "dni leave")
    for pupil in pupils:
        await room.press(pupil, "join")
    await room.press(teacher, "begin")
    await room.slash(teacher, "dni pause")
    assert room.game.table.paused
    await room.slash(teacher, "dni resume")
    assert (room.game.table.host, set(room.game.table.people)) == (teacher.id, {each.id for each in pupils})
    await room.confirm(teacher, "dni finish")
    assert room.game is None


async def test_a_lobby_passes_on_or_closes_when_its_seatless_host_goes(server):
    teacher, pupil = server.people[:2]
    for going in (
        lambda room: room.confirm(teacher, "dni leave"),
        lambda room: room.confirm(teacher, "dni forget"),
    ):
        empty, joined = server.room(), server.room()
        for room in (empty, joined):
            await room.slash(teacher, "dni start", seat=False)
        await joined.press(pupil, "join")
        for room in (empty, joined):
            await going(room) if room.game else None
        await server.wait(1)
        assert (empty.game, joined.game.table.host) == (None, pupil.id)


async def test_replacing_a_game_keeps_every_option_asked_for(server, room):
    await room.begin(turn_seconds=0)
    await server.wait(24 * 3600)
    options = {"mode": "riddles", "finish": "exact", "turn_seconds": 604800, "minutes": 1440, "seat": False}
    await room.confirm(server.people[4], "dni start", **options)
    assert {name: getattr(room.game.table.options, name) for name in options} == options
