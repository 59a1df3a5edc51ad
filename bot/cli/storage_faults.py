"""How the commands that need the database end when they can't have it."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from bot.runtime.exits import CommandError, Exit
from bot.runtime.process_lock import AlreadyRunningError
from data.errors import StorageError
from data.schema import LockedError


@contextmanager
def storage_faults(database: Path) -> Iterator[None]:
    try:
        yield
    except AlreadyRunningError as error:
        raise CommandError(str(error), Exit.TRY_AGAIN) from error
    except StorageError as error:
        raise ending_for(error) from error
    except (OSError, RuntimeError) as error:  # before Python 3.13, a loop of symlinks is a RuntimeError
        raise CommandError(f"DNI_DATABASE {database} cannot be used: {error}.", Exit.NEEDS_FIXING) from error


def ending_for(error: StorageError) -> CommandError:
    return CommandError(str(error), Exit.TRY_AGAIN if isinstance(error, LockedError) else Exit.NEEDS_FIXING)
