"""What the SQLite that came with this Python can be trusted with."""

import sqlite3

OLDEST = (3, 37)  # for STRICT tables
_WAL_RESET_MENDED = {(3, 44): 6, (3, 50): 7, (3, 51): 3}  # and in every later series


def too_old() -> str | None:
    if sqlite3.sqlite_version_info >= OLDEST:
        return None
    return (
        f"This Python has SQLite {_dotted(sqlite3.sqlite_version_info)}, and the bot needs {_dotted(OLDEST)} "
        "or newer. Use a newer system, or another build of Python."
    )


def risk_of_sharing() -> str | None:
    """A warning for a database that several processes write, unless this SQLite is safe for that."""
    release = sqlite3.sqlite_version_info
    series, patch = release[:2], release[2]
    if series > max(_WAL_RESET_MENDED) or patch >= _WAL_RESET_MENDED.get(series, patch + 1):
        return None
    return (
        f"Several processes share this database, and SQLite {_dotted(release)} has the rare WAL-reset bug, "
        "which can then corrupt it. Run one process, or use SQLite 3.51.3 or newer, 3.50.7 or 3.44.6."
    )


def _dotted(release: tuple[int, ...]) -> str:
    return ".".join(map(str, release))
