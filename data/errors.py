"""What can go wrong in storage."""

import sqlite3

_OF_THE_WHOLE_FILE = {
    sqlite3.SQLITE_BUSY,
    sqlite3.SQLITE_CANTOPEN,
    sqlite3.SQLITE_FULL,
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_NOMEM,
    sqlite3.SQLITE_PROTOCOL,
    sqlite3.SQLITE_READONLY,
}


class StorageError(Exception):
    """The database can't be used as asked. The message is one line for whoever hosts the bot."""


class UnusableDatabaseError(StorageError):
    """No game can be stored for now: the file is locked, full, read-only, damaged or gone."""


class DamagedDatabaseError(UnusableDatabaseError):
    """SQLite met a page that makes no sense."""


class LockedError(StorageError):
    """Another program has the file. Unlike its other faults, this one may pass by itself."""


class ConflictError(StorageError):
    """The game changed between loading and saving, so nothing was saved."""


class UnreadableGameError(StorageError):
    """A stored game does not decode. It can still be stopped."""

    def __init__(self, game_id: int) -> None:
        super().__init__(f"game {game_id} is stored in a form that can't be read")
        self.game_id = game_id


def primary_code(error: Exception) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF  # the rest only refines it


def storage_error(error: sqlite3.DatabaseError) -> StorageError:
    code = primary_code(error)
    if code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
        return DamagedDatabaseError(str(error))
    return (UnusableDatabaseError if code in _OF_THE_WHOLE_FILE else StorageError)(str(error))
