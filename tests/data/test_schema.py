"""Creating, recognising and migrating real database files."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from itertools import count
from pathlib import Path
from unittest import mock

import pytest

from data import schema
from data.backups import copies
from data.errors import StorageError
from tests.support.databases import ask, current, newer


def test_a_first_start_needs_no_set_up(tmp_path):
    path = tmp_path / "new folder ?#%" / "dni.db"
    schema.prepare(path)
    assert ask(path, "PRAGMA journal_mode") == [("wal",)]
    assert ask(path, "PRAGMA user_version") == [(len(schema.migrations()),)]
    assert path.stat().st_mode & 0o077 == 0
    schema.prepare(path)


def test_several_first_starts_at_once_agree(tmp_path):
    with ThreadPoolExecutor(4) as threads:
        list(threads.map(schema.prepare, [tmp_path / "dni.db"] * 4))
    assert ask(tmp_path / "dni.db", "SELECT count(*) FROM games") == [(0,)]


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (newer, "newer"),
        (lambda path: ask(path, "CREATE TABLE games (title)"), "not a Dni Tygodnia database"),
        (lambda path: path.write_text("shopping list\n" * 100), "not a Dni Tygodnia database"),
        (lambda path: path.write_text("x"), "not a Dni Tygodnia database"),
    ],
)
@pytest.mark.parametrize("use", [schema.prepare, copies.require_whole, schema.contents])
def test_a_newer_or_foreign_file_is_refused_in_one_line_and_left_untouched(tmp_path, make, cause, use):
    path = tmp_path / "dni.db"
    make(path)
    before = path.read_bytes()
    with pytest.raises(StorageError, match=cause) as refusal:
        use(path)
    assert "\n" not in str(refusal.value)
    assert path.read_bytes() == before


def test_a_write_that_lands_during_a_check_is_not_taken_for_damage(tmp_path):
    """Here a turn is stored after each look at a file, the first of them into an empty log."""
    path, real_stat = current(tmp_path / "dni.db"), Path.stat
    with closing(schema.connect_writable(path)) as bot, schema.reading(path) as connection:
        for first_write in range(8):
            bot.execute("PRAGMA wal_checkpoint(TRUNCATE)")
            looks = count()

            def stat_then_write(file, first_write=first_write, looks=looks, **keywords):
                found = real_stat(file, **keywords)
                if next(looks) >= first_write:
                    bot.execute("UPDATE upkeep SET erasures = erasures + 1")
                return found

            with mock.patch.object(Path, "stat", stat_then_write):
                schema.require_sound(connection, path, "quick_check")
    assert ask(path, "SELECT erasures > 1 FROM upkeep") == [(1,)]


def test_an_unusable_path_is_named(tmp_path):
    (tmp_path / "file").touch()
    for path in (tmp_path, tmp_path / "file" / "dni.db"):
        with pytest.raises(StorageError, match=str(path)):
            schema.prepare(path)


def test_a_migration_applies_whole_or_not_at_all(tmp_path, monkeypatch):
    path = tmp_path / "dni.db"
    schema.prepare(path)
    released = schema.migrations()
    monkeypatch.setattr(schema, "migrations", lambda: [*released, "CREATE TABLE a (x);\nNOT SQL;\n"])
    with pytest.raises(StorageError):
        schema.prepare(path)
    assert ask(path, "PRAGMA user_version") == [(len(released),)]
    monkeypatch.setattr(schema, "migrations", lambda: [*released, "CREATE TABLE a (x);\n"])
    schema.prepare(path)
    assert ask(path, "SELECT count(*) FROM a") == [(0,)]
