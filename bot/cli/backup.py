"""`dni backup`: a copy of the database."""

import signal
from pathlib import Path

from bot import settings
from bot.runtime.exits import CommandError
from data.backups.copies import back_up, require_own_log
from data.errors import StorageError


def main(file: Path) -> None:
    # Unwinding, as Ctrl-C does, removes the unfinished copy.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    database = settings.load().database
    try:
        require_own_log(database)
        kept = back_up(database, file)
    except StorageError as error:
        raise CommandError(str(error)) from error
    print(f"Copied {database} to {file}.")
    if kept:
        print(f"The earlier file is not a backup of this database, so it is kept as {kept}.")
