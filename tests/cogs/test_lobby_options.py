"""What a lobby shows a newcomer, and what its private Options choose."""

import re

import pytest

from bot.i18n import languages
from data.queries import word_lists
from game.word_list import MOST_LISTS, Pair
from tests.support import lobby_options as options
from tests.support.server import button_ids


def controls(message):
    return [each for row in message.components for each in row.children]


def colours(room):
    return {seat.colour: "guest" if seat.guest else seat.user or seat.level for seat in room.game.table.seats}


@pytest.mark.parametrize("language", languages.for_messages())
async def test_the_default_lobby_has_at_most_fifty_words_and_seven_controls(server, room, language):
    await room.open(1, language=language)
    for member in server.people[1:5]:
        lobby = room.last
        assert len([word for word in lobby.content.split() if re.search(r"\w", word)]) <= 50
        actions = [each.custom_id.split(":")[1] for each in controls(lobby)]
        assert actions == ["join", "begin", "rules", "computer", "guest", "setup", "mode"]
        await room.press(member, "join")


async def test_the_lobby_says_the_goal_and_who_is_seated_and_rivals_comes_after_classic(server, room):
    await room.open(2, ["easy"])
    await room.press(server.people[1], "guest")
    for words in ("Collect all seven days", "player1 (host)", "(computer)", "player2's guest"):
        assert words in room.last.content
    assert [each.value for each in controls(room.last)[-1].options][:2] == ["classic", "rivals"]


async def test_a_player_chooses_only_a_colour_or_leaves(server, room):
    player, onlooker = server.people[1], server.people[4]
    await room.open()
    assert "not seated" in await room.refused(room.press(onlooker, "setup"))
    assert list(await options.offered(room, player)) == ["colour"]
    free = next(each for each in ("red", "blue", "green") if each not in colours(room))
    await options.choose(room, player, "colour", free)
    assert colours(room)[free] == player.id
    forged = room.click_stale(player, room.last, f"dni:set:option:{room.game.id}:0:turn_seconds:30")
    assert "Only the host" in await room.refused(forged)
    await options.press(room, player, "leave")
    assert (room.game.table.people, len(room.messages)) == ([server.people[0].id], 1)


async def test_the_host_sets_everything_else_and_the_lobby_shows_it(server, room):
    host = server.people[0]
    await room.open()
    chosen = {"turn_seconds": "300", "cards": "de", "pace": "quick", "finish": "exact", "minutes": "20"}
    for name, value in chosen.items():
        await options.choose(room, host, f"option:{name}", value)
    details = "Time for a move: 5 minutes · Cards: German · Pace: quick · Finish: exact roll needed"
    assert f"{details} · Time for the game: 20 minutes" in room.last.content
    await options.choose(room, host, "option:language", "pl")
    assert "Czas na ruch: 5 minut" in room.last.content
    menus = await options.offered(room, host)
    assert {name: [o.value for o in menus[f"option:{name}"].options if o.default] for name in chosen} == {
        name: [value] for name, value in chosen.items()
    }
    assert len(room.messages) == 1


async def test_options_offer_no_clock_beyond_the_servers_limit(server, room):
    await room.slash(server.manager, "dni settings", max_turn_seconds=100)
    await room.open(1)
    menu = (await options.offered(room, server.people[0]))["option:turn_seconds"]
    assert [each.value for each in menu.options] == ["30", "60", "100"]
    await room.refused(room.click_stale(server.people[0], room.last, f"{menu.custom_id}:86400"))


async def test_a_host_can_give_up_their_seat_and_only_run_the_game(server, room):
    await room.open(1)
    await options.choose(room, server.people[0], "colour", "none")
    assert (room.game.table.people, "Host: player1" in room.last.content) == ([], True)


async def test_two_people_in_a_full_lobby_swap_colours_when_both_want_to(server, room):
    await room.open(4)
    one, other = server.people[1:3]
    before = colours(room)
    mine, theirs = (room.game.table.seat_of(each.id).colour for each in (one, other))
    await options.choose(room, one, "colour", theirs)
    assert (colours(room), "player2 would like to swap" in room.last.content) == (before, True)
    await options.choose(room, one, "colour", mine)
    assert "swap" not in room.last.content
    await options.choose(room, one, "colour", theirs)
    await options.choose(room, other, "colour", mine)
    assert colours(room) == before | {mine: other.id, theirs: one.id}
    assert "swap" not in room.last.content


async def test_a_guests_colour_can_be_chosen_and_a_computer_gives_way_at_once(server, room):
    friend = server.people[1]
    await room.open(2, ["easy"])
    await room.press(friend, "guest")
    where = {who: colour for colour, who in colours(room).items()}
    await options.choose(room, friend, f"seat:{where['guest']}", where["easy"])
    assert (colours(room)[where["easy"]], colours(room)[where["guest"]]) == ("guest", "easy")
    assert list(await options.offered(room, friend)) == ["colour", f"seat:{where['easy']}"]


async def test_a_double_tap_removes_one_computer_and_brings_none_back(server, room):
    host = server.people[0]
    await room.open(1, ["easy", "expert"], mode="quiz")
    where = {who: colour for colour, who in colours(room).items()}
    await options.choose(room, host, f"seat:{where['easy']}", "normal")
    tap = (host, room.last, f"dni:set:seat:{room.game.id}:0:{where['expert']}:remove")
    before = button_ids(room.last, "computer")
    await room.race(tap, tap)
    assert [seat.level for seat in room.game.table.seats if seat.level] == ["normal"]
    assert button_ids(room.last, "computer") == before


async def test_the_controls_of_a_lobby_that_an_earlier_version_posted_still_work(server, room):
    host = server.people[0]
    await room.open(2, mode="party")
    game = room.game.id
    for old in ("computer:{}:easy", "computer:{}:expert", "dismiss:{}", "pace:{}:book", "teams:{}:2"):
        await room.click_stale(host, room.last, f"dni:{old.format(game)}")
    await room.click_stale(host, room.last, f"dni:cards:{game}:days:de")
    await room.click_stale(server.people[1], room.last, f"dni:leave:{game}")
    table = room.game.table
    assert (table.people, [seat.level for seat in table.seats if seat.level]) == ([host.id], ["easy"])
    chosen = table.options
    assert (chosen.pace, chosen.teams, chosen.cards, chosen.topics) == ("book", 2, "de", ("days",))


async def test_every_unit_and_every_word_list_can_be_a_topic_and_the_lobby_has_its_words(server, room):
    host = server.people[0]
    await room.open(1, mode="party")
    for number in range(MOST_LISTS):
        pairs = [Pair(f"słowo {n}", f"word {n}") for n in range(4)]
        await server.bot.database.commit(
            word_lists.save, server.guild.id, f"list {number}", None, pairs, "", 0
        )
    menus = await options.offered(room, host)
    assert len(menus["topics:lists"].options) == MOST_LISTS
    last = menus["topics:lists"].options[-1]
    await options.choose(room, host, "topics:units", "on")
    assert "On which day?" in (await room.press(server.people[4], "words")).told
    await options.choose(room, host, "topics:lists", last.value)
    assert room.game.table.options.topics == ("on", last.value)
    await options.choose(room, host, "topics:units")
    await options.choose(room, host, "option:cards", "de")
    assert [each.name for each in room.game.table.options.word_lists] == [last.label]


async def test_a_classic_games_end_offers_rivals_to_the_same_players(server, room):
    first, second = server.people[:2]
    await room.begin(2, ["easy"], pace="book")
    await room.finish()
    ending = room.last
    await room.press(first, "rivals", ending)
    await room.press(second, "rivals", ending)
    table = room.game.table
    assert (table.options.mode, table.options.pace, len(table.seats)) == ("rivals", "quick", 3)


async def test_the_host_chooses_topics_by_their_titles_and_they_wait_under_a_mode_with_none(server, room):
    host = server.people[0]
    await room.open()
    assert "topics:units" not in await options.offered(room, host)
    await room.choose(host, "mode", "quiz")
    await options.choose(room, host, "topics:units", "tenses", "on")
    assert "Topics: **On which day? · Was and will be**" in room.last.content
    menu = (await options.offered(room, host))["topics:units"]
    assert [option.value for option in menu.options if option.default] == ["on", "tenses"]
    await room.refused(room.click_stale(host, room.last, f"{menu.custom_id}:nothing"))
    await options.choose(room, host, "option:cards", "en")
    assert "Meanings are in Polish" in room.last.content

    await room.choose(host, "mode", "riddles")
    assert "Topics" not in room.last.content
    stale = room.click_stale(host, room.last, f"{menu.custom_id}:near")
    assert "Only quiz and party" in await room.refused(stale)
    await room.choose(host, "mode", "quiz")
    assert "On which day?" in room.last.content
    await room.choose(host, "mode", "classic")
    await room.press(host, "begin")
    assert server.records()[0]["format"] == 1
