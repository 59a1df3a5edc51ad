"""A database written by a release opens whole. A new format adds files to `formats`; none ever changes."""

import json
import random
import sqlite3
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest

from data import schema
from data.places import Shards
from data.queries import archive, games, guilds, players
from game.computer import Level
from game.tables import play
from game.verify import verify
from tests.support.databases import ask

FORMATS = Path(__file__).parent / "formats"


@pytest.fixture(params=sorted(file.stem for file in FORMATS.glob("*.sql")))
def released(request, tmp_path):
    """The upgraded database, and what its own release exported from it."""
    path = tmp_path / "dni.db"
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript((FORMATS / f"{request.param}.sql").read_text(encoding="utf-8"))
    schema.prepare(path)
    exported = (FORMATS / f"{request.param}.jsonl").read_text(encoding="utf-8").splitlines()
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        yield connection, [json.loads(line) for line in exported]


def test_every_format_has_its_database():
    assert len(list(FORMATS.glob("*.sql"))) == len(schema.migrations())


def test_it_gets_the_same_tables_as_a_new_database(released, tmp_path):
    schema.prepare(tmp_path / "new.db")
    columns = "SELECT m.name, c.name, c.type FROM sqlite_schema m LEFT JOIN pragma_table_info(m.name) c"
    assert set(released[0].execute(columns)) == set(ask(tmp_path / "new.db", columns))


def test_its_records_are_unchanged(released):
    connection, exported = released
    assert [record.as_json() for record in archive.records(connection)] == exported


def test_nothing_stored_in_a_game_is_dropped_on_loading(released):
    def contains(now, then):
        if isinstance(then, dict):
            return all(contains(now[key], value) for key, value in then.items())
        if isinstance(then, list) and all(isinstance(item, dict) for item in then):
            return len(now) == len(then) and all(map(contains, now, then))
        return sorted(now) == sorted(then) if isinstance(then, list) else now == then

    connection, _ = released
    stored = "SELECT id, json_array(json(state), json(display)) FROM games"
    before = dict(connection.execute(stored))
    assert before
    for game_id in before:
        game = games.by_id(connection, game_id)
        games.overwrite(connection, game.version, game)
    for game_id, state in connection.execute(stored):
        assert contains(json.loads(state), json.loads(before[game_id]))


def test_its_running_games_play_on_to_records_that_verify(released):
    connection, exported = released
    running = [int(record["id"]) for record in exported if record["status"] == "playing"]
    assert running
    for game_id in running:
        game = games.by_id(connection, game_id)
        while game.table.phase.live:
            table = play.pass_deadline(as_computers(game.table), 0, random.Random(game.version))
            game = games.advance(connection, game, table, table.news, 0)
        verify(archive.record(connection, game_id).as_json())


def as_computers(table):
    return replace(table, news=(), seats=tuple(replace(seat, level=Level.NORMAL) for seat in table.seats))


def test_a_removed_server_still_has_its_thirty_days(tmp_path):
    with closing(sqlite3.connect(tmp_path / "dni.db")) as connection:
        connection.executescript((FORMATS / "2.sql").read_text(encoding="utf-8"))
        connection.executescript("UPDATE guilds SET removed_at = 5")
    schema.prepare(tmp_path / "dni.db")
    with closing(sqlite3.connect(tmp_path / "dni.db")) as connection:
        assert guilds.next_purge(connection, Shards())[0] == 5 + 30 * 24 * 3600


def test_its_settings_and_statistics_are_kept(released):
    connection, _ = released
    [(guild_id,)] = connection.execute("SELECT id FROM guilds")
    settings = guilds.settings(connection, guild_id)
    assert (settings.turn_seconds, settings.language) == (3600, "pl")
    leaders = players.leaders(connection, guild_id, 10)
    assert [(player.games, player.wins) for player in leaders] == [(1, 1), (1, 0)]
    misses = [
        miss for player in leaders for miss in players.most_missed(connection, guild_id, player.user_id, 5)
    ]
    assert [miss.missed for miss in misses] == [1]


@pytest.mark.parametrize("number", [1, 2])
def test_old_draws_and_last_turns_are_the_same_after_the_upgrade(number, tmp_path):
    path = tmp_path / "dni.db"
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript((FORMATS / f"{number}.sql").read_text(encoding="utf-8"))
        stored = {
            game: json.loads(state) for game, state in connection.execute("SELECT id, state FROM games")
        }
    schema.prepare(path)
    with closing(sqlite3.connect(path)) as connection:
        upgraded = dict(connection.execute("SELECT id, state FROM games"))
    assert any(
        table["match"] and (table["match"]["draw"] or table["match"].get("asked"))
        for table in stored.values()
    )
    for game, table in stored.items():
        if match := table["match"]:
            draw, last = match.pop("draw"), match.pop("last")
            match["open_draws"] = match.pop("asked", []) or ([draw] if draw else [])
            match["latest"] = match.pop("round", []) or ([last] if last else [])
        for ballot in table.get("ballots", ()):
            ballot["answer"] = ballot.pop("weekday")
        assert json.loads(upgraded[game]) == table


def test_a_message_that_had_to_stay_is_still_kept(tmp_path):
    script = (FORMATS / "3.sql").read_text(encoding="utf-8").replace('"lasting":false', '"lasting":true', 1)
    with closing(sqlite3.connect(tmp_path / "dni.db")) as connection:
        connection.executescript(script)
        [(marked,)] = connection.execute("SELECT id FROM games WHERE json_extract(display, '$.lasting')")
        schema.prepare(tmp_path / "dni.db")
        loaded = [
            games.by_id(connection, game_id) for (game_id,) in connection.execute("SELECT id FROM games")
        ]
    assert [game.id for game in loaded if game and game.display.keep_message] == [marked]
