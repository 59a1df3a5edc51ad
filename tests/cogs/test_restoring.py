"""A restore takes the database back in time, and not the world."""

import asyncio
import random
import shutil
from unittest import mock

import pytest

from data.backups import copies
from data.queries import erasure, games, names
from game.tables import lobby
from tests.support.learners import Learner
from tests.support.lessons import lesson
from tests.support.server import button_ids
from tests.support.shell import dni_here
from tests.support.word_lists import FRUIT, paste


def back_up(server, name="saved.db"):
    copies.back_up(server.database, file := server.database.with_name(name))
    return file


def restore(server, file):
    assert dni_here("restore", file, DNI_DATABASE=server.database).returncode == 0


def lose_and_restore(server, file):
    server.database.unlink()
    restore(server, file)


def lose_the_backups_and_restore(server, file):
    shutil.rmtree(server.database.with_name("backups"))
    restore(server, file)


def copy_by_hand(server, file):
    shutil.copyfile(file, server.database)


async def go_back(server, file, put_back=restore):
    await server.bot.release()
    put_back(server, file)
    await server.restart()
    await server.wait(1)


def traces(server, person):
    stored = server.database.read_bytes()
    return [form for form in (str(person.id).encode(), person.id.to_bytes(8), b"Zenobia") if form in stored]


@pytest.mark.parametrize("put_back", [restore, lose_and_restore, lose_the_backups_and_restore, copy_by_hand])
async def test_whoever_was_erased_stays_erased(server, room, put_back):
    server.people[0] = erased = server.member("Zenobia")
    await room.begin(mode="quiz")
    await room.finish()
    await room.begin(3)
    saved = back_up(server)
    await room.confirm(erased, "dni forget")
    [noted] = server.database.parent.glob("backups/erasures-*")
    assert (str(erased.id) in noted.read_text(), noted.stat().st_mode & 0o077) == (False, 0)

    await server.bot.release()
    put_back(server, saved)
    assert bool(traces(server, erased)) is (put_back is copy_by_hand)
    await server.restart()
    await server.wait(1)
    assert (str(erased.id) in server.dump(), "Zenobia" in server.dump()) == (False, False)
    assert room.game.table.people.count(server.people[1].id) == 1
    assert "Zenobia" not in room.last.content
    await room.finish()
    await server.bot.release()
    assert traces(server, erased) == []


async def test_whoever_came_back_is_erased_only_from_the_copies_made_before_they_asked(server, room):
    person = server.people[0]
    await room.open()
    before = back_up(server, "before.db")
    await room.confirm(person, "dni forget")
    await room.slash(person, "dni join")
    after = back_up(server, "after.db")
    for file, stays in ((after, True), (before, False), (after, True)):
        await go_back(server, file)
        assert (person.id in room.game.table.people) is stays


async def test_an_erasure_in_a_new_database_reaches_the_rescue_of_the_lost_one(server, room):
    await room.begin(3)
    server.database.unlink()
    await server.restart()
    server.take_errors()
    await room.confirm(server.people[0], "dni forget")
    await go_back(server, server.database.with_name("dni.db.rescued-1"), copy_by_hand)
    assert (len(room.game.table.people), str(server.people[0].id) in server.dump()) == (2, False)


async def test_an_erasure_is_noted_later_if_the_backups_folder_is_out_of_reach(server, room):
    folder = server.database.with_name("backups")
    folder.write_text("in the way")
    assert "your data is erased" in (await room.confirm(server.people[0], "dni forget")).told
    assert "not yet noted" in server.take_errors()[0]
    folder.unlink()
    await server.restart()
    [noted] = folder.glob("erasures-*")
    assert noted.read_text().splitlines() == [line for (line,) in server.sql("SELECT line FROM erasures")]


def start_anew(server, _file):
    server.database.unlink()


@pytest.mark.parametrize("put_back", [restore, start_anew])
async def test_the_buttons_of_a_lost_game_say_so_and_never_reach_a_later_one(server, room, put_back):
    host, saved = server.people[0], back_up(server)

    async def play_a_party():
        await room.begin(3, mode="party")
        board, [answer, *_] = room.last, room.moves
        await room.move()
        await room.confirm(host, "dni finish")
        return room.last, board, answer

    ending, board, answer = await play_a_party()
    await go_back(server, saved, put_back)
    await play_a_party()
    for action in ("report", "record", "replay", "rematch"):
        assert "That game is gone" in await room.refused(room.press(host, action, ending))
    assert "That game is gone" in (await room.click_stale(host, board, answer)).told


async def test_the_buttons_of_a_party_that_began_from_a_restored_lobby_never_reach_the_next(server, room):
    host = server.people[0]
    await room.open(3, mode="party")
    saved, names_kept = back_up(server), server.sql("SELECT user_id, name FROM names")

    async def play_the_party():
        await room.press(host, "begin")
        await room.move()
        await room.confirm(host, "dni finish")
        return room.last

    ending = await play_the_party()
    await go_back(server, saved)
    assert server.sql("SELECT user_id, name FROM names") == names_kept != []
    await play_the_party()
    for action in ("report", "record", "replay", "rematch"):
        assert "That game is gone" in await room.refused(room.press(host, action, ending))


async def test_a_restored_lobbys_old_buttons_work_until_it_begins(server, room):
    host, _, late = server.people[:3]
    await room.open()
    old = room.last
    for _ in range(2):
        await go_back(server, back_up(server))
    join, setup, begin = (button_ids(old, action)[0] for action in ("join", "setup", "begin"))
    await room.click_stale(late, old, join)
    assert button_ids((await room.click_stale(host, old, setup)).prompt, "set")
    await room.click_stale(host, old, begin)
    assert (len(room.game.table.people), bool(room.moves)) == (3, True)
    assert "That game is gone" in (await room.click_stale(host, old, begin)).told


async def test_the_board_of_a_lost_game_is_folded_when_the_restored_one_is_posted(server, room):
    await room.begin()
    saved = back_up(server)
    await room.confirm(server.moderator, "dni reset")
    await room.begin()
    lost = room.last
    await go_back(server, saved)
    assert (room.message(lost.id).components, bool(room.moves)) == ([], True)


async def test_a_game_whose_seed_may_be_known_goes_on_unrated_and_says_why(server, room):
    await room.begin()
    waiting = await server.room().open()
    saved = back_up(server)
    await room.finish()
    await go_back(server, saved)
    assert "Its dice may be known by now, so it won't be rated" in room.last.content
    await room.finish()
    assert "not rated: it went on from a backup" in room.last.content
    assert server.sql("SELECT games, rating FROM players") == [(1, None), (1, None)]

    await waiting.press(server.people[0], "begin")  # a lobby had no seed yet
    await waiting.finish()
    assert server.sql("SELECT rated_games FROM players") == [(1,), (1,)]


async def test_the_buttons_of_a_lost_practice_session_never_reach_a_later_one(server):
    learner, saved = Learner(server), back_up(server)
    await learner.slash("dni practice")
    lost, [button] = learner.message, learner.ids("next")
    await go_back(server, saved)
    await learner.slash("dni practice")
    session = learner.session
    await learner.actor.click(lost, custom_id=button)
    assert learner.session == session


@pytest.mark.parametrize("erasure_first", [False, True])
async def test_an_erasure_wins_its_race_with_a_rematch(server, room, erasure_first):
    """The rematch is stored after the erasure that it has not seen, or between its search and its commit."""
    await room.begin()
    game_id = room.game.id
    await room.finish()
    database, now = server.bot.database, server.env.now().timestamp()
    earlier = await database.read(games.by_id, game_id)
    winner = earlier.table.seat(earlier.table.match.winner).user
    [loser] = set(earlier.table.people) - {winner}
    rematch = lobby.open_rematch(earlier.table, game_id, loser, now, random.Random(0))
    assert (rematch.invited, rematch.series[0].user) == ((winner,), winner)

    found = [each for each, _ in await database.scan(erasure.games_naming, winner)]
    steps = [
        (games.create, server.guild.id, room.channel.id, rematch, now),
        (erasure.erase, found, winner, now),
    ]
    for step in reversed(steps) if erasure_first else steps:
        await database.commit(*step)
    await database.commit(names.save, game_id, winner, "a name that was on its way")
    assert str(winner) not in server.dump()
    assert room.game.table.people == [loser]


@pytest.mark.parametrize("order", [1, -1])
async def test_a_rematch_pressed_in_the_same_instant_as_forget_names_nobody_erased(server, room, order):
    leaving, staying = server.people[:2]
    await room.begin()
    await room.finish()
    ending, prompt = room.last, (await room.slash(leaving, "dni forget")).prompt
    clicks = [
        (leaving, prompt, button_ids(prompt, "confirm")[0]),
        (staying, ending, button_ids(ending, "rematch")[0]),
    ]
    await room.race(*clicks[::order])
    await server.wait(10)
    assert room.game.table.people == [staying.id]
    assert str(leaving.id) not in server.dump()


async def test_an_erasure_comes_after_the_persons_own_join_that_was_held_up(server, room):
    person, elsewhere = server.people[2], server.room()
    await room.open()
    prompt = (await elsewhere.slash(person, "dni forget")).prompt
    amend = server.bot.tables.amend

    async def held_up(*arguments, **keywords):
        await asyncio.sleep(0.2)
        return await amend(*arguments, **keywords)

    with mock.patch.object(server.bot.tables, "amend", held_up):
        room.send_click(person, room.last, button_ids(room.last, "join")[0])
        assert "your data is erased" in (await elsewhere.press(person, "confirm", prompt)).told
    await server.wait(5)
    assert str(person.id) not in server.dump()


@pytest.fixture
async def term(server, room):
    """A lesson on the server's word list, with a pupil who did the homework and has a list in their DM."""
    await paste(room, server.moderator, FRUIT)
    teacher, [pupil, _] = await lesson(server, room, pupils=2, topic="fruit")
    await room.move(right=False)
    await room.confirm(teacher, "dni finish")
    learner = Learner(server, room, member=pupil)
    learner.look_at((await room.press(pupil, "practice:homework")).prompt)
    await learner.press("next")
    await learner.finish()
    form = await pupil.user.slash("dni wordlist", name="Mine")
    await pupil.user.submit_modal(form, {"pairs": "kot = cat\npies = dog\nkoń = horse\nmysz = mouse"})
    counts = [len(server.sql(f"SELECT * FROM {table}")) for table in ("word_lists", "lessons", "homework")]
    assert counts == [2, 1, 1]
    return {"teacher": teacher, "pupil": pupil}


@pytest.mark.parametrize("who", ["teacher", "pupil"])
async def test_an_erasure_reaches_lessons_homework_and_lists_also_after_a_restore(server, room, term, who):
    def left():
        dump, homework = server.dump(), server.sql("SELECT * FROM homework")
        return str(term[who].id) in dump, homework, "jabłko" in dump, "mysz" in dump

    saved = back_up(server)
    await room.confirm(term[who], "dni forget")
    assert left() == (False, [], True, who == "teacher")
    await go_back(server, saved)
    assert left() == (False, [], True, who == "teacher")


async def test_a_servers_lessons_homework_and_words_go_with_its_data(server, term):
    server.env.backend.remove_guild(server.guild.id)
    await server.env.settle()
    server.env.backend.advance_clock(31 * 24 * 3600)
    await server.wait(60)
    dump = server.dump()
    assert [each for each in (str(server.guild.id), "jabłko", "apple") if each in dump] == []
    assert (server.sql("SELECT * FROM memories"), "mysz" in dump) == ([], True)
