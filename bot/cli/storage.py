"""The commands that work on the database's file: `dni export`, `backup`, `restore` and `adopt`."""

import os
import signal
import sqlite3
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

from bot import settings
from bot.cli.output import print_records
from bot.runtime import process_lock
from bot.runtime.exits import CommandError, Exit
from data import schema
from data.backups import copies, restoring
from data.backups.folder import BackupFolder
from data.errors import LockedError, StorageError
from data.queries import archive, registrations


def export() -> None:
    database = settings.load(settings.STORAGE).database
    if not database.exists():
        print(f"dni export: No games yet: there is no database at {database}.", file=sys.stderr)
        return
    with storage_faults(Exit.FAILED):
        copies.require_own_log(database)
        try:
            with schema.read_as_current(database) as connection:
                print_records(archive.records(connection), archive.count(connection))
        except (sqlite3.Error, ValueError) as error:
            raise schema.damaged(database, f"a game cannot be read: {error}") from error


def backup(file: Path) -> None:
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # unwinding removes the unfinished copy
    database = settings.load(settings.STORAGE).database
    with storage_faults(Exit.FAILED):
        copies.require_own_log(database)
        kept = copies.back_up(database, file)
    print(f"Copied {database} to {file}.")
    if kept:
        print(f"The earlier file is not a backup of this database, so it is kept as {kept}.")


def restore(file: Path) -> None:
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # unwinding removes the unfinished copy
    chosen = settings.load(settings.STORAGE)
    database, backups = chosen.database, BackupFolder(chosen.database, chosen.backup_policy).path
    with storage_faults(Exit.FAILED), ExitStack() as stack:
        # Reading a copy that has a log makes SQLite leave an index of that log beside it.
        if not os.path.lexists(index := f"{file}-shm") and os.access(file.parent, os.W_OK):
            stack.callback(Path(index).unlink, missing_ok=True)
        owners = restoring.check(file, database).owners
        stack.enter_context(_stopped_bot(database))
        former_owners = schema.owners(database)
        kept = restoring.restore(file, database, backups, time.time())
    print(f"Restored {database} from {file}.")
    if kept:
        print(f"What it replaced is kept as {kept}. Delete that when you no longer need it.")
    if owners and former_owners and set(owners).isdisjoint(former_owners):
        print(
            f"The backup belongs to Discord application {owners[0]}, not to {former_owners[0]}. "
            f"To use it with the same token as before, run `dni adopt {former_owners[0]}`."
        )


def adopt(application_id: int) -> None:
    import discord  # slow to load, and no other command here needs it

    from bot.discord_api import permissions

    chosen = settings.load(settings.STORAGE)
    database, backups = chosen.database, BackupFolder(chosen.database, chosen.backup_policy).path
    if not database.exists():
        raise CommandError(f"There is no database at {database}. Check DNI_DATABASE.")
    with _stopped_bot(database):
        copies.require_whole(database)
        if not (found := schema.contents(database)).format:
            raise CommandError(f"{database} is empty: it will belong to the first application that uses it.")
        restoring.require_closed(database)
        if erasures := restoring.noted_erasures(backups, found.owners):
            restoring.give_to_owner(restoring.note_erasures(backups, application_id, erasures), database)
        with closing(sqlite3.connect(database)) as connection, connection:
            registrations.adopt(connection, application_id)
    print(f"{database} belongs to application {application_id}.")
    print("Before you start the bot, add it to every server that the old one was in, or its games there end:")
    print(discord.utils.oauth_url(application_id, permissions=permissions.INVITED))


@contextmanager
def storage_faults(code: Exit = Exit.NEEDS_FIXING) -> Iterator[None]:
    """Ends the command with the fault's own line. A lock may pass, so that is worth another try."""
    try:
        yield
    except StorageError as error:
        raise CommandError(str(error), Exit.TRY_AGAIN if isinstance(error, LockedError) else code) from error


@contextmanager
def _stopped_bot(database: Path) -> Iterator[None]:
    """Refuses while any process hosts from the database, and lets none start until the end."""
    with storage_faults(), schema.explained(database), ExitStack() as stack:
        try:
            stack.enter_context(process_lock.hold(database, shard_count=None, shard_ids=None))
        except LockedError:
            raise LockedError(
                f"The bot is running on {database}. Stop it first; nothing was changed."
            ) from None
        locks = process_lock.folder(database)
        for made in (locks, *locks.iterdir()):
            restoring.give_to_owner(made, database)
        yield
