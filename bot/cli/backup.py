"""`dni backup`: a copy of the database."""

import signal
from pathlib import Path

from bot.config.settings import StorageSettings
from bot.runtime.exits import CommandError
from data.errors import StorageError
from data.upkeep.backup import back_up, require_own_log


def main(file: Path) -> None:
    # Unwinding, as Ctrl-C does, removes the unfinished copy.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    database = StorageSettings.load().database
    try:
        require_own_log(database)
        kept = back_up(database, file)
    except StorageError as error:
        raise CommandError(str(error)) from error
    print(f"Copied {database} to {file}.")
    if kept:
        print(f"The earlier file may hold what the database lacks, so it is kept as {kept}.")
