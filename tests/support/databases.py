"""Database files in each state in which a host may have one. Each maker returns its path."""

import sqlite3
from contextlib import closing
from pathlib import Path

from data import schema
from tests.support.loopback.payloads import APPLICATION_ID

FORMATS = Path(__file__).parents[1] / "data" / "formats"
PAGE = 4096


def ask(path, statement):
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        return connection.execute(statement).fetchall()


def snapshot(folder):
    """Everything below a folder, to show that nothing in it changed."""
    return {path: path.is_file() and path.read_bytes() for path in Path(folder).rglob("*")}


def format_1(path, application_id=APPLICATION_ID):
    """As the first release left it, with games in it."""
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        connection.execute("PRAGMA synchronous = OFF")
        connection.executescript((FORMATS / "1.sql").read_text(encoding="utf-8"))
        connection.execute("UPDATE registrations SET application_id = ?", (application_id,))
        connection.execute("PRAGMA journal_mode = WAL")
    return path


def current(path, application_id=APPLICATION_ID):
    schema.prepare(format_1(path, application_id))
    return path


def newer(path):
    ask(current(path), "PRAGMA user_version = 999")
    return path


def text(path):
    path.write_text("shopping list")
    return path


def another_programs(path):
    ask(path, "CREATE TABLE games (title)")
    return path


def overwritten(path):
    """Only a page of turns is spoilt, so it opens and its tables can be listed."""
    [(page,)] = ask(format_1(path), "SELECT rootpage FROM sqlite_schema WHERE name = 'turns'")
    with path.open("r+b") as file:
        file.seek((page - 1) * PAGE)
        file.write(b"\xff" * PAGE)
    return path


def cut_short(path):
    path.write_bytes(format_1(path).read_bytes()[: 5 * PAGE])
    return path


def without_a_table(path):
    ask(format_1(path), "DROP TABLE folds")
    return path


# Each with the word that must name its fault.
UNUSABLE = [
    (newer, "newer"),
    (text, "not a Dni Tygodnia"),
    (another_programs, "not a Dni Tygodnia"),
    (overwritten, "damaged"),
    (cut_short, "damaged"),
    (without_a_table, "damaged"),
]
