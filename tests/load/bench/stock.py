"""Fills a database before the bot starts, with games played by the real rules and stored by the real code."""

import sqlite3
import time
from contextlib import closing, contextmanager
from dataclasses import replace
from random import Random

from data import released, schema
from data.queries import games, players
from data.stored import Display
from game import chance, computer
from game.computer import Level
from game.match import Mode
from game.tables import lobby, play
from game.tables.options import Options
from game.tables.table import MISSES_BEFORE_STAND_IN, Phase
from tests.load.bench.report import progress
from tests.support.loopback.players import new_people

DISTINCT_FINISHED_GAMES = 200
ANSWERS_COUNTED_FOR_A_COPY = 8
PEOPLE_PER_FINISHED_GAME = 0.4
BIG_SERVERS_SHARE = 0.1
SEATED_MODES = (Mode.CLASSIC, Mode.QUIZ, Mode.RIDDLES, Mode.TACTICS)


@contextmanager
def opened(path):
    schema.prepare(path)
    with closing(sqlite3.connect(path)) as connection, connection:
        yield connection


def running_games(connection, parties, overdue=False):
    """Give each party a classic game at a random turn, and a plain message with its Roll button."""
    whim = Random(0)
    with progress(len(parties), "storing running games") as bar:
        for party in parties:
            options = Options(turn_seconds=party.options["turn_seconds"])
            tables = _whole_game(options, party.people, whim, 0 if overdue else time.time())
            # Far enough from the end that a measurement's turns all have a game to be played in.
            *earlier, last = tables[: whim.randint(2, len(tables) - 6)]
            if overdue:  # a person's clock would get the downtime back, so the turn is a stand-in's
                last = last.with_seat(replace(last.acting, missed=MISSES_BEFORE_STAND_IN)).with_fresh_clock(0)
            game = _store(connection, party.channel, [*earlier, last])
            buttons = [f"dni:roll:{game.id}:{game.table.match.move}", f"dni:rules:{game.id}:{game.version}"]
            row = {"type": 1, "components": [{"type": 2, "style": 1, "custom_id": each} for each in buttons]}
            board = party.channel.add({"content": f"<@{game.table.acting.user}>", "components": [row]}, [])
            games.overwrite(connection, game.version, replace(game, display=Display(game.version, board.id)))
            bar.update()


class Archive:
    """Finished four-player games in the modes with turns. A tenth are in the first channel's server."""

    def __init__(self, channels):
        self._channels = channels
        self._whim = Random(0)
        self._originals = []
        self._games = dict.fromkeys(channels, 0)
        self.people = {channel: new_people(4) for channel in channels}

    def grow(self, connection, to):
        stored = sum(self._games.values())
        with progress(to - stored, "storing finished games") as bar:
            for number in range(stored, to):
                big = self._whim.random() < BIG_SERVERS_SHARE
                channel = self._channels[0] if big else self._whim.choice(self._channels)
                self._games[channel] += 1
                crowd = self.people[channel]
                if len(crowd) < PEOPLE_PER_FINISHED_GAME * self._games[channel]:
                    crowd += new_people(1)
                people = [crowd[-1], *self._whim.sample(crowd[:-1], 3)]
                if number < DISTINCT_FINISHED_GAMES:
                    self._play(connection, channel, people, SEATED_MODES[number % len(SEATED_MODES)])
                else:
                    self._copy(connection, channel, people)
                bar.update()

    def _play(self, connection, channel, people, mode):
        tables = _whole_game(Options(mode), people, self._whim, time.time())
        game = _store(connection, channel, tables)
        games.overwrite(connection, game.version, replace(game, display=Display(game.version)))
        answers = [n for table in tables for n in table.news if n.turn and n.turn.answer is not None]
        self._originals.append((game, answers))

    def _copy(self, connection, channel, people):
        """An earlier game's rows again, with other people in another server. Playing each is too slow."""
        original, answers = self._whim.choice(self._originals)
        seats = {
            seat.colour: replace(seat, user=user)
            for seat, user in zip(original.table.seats, people, strict=True)
        }
        table = replace(original.table, seats=tuple(seats.values()), host=people[0])
        game = games.create(connection, channel.guild_id, channel.id, table, 0)
        games.overwrite(connection, game.version, replace(game, display=Display(game.version)))
        for log in ("matches", "turns"):
            connection.execute(_copying(connection, log, "game_id"), (game.id, original.id))
        players.count_result(connection, channel.guild_id, table)
        for notice in answers[:ANSWERS_COUNTED_FOR_A_COPY]:
            theirs = replace(notice, seat=seats[notice.seat.colour])
            released.count_answer(connection, channel.guild_id, table.options, theirs)


def _copying(connection, table, key):
    """SQL that copies the rows of one value of the table's first column, `key`, to a new value."""
    _, *columns = (row[1] for row in connection.execute(f"PRAGMA table_info({table})"))
    return f"INSERT INTO {table} SELECT ?, {', '.join(columns)} FROM {table} WHERE {key} = ?"


def _whole_game(options, people, whim, now):
    """The full lobby, and then the table after every move."""
    table = lobby.open_table(options, people[0], now, whim)
    for person in people[1:]:
        table = lobby.seat_person(table, person, None, now, whim)
    tables = [table, lobby.begin(replace(table, news=()), people[0], whim.randbytes(chance.SEED_BYTES), now)]
    while tables[-1].phase is Phase.PLAYING:
        table = replace(tables[-1], news=())
        match, user = table.match, table.acting.user
        if not match.draw:
            tables.append(play.roll(table, user, now))
        elif match.mode.asks:
            answer = computer.decision(match, match.draw, Level.NORMAL, whim)
            tables.append(play.decide(table, user, match.move, answer, now))
        else:
            tables.append(play.decide(table, user, match.move, whim.randrange(2), now))
    return tables


def _store(connection, channel, tables):
    game = games.create(connection, channel.guild_id, channel.id, tables[0], 0)
    news = [notice for table in tables[1:] for notice in table.news]
    return games.advance(connection, game, tables[-1], news, 0)
