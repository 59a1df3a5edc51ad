"""Looks after the database file: checks it before the bot trusts it, migrates it, and keeps its backups."""

import logging
import threading
import time
from collections.abc import Callable
from contextlib import ExitStack, suppress
from pathlib import Path

from bot.runtime.version import version
from data import schema
from data.backups import copies, restoring
from data.backups.folder import BEFORE_MIGRATION, DAILY, BackupFolder, BackupPolicy
from data.errors import LockedError, StorageError
from data.queries import registrations

LOOK_SECONDS = 60.0
RETRY_SECONDS = 3600.0
QUEUE_SECONDS = 120  # for another process's backup and migration
STOP_SECONDS = 5

log = logging.getLogger(__name__)


class Upkeep:
    """Every method blocks. Daily backups have a thread of their own, so a slow disk holds up no turn."""

    def __init__(self, database: Path, policy: BackupPolicy | None = None) -> None:
        self._database = database
        self._folder = BackupFolder(database, policy or BackupPolicy())
        self._checked = False
        self._stopping = threading.Event()
        self._thread: threading.Thread | None = None

    def check(self) -> None:
        """Raise `StorageError` unless the bot can play on this file. Changes nothing."""
        if not self._checked:  # it reads the whole file
            schema.require_usable_place(self._database)
            if self._database.exists():
                copies.require_whole(self._database)
            self._checked = True

    def start(self, application_id: int, now: Callable[[], float] = time.time) -> None:
        """Make the database ready for this application, or raise `StorageError`."""
        self.check()
        self._application_id = application_id
        found = schema.contents(self._database)
        registrations.require_owner(found.owners, application_id)
        if found.outdated and self._folder.kept:
            self._migrate_after_backup()
        schema.migrate(self._database)
        try:
            erasures = restoring.noted_erasures(self._folder.path, [application_id])
        except OSError as error:
            raise StorageError(f"Can't read the list of erasures beside the backups: {error}.") from error
        restoring.catch_up(self._database, erasures, now())
        schema.prepare(self._database)
        self.note_erasures()
        kind = "database" if found.owners else "new database"
        log.info("Dni Tygodnia %s, with the %s %s", version(), kind, self._database.absolute())
        self._warn()
        if self._folder.kept:
            pause = 0 if found.owners else LOOK_SECONDS  # a new database has nothing to lose yet
            self._thread = threading.Thread(target=self._watch, args=(pause,), name="backups", daemon=True)
            self._thread.start()

    def stop(self) -> None:
        self._stopping.set()
        if self._thread:
            self._thread.join(STOP_SECONDS)

    def note_erasures(self) -> None:
        """Copy the database's list of erasures to the backups' folder. Each start and backup does it too."""
        try:
            erasures = restoring.erasures_in(self._database)
            restoring.note_erasures(self._folder.path, self._application_id, erasures)
        except (OSError, StorageError) as error:
            log.error("An erasure is not yet noted beside the backups: %s", error)

    def _warn(self) -> None:
        with suppress(StorageError):  # the daily backup reports a bad folder
            for line in self._folder.warnings():
                log.warning("%s", line)

    def _migrate_after_backup(self) -> None:
        with ExitStack() as stack:
            try:
                stack.enter_context(self._folder.locked(QUEUE_SECONDS))
                if schema.contents(self._database).outdated:  # another process may have been first
                    log.info("migrating, after backup %s", self._folder.add(BEFORE_MIGRATION, time.time()))
            except StorageError as error:
                raise type(error)(
                    f"{error} The database is not migrated without a backup. Mend that, choose another "
                    "DNI_BACKUP_FOLDER, or set DNI_BACKUPS=off."
                ) from error
            schema.migrate(self._database)

    def _watch(self, pause: float) -> None:
        while not self._stopping.wait(pause):
            pause = LOOK_SECONDS
            try:
                if back_up_if_due(self._folder, time.time()):
                    self.note_erasures()
                    self._warn()
            except StorageError as error:
                log.error("The daily backup failed, and will be tried again in an hour. %s", error)
                pause = RETRY_SECONDS


def back_up_if_due(folder: BackupFolder, moment: float) -> bool:
    if folder.is_due(moment):
        with suppress(LockedError), folder.locked(patience=0):  # another process is making it
            if folder.is_due(moment):
                log.info("backed up the database to %s", folder.add(DAILY, moment))
                return True
    return False
