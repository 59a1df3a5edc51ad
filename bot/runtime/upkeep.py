"""Looks after the database file: checks it before the bot trusts it, migrates it, and keeps its backups."""

import logging
import threading
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

from bot.runtime.version import version
from data import schema
from data.errors import LockedError, StorageError
from data.queries import games, registrations
from data.upkeep import backup, copies, inspection
from data.upkeep.backup_folder import BEFORE_MIGRATION, DAILY, BackupFolder, BackupPolicy

TICK_SECONDS = 1.0
LOOK_SECONDS = 60.0
RETRY_SECONDS = 3600.0
QUEUE_SECONDS = 120  # for another process's backup and migration
STOP_SECONDS = 5

log = logging.getLogger(__name__)


class Upkeep:
    """Every method blocks. Daily backups have a thread of their own, so a slow disk holds up no turn."""

    def __init__(self, database: Path, policy: BackupPolicy | None = None) -> None:
        self._database = database
        self._policy = policy or BackupPolicy()
        self._checked = False
        self._stopping = threading.Event()
        self._thread: threading.Thread | None = None

    def check(self) -> None:
        """Raise `StorageError` unless the bot can play on this file. Changes nothing."""
        if not self._checked:  # it reads the whole file
            if problem := inspection.sqlite_too_old():
                raise StorageError(problem)
            inspection.require_writable(self._database)
            inspection.require_room(self._database)
            backup.require_own_log(self._database)
            inspection.contents(self._database, "quick_check")
            self._checked = True

    def start(self, application_id: int, now: Callable[[], float] = time.time) -> None:
        """Make the database ready for this application, or raise `StorageError` with nothing changed."""
        self.check()
        found = inspection.contents(self._database)
        registrations.require_owner(found.owners, application_id)
        folder = BackupFolder(self._database, application_id, self._policy)
        saved = self._migrate_after_backup(folder, now) if found.outdated and self._policy.kept else None
        self._prepare(now)
        self._announce(found, application_id, saved)
        backup.clear_partial_copies(self._database.resolve().parent, self._database.resolve().name)
        folder.clear_partial_copies()
        if self._policy.kept and not self._stopping.is_set():
            # A new database has nothing to lose yet.
            pause = 0 if found.owners else LOOK_SECONDS
            self._thread = threading.Thread(
                target=self._watch, args=(folder, pause), name="backups", daemon=True
            )
            self._thread.start()

    def stop(self) -> None:
        self._stopping.set()
        if self._thread:
            self._thread.join(STOP_SECONDS)

    def _announce(self, found: inspection.Contents, application_id: int, saved: Path | None) -> None:
        kind = "database" if found.owners else "new database"
        log.info("Dni Tygodnia %s, with the %s %s", version(), kind, self._database.absolute())
        if found.outdated:
            undo = f"; it was backed up to {saved}" if saved else ""
            log.info("migrated the database from format %d%s", found.format, undo)
        for line in copies.warnings(self._database, application_id, self._policy):
            log.warning("%s", line)

    def _prepare(self, now: Callable[[], float]) -> None:
        schema.prepare(self._database, if_restored=partial(games.show_all_again, now=now()))

    def _migrate_after_backup(self, folder: BackupFolder, now: Callable[[], float]) -> Path | None:
        saved = None
        try:
            with folder.locked(QUEUE_SECONDS):
                # Another process may have been first in the queue.
                if inspection.contents(self._database).outdated:
                    saved = folder.add(BEFORE_MIGRATION, time.time())
                    self._prepare(now)
        except StorageError as error:
            if saved or isinstance(error, LockedError):
                raise
            raise StorageError(
                f"{error} The database is not migrated without a backup. Mend that, choose another "
                "DNI_BACKUP_FOLDER, or set DNI_BACKUPS=off."
            ) from error
        return saved

    def _watch(self, folder: BackupFolder, pause: float) -> None:
        # By the calendar, in short waits: one long wait would not count the time that the machine slept.
        looked_at = time.time()
        while not self._stopping.wait(min(pause, TICK_SECONDS)):
            if abs(time.time() - looked_at) < pause:
                continue
            looked_at, pause = time.time(), LOOK_SECONDS
            try:
                back_up_if_due(folder, looked_at)
            except StorageError as error:
                log.error("The daily backup failed, and will be tried again in an hour. %s", error)
                pause = RETRY_SECONDS


def back_up_if_due(folder: BackupFolder, moment: float) -> None:
    if not folder.is_due(moment):
        return
    try:
        with folder.locked(patience=0):
            if folder.is_due(moment):
                log.info("backed up the database to %s", folder.add(DAILY, moment))
    except LockedError:
        log.debug("another process is busy with the backups")
