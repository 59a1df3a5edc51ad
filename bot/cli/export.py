"""`dni export`: the record of every begun game."""

import sqlite3
import sys

from bot import settings
from bot.cli.output import print_records
from bot.runtime.exits import CommandError
from data import schema
from data.backups import copies
from data.errors import StorageError
from data.queries import archive


def main() -> None:
    database = settings.load().database
    if not database.exists():
        print(f"dni export: No games yet: there is no database at {database}.", file=sys.stderr)
        return
    try:
        copies.require_own_log(database)
        with schema.read_as_current(database) as connection:
            print_records(archive.records(connection), archive.count(connection))
    except StorageError as error:
        raise CommandError(str(error)) from error
    except sqlite3.Error as error:
        raise CommandError(f"{database} cannot be read: {error}.") from error
    except ValueError as error:
        raise CommandError(str(schema.damaged(database, f"a game cannot be read: {error}"))) from error
