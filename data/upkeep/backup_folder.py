"""The automatic backups of one database: their names, when one is due, and which are kept.

Backups are numbered, and only the numbers say which is older, so no setting of the clock can get a good one
deleted or an old one kept.
"""

import glob
import os
import re
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

from filelock import FileLock, Timeout

from data.errors import LockedError, StorageError
from data.upkeep import backup, inspection

DAY = 24 * 3600
DAILY, BEFORE_MIGRATION = "daily", "before-migration"
DEFAULT_KEPT = 7
# A backup must never be what fills the disk under the live database.
SPARE_BYTES = 16 * 2**20
_CLOCK_SLACK = 3600
_TIME = "%Y%m%dT%H%M%SZ"


@dataclass(frozen=True, slots=True)
class BackupPolicy:
    folder: Path | None = None  # None: `backups`, beside the database
    kept: int = DEFAULT_KEPT  # 0: none is made, and none deleted

    def folder_for(self, database: Path) -> Path:
        return self.folder or Path(os.path.realpath(database)).parent / "backups"


@dataclass(frozen=True, order=True, slots=True)
class Backup:
    number: int
    made_at: float
    reason: str
    file: Path


class BackupFolder:
    def __init__(self, database: Path, application_id: int, policy: BackupPolicy) -> None:
        self.path = policy.folder_for(database)
        self._database = database
        self._kept = policy.kept
        # With the application in the name, two bots can share a folder.
        self._prefix = f"{database.resolve().stem}-{application_id}"
        self._name = re.compile(
            rf"{re.escape(self._prefix)}-(\d{{5,}})-(\d{{8}}T\d{{6}}Z)-({DAILY}|{BEFORE_MIGRATION})\.db"
        )

    def backups(self) -> list[Backup]:
        """Oldest first. A file counts only if both its name and its header are ours."""
        with self._explained():
            files = self.path.iterdir() if self.path.exists() else ()
            return sorted(found for file in files if (found := self._recognised(file)))

    def is_due(self, now: float) -> bool:
        made = self.backups()
        return not made or not -_CLOCK_SLACK < now - made[-1].made_at < DAY

    @contextmanager
    def locked(self, patience: float) -> Iterator[None]:
        """One process at a time decides, copies and deletes."""
        with self._explained():
            self.path.mkdir(mode=0o700, parents=True, exist_ok=True)
            try:
                held = FileLock(self.path / f".{self._prefix}.lock", timeout=patience).acquire()
            except Timeout:
                raise LockedError(f"Another process is still writing a backup in {self.path}.") from None
        with held:
            yield

    def add(self, reason: str, now: float) -> Path:
        """Call it with the lock held. Old backups go only once the new one is safely there."""
        with self._explained():
            for scrap in self.path.glob(f".{glob.escape(self._prefix)}-*.db.*.partial*"):  # left by a kill
                scrap.unlink()
            if shutil.disk_usage(self.path).free < inspection.size(self._database) + SPARE_BYTES:
                raise StorageError(f"Cannot back up to {self.path}: its disk is too full.")
            made = self.backups()
            number = made[-1].number + 1 if made else 1
            time = datetime.fromtimestamp(now, UTC).strftime(_TIME)
            file = self.path / f"{self._prefix}-{number:05}-{time}-{reason}.db"
            backup.back_up(self._database, file)
            for old in self._expired():
                old.file.unlink(missing_ok=True)
        return file

    def pass_to(self, heir: "BackupFolder") -> None:
        """Rename the backups for another application, so that they still expire."""
        with self._explained():
            for each in self.backups():
                each.file.rename(self.path / each.file.name.replace(self._prefix, heir._prefix, 1))

    def _expired(self) -> set[Backup]:
        """Those with `kept` daily backups after them, or as many of their own kind."""
        made = self.backups()
        return {
            each
            for index, each in enumerate(made, start=1)
            for reason in (DAILY, each.reason)
            if sum(later.reason == reason for later in made[index:]) >= self._kept
        }

    def _recognised(self, file: Path) -> Backup | None:
        name = self._name.fullmatch(file.name)
        try:
            if not name or file.is_symlink() or not file.is_file():
                return None
            # The live database may be a backup that someone pointed the bot at, or linked.
            if (self._database.exists() and file.samefile(self._database)) or not backup.has_our_header(file):
                return None
            made_at = datetime.strptime(name[2], _TIME).replace(tzinfo=UTC).timestamp()
        except (FileNotFoundError, PermissionError, ValueError):
            return None
        return Backup(int(name[1]), made_at, name[3], file)

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise StorageError(f"Cannot use the backup folder {self.path}: {error.strerror}.") from error
