"""`dni restore`: puts a backup in the database's place."""

import signal
import time
from pathlib import Path

from bot import settings
from bot.cli.database_access import stopped_bot
from bot.runtime.exits import CommandError
from data import schema
from data.backups import restoring
from data.backups.folder import BackupFolder
from data.errors import StorageError


def main(file: Path) -> None:
    # Unwinding, as Ctrl-C does, removes the unfinished copy.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    chosen = settings.load()
    database, folder = chosen.database, BackupFolder(chosen.database, chosen.backup_policy)
    try:
        owners = restoring.check(file, database).owners
    except StorageError as error:
        raise CommandError(str(error)) from error
    with stopped_bot(database):
        former_owners = schema.owners(database)
        kept = restoring.restore(file, database, folder.path, time.time())
    print(f"Restored {database} from {file}.")
    if kept:
        print(f"What it replaced is kept as {kept}. Delete that when you no longer need it.")
    if owners and former_owners and set(owners).isdisjoint(former_owners):
        print(
            f"The backup belongs to Discord application {owners[0]}, not to {former_owners[0]}. "
            f"To use it with the same token as before, run `dni adopt {former_owners[0]}`."
        )
