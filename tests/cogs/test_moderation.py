"""A server's limits, and its moderators' tools."""

import pytest

from cogs.messages.wording import clock_length
from game.language import Language


@pytest.mark.parametrize("mode", ["classic", "party"])
async def test_no_clock_goes_beyond_the_servers_limit(server, room, mode):
    await room.slash(server.manager, "dni settings", max_turn_seconds=15)
    for seconds in (16, 0):
        starting = room.slash(server.people[0], "dni start", mode=mode, turn_seconds=seconds)
        assert "at most 15 s" in await room.refused(starting)
    await room.open(1, mode=mode)
    for other in ("party", "quiz"):
        await room.choose(server.people[0], "mode", other)
        assert room.game.table.options.clock == 15


async def test_a_member_hosts_only_so_many_games_and_a_moderator_any_number(server):
    rooms, greedy = [server.room() for _ in range(6)], server.people[0]
    assert "**10**" in (await rooms[0].slash(server.manager, "dni settings")).told
    await rooms[0].slash(server.manager, "dni settings", games_per_member=2)
    for room in rooms[:3]:
        room.send_command(greedy, "start")
    await server.env.settle()
    assert sum(room.game is not None for room in rooms) == 2
    assert "one member: 2" in await rooms[3].refused(rooms[3].slash(greedy, "dni start"))
    for room in rooms[3:]:
        await room.slash(server.moderator, "dni start")
        assert room.game


async def test_a_moderator_lists_the_games_and_ends_one_or_all_of_a_members(server, room):
    first, second, third = [await server.room().begin() for _ in range(3)]
    other = server.room()
    await other.slash(server.people[4], "dni start")
    listing = (await room.slash(server.moderator, "dni games")).prompt
    assert f"<#{first.channel.id}> · classic · player1, player2 · last move <t:" in listing.content
    assert f"<#{other.channel.id}> · lobby · player5" in listing.content
    asked = await room.choose(server.moderator, "games:one", f"{first.game.id}:{first.channel.id}", listing)
    await room.press(server.moderator, "confirm", asked.prompt)
    assert (first.game, "moderator has reset" in first.last.content, bool(second.game)) == (None, True, True)
    listing = (await room.slash(server.moderator, "dni games", player=server.people[0])).prompt
    asked = await room.choose(server.moderator, "games:hosted", str(server.people[0].id), listing)
    assert "Games ended: 2" in (await room.press(server.moderator, "confirm", asked.prompt)).told
    assert (second.game, third.game, bool(other.game), room.messages) == (None, None, True, [])


async def test_a_forged_confirmation_reaches_no_other_servers_game(server, room):
    await room.begin()
    elsewhere = await server.room().begin()
    server.sql("UPDATE games SET guild_id = 1 WHERE id = ?", elsewhere.game.id)
    forged = f"dni:confirm:reset-there:{elsewhere.game.id}:{elsewhere.channel.id}"
    assert "has ended" in await room.refused(room.click_stale(server.moderator, room.last, forged))


async def test_a_manager_clears_one_rating_or_all_after_confirming(server, room):
    await room.begin()
    await room.finish()
    assert "Manage Server" in await room.refused(room.slash(server.moderator, "dni unrank"))
    assert "no rating" in await room.refused(
        room.slash(server.manager, "dni unrank", player=server.people[4])
    )
    assert "player1" in await room.refused(room.slash(server.manager, "dni unrank", player=server.people[0]))
    await room.confirm(server.manager, "dni unrank", player=server.people[0])
    [top] = (await room.slash(server.manager, "dni top")).public
    assert ("player1" in top.content, "player2" in top.content) == (False, True)
    assert [len((await room.slash(member, "dni top")).private) for member in server.people] == [1] * 5
    await room.confirm(server.manager, "dni unrank")
    assert "still empty" in (await room.slash(server.manager, "dni top")).told
    assert "1 game" in (await room.slash(server.people[0], "dni stats")).told


async def test_a_lobbys_reset_promises_no_record(server, room):
    await room.open()
    assert "record" not in (await room.slash(server.moderator, "dni reset")).told


async def test_a_long_list_of_games_comes_in_pages_with_names(server, room):
    server.people[:4] = [server.member(f"long{number}", nick="_*" * 16) for number in range(4)]
    await room.slash(server.manager, "dni settings", games_per_member=0)
    rooms = [await server.room().open(4) for _ in range(12)]
    first = (await room.slash(server.moderator, "dni games")).prompt
    second = (await room.press(server.moderator, "games:page", first)).prompt
    told = first.content + second.content
    assert [told.count(f"<#{each.channel.id}>") for each in rooms] == [1] * 12
    assert (await room.press(server.moderator, "games:page", second)).told == first.content
    assert "<@" not in told


async def test_closing_a_lobby_asks_again_once_its_game_has_begun(server, room):
    await room.open()
    asked = await room.slash(server.moderator, "dni reset")
    await room.press(server.people[0], "begin")
    again = await room.press(server.moderator, "confirm", asked.prompt)
    assert (bool(room.game), "End the game" in again.told) == (True, True)
    await room.press(server.moderator, "confirm", again.prompt)
    assert room.game is None


async def test_leaving_a_party_frees_its_host_and_threads_are_no_way_round_the_limit(server, room):
    host, other = server.people[0], server.room()
    await room.slash(server.manager, "dni settings", games_per_member=1)
    await room.begin(mode="party")
    assert "Finish or leave" in await other.refused(other.slash(host, "dni start"))
    await room.slash(host, "dni leave")
    await other.slash(host, "dni start")
    assert other.game
    await room.slash(server.manager, "dni settings", threads=True)
    assert "Finish or leave" in await other.refused(other.slash(host, "dni start"))


@pytest.mark.parametrize(
    ("settings", "seconds"),
    [
        ([{"mode": "party", "turn_seconds": 40}], 40),
        ([{"mode": "party"}, {"round_seconds": 40}], 40),
        ([{"mode": "party"}, {"turn_seconds": 40}], 40),
        ([{"turn_seconds": 40}, {"mode": "party"}], 20),
        ([{"turn_seconds": 600, "max_turn_seconds": 45}], 45),
        ([{"mode": "party", "turn_seconds": 0, "max_turn_seconds": 45}], 45),
    ],
)
async def test_the_clock_that_the_settings_show_is_the_one_that_is_played(server, room, settings, seconds):
    for changes in settings:
        told = (await room.slash(server.manager, "dni settings", **changes)).told
    await room.open(1)
    assert (f"**{seconds} seconds**" in told, room.game.table.options.clock) == (True, seconds)


async def test_a_channel_that_the_bot_cannot_view_is_listed_by_its_id(server, room):
    hidden = await server.room(server.guild.create_text_channel("___hidden___")).open()
    menu = (await room.slash(server.moderator, "dni games")).prompt.components[0].children[0]
    assert [option.label for option in menu.options] == [f"#{hidden.channel.id}"]


async def test_turns_and_party_rounds_have_a_clock_each_and_the_settings_show_both(server, room):
    for change, turn, round_ in (
        ({"mode": "party", "turn_seconds": 40}, 120, 40),
        ({"turn_seconds": 35}, 120, 35),
        ({"mode": "quiz", "turn_seconds": 50}, 50, 35),
        ({"mode": "party", "turn_seconds": 45, "round_seconds": 30}, 45, 30),
        ({"round_seconds": 25}, 45, 25),
    ):
        told = (await room.slash(server.manager, "dni settings", **change)).told
        for mode, seconds in (("classic", turn), ("party", round_)):
            table = await server.room().open(1, mode=mode)
            assert table.game.table.clock == seconds
            assert f"**{clock_length(Language.EN, seconds)}**" in told
    assert "can't be 5 s" in await room.refused(room.slash(server.manager, "dni settings", round_seconds=5))
