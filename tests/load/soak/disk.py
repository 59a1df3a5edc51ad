"""A locked database and a full disk under the real process. Neither needs root or touches another program."""

import re
import sqlite3
from contextlib import closing, contextmanager

import psutil

# What the bot logs as errors meanwhile. SQLite calls a write beyond a size limit an I/O error.
EXPECTED_ERRORS = re.compile(r"database is locked|disk is full|disk I/O error|daily backup failed")
CAN_FILL = hasattr(psutil.Process, "rlimit")  # only Linux lets one process limit another


@contextmanager
def locked(bot):
    """As by a program that has begun a transaction. SQLite waits in real seconds, even if time is hurried."""
    with closing(sqlite3.connect(bot.database, timeout=30)) as rival:
        rival.execute("BEGIN IMMEDIATE")
        yield


@contextmanager
def full(bot):
    """No file of the process can grow beyond the present size of the write-ahead log."""
    process = psutil.Process(bot.pid)
    before = process.rlimit(psutil.RLIMIT_FSIZE)
    size = bot.database.with_name(f"{bot.database.name}-wal").stat().st_size
    process.rlimit(psutil.RLIMIT_FSIZE, (size, before[1]))
    try:
        yield
    finally:
        if bot.running:
            process.rlimit(psutil.RLIMIT_FSIZE, before)


def empty_the_log(bot):
    """So that the very next write needs room. SQLite otherwise reuses the write-ahead log's old pages."""
    with closing(sqlite3.connect(bot.database, timeout=30)) as connection:
        connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")
