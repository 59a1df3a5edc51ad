"""Fills a database before the bot starts, with games played by the real rules and stored by the real code."""

import sqlite3
import time
from contextlib import closing, contextmanager
from dataclasses import replace
from functools import cache
from itertools import cycle
from random import Random

from data import schema
from data.queries import games, guilds, word_lists
from data.stored import Display
from game import chance, computer
from game.computer import Level
from game.match import Mode
from game.tables import lobby, play
from game.tables.options import Options
from game.tables.seat import MISSES_BEFORE_STAND_IN
from game.tables.table import Phase
from tests.load.bench.report import progress
from tests.support.loopback.players import new_people
from tests.support.word_lists import HUNDRED, listed

LIST = "A hundred pairs"
TURN_SECONDS = 1800  # every game has a deadline, and none passes during a measurement
DISTINCT_FINISHED_GAMES = 200
SERVERS_WITH_A_HISTORY = 10
PEOPLE_IN_A_SERVER = 8  # for the distinct games; each copy of those brings as many again
_PEOPLE = PEOPLE_IN_A_SERVER * SERVERS_WITH_A_HISTORY
SEATED_MODES = (Mode.CLASSIC, Mode.QUIZ, Mode.RIDDLES, Mode.TACTICS)


@contextmanager
def opened(path):
    schema.prepare(path)
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute("PRAGMA cache_size = -200000")
        yield connection


def word_list(connection, guild_id):
    """The longest that a server can have, under the name `LIST`."""
    word_lists.save(connection, guild_id, LIST, None, listed(HUNDRED).pairs, HUNDRED, time.time())


def running_games(connection, parties, overdue=False):
    """Give each party a classic game at a random turn, and a plain message with its Roll button."""
    with progress(len(parties), "storing running games") as bar:
        for number, party in enumerate(parties):
            party.people, (*earlier, last) = _under_way(number)
            if overdue:  # a person's clock would get the downtime back, so the turn is a stand-in's
                last = last.with_seat(replace(last.acting, missed=MISSES_BEFORE_STAND_IN))
            last = last.with_fresh_clock(0 if overdue else time.time())
            game = _store(connection, party.channel, [*earlier, last])
            buttons = [f"dni:roll:{game.id}:{game.table.match.move}", f"dni:rules:{game.id}:{game.version}"]
            row = {"type": 1, "components": [{"type": 2, "style": 1, "custom_id": each} for each in buttons]}
            board = party.channel.add({"content": f"<@{game.table.acting.user}>", "components": [row]}, [])
            games.overwrite(connection, game.version, replace(game, display=Display(game.version, board.id)))
            bar.update()


@cache  # several scenarios want the same games, and playing them takes most of the time
def _under_way(number):
    people, whim = new_people(4), Random(number)
    tables = _whole_game(Options(turn_seconds=TURN_SECONDS), people, whim, time.time())
    # Far enough from the end that a measurement's turns all have a game to be played in.
    return people, tables[: whim.randint(2, len(tables) - 6)]


def finished_games(connection, channels):
    """Play four-player games of the modes with turns, in each channel in turn. Returns the first's people."""
    whim = Random(0)
    people = [new_people(PEOPLE_IN_A_SERVER) for _ in channels]
    places = cycle(zip(channels, people, strict=True))
    for _ in progress(DISTINCT_FINISHED_GAMES, "playing finished games", range(DISTINCT_FINISHED_GAMES)):
        channel, regulars = next(places)
        tables = _whole_game(Options(whim.choice(SEATED_MODES)), whim.sample(regulars, 4), whim, time.time())
        game = _store(connection, channel, tables)
        games.overwrite(connection, game.version, replace(game, display=Display(game.version)))
    return people[0]


def multiply(connection, to):
    """Copy every row about a game or a person, under new ids, until there are that many games."""
    [(played, span)] = connection.execute("SELECT count(*), max(id) - min(id) + 1 FROM games")
    steps = {"game_id": -span, "user_id": _PEOPLE}
    copying = []
    for (table,) in connection.execute("SELECT name FROM sqlite_schema WHERE type = 'table'").fetchall():
        columns = [row[1] for row in connection.execute(f"PRAGMA table_info({table})")]
        moved = {"id": -span} if table == "games" else steps
        if moved.keys() & columns:
            connection.execute(f"CREATE TEMP TABLE played_{table} AS SELECT * FROM {table}")
            values = (f"{each} + :copy * {moved[each]}" if each in moved else each for each in columns)
            copying.append(f"INSERT INTO {table} SELECT {', '.join(values)} FROM played_{table}")
    copies = range(1, to // played)
    for copy in progress(len(copies), "storing finished games", copies):
        for statement in copying:
            connection.execute(statement, {"copy": copy})


def with_their_copies(people, games):
    """All who stand for those people once `multiply` has made that many games."""
    copies = range(max(games // DISTINCT_FINISHED_GAMES, 1))
    return [person + copy * _PEOPLE for copy in copies for person in people]


def _whole_game(options, people, whim, now):
    """The full lobby, and then the table after every move."""
    table = lobby.open_table(options, people[0], now, whim)
    for person in people[1:]:
        table = lobby.seat_person(table, person, None, now, whim)
    tables = [table, lobby.begin(replace(table, news=()), people[0], whim.randbytes(chance.SEED_BYTES), now)]
    while tables[-1].phase is Phase.PLAYING:
        table = replace(tables[-1], news=())
        match, user = table.match, table.acting.user
        if match.open_draws:
            decision = computer.decision(match, *match.open_draws, Level.NORMAL, whim)
            tables.append(play.decide(table, user, match.move, decision, now))
        else:
            tables.append(play.roll(table, user, now))
    return tables


def _store(connection, channel, tables):
    guilds.mark_present(connection, channel.guild_id)  # or its games, stored at time 0, would be deleted
    game = games.create(connection, channel.guild_id, channel.id, tables[0], 0)
    news = [notice for table in tables[1:] for notice in table.news]
    return games.advance(connection, game, tables[-1], news, 0)
