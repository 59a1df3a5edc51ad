"""The automatic backups of one database: their names, when one is due, and which are kept.

Backups are numbered, and only the numbers say which is older, so no setting of the clock can get a good one
deleted or an old one kept. A name also says whose backup it is: it has a hash of the database's path, and
the identity that tells the database from an earlier one at that path. Versions up to 1.1 wrote neither.
"""

import hashlib
import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

from filelock import FileLock, Timeout

from data import schema
from data.errors import LockedError, StorageError
from data.upkeep import backup, inspection

DAY = 24 * 3600
DAILY, BEFORE_MIGRATION = "daily", "before-migration"
DEFAULT_KEPT = 7
_CLOCK_SLACK = 3600
_TIME = "%Y%m%dT%H%M%SZ"
_NAME = re.compile(
    r"(?P<stem>.+)-(?P<application>\d+)-(?P<number>\d{5,})-(?P<time>\d{8}T\d{6}Z)"
    rf"(-(?P<path_hash>[0-9a-f]{{6}})(?P<identity>[0-9a-f]*))?-(?P<reason>{DAILY}|{BEFORE_MIGRATION})\.db"
)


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
    path_hash: str
    identity: str


def is_automatic(file: Path) -> bool:
    return bool(_NAME.fullmatch(file.name))


class BackupFolder:
    def __init__(self, database: Path, application_id: int | None, policy: BackupPolicy) -> None:
        """With no application, it only lists the backups, those of every application."""
        self.path = policy.folder_for(database)
        self._database = Path(os.path.realpath(database))
        self._application_id = application_id
        self._kept = policy.kept
        self._prefix = f"{self._database.stem}-{application_id}"
        # A database that moves together with its backups still knows them.
        beside = Path(os.path.realpath(self.path)).parent == self._database.parent
        path = os.fsencode(self._database.name if beside else self._database)
        self._path_hash = hashlib.sha256(path).hexdigest()[:6]

    def backups(self) -> list[Backup]:
        """Oldest first. A file counts only if both its name and its header are ours."""
        ours = ("", self._identity())
        return [each for each in self._listed() if each.identity in ours]

    def left_behind(self) -> list[Backup]:
        """Those of an earlier database at this path, which are never deleted."""
        return sorted(set(self._listed()).difference(self.backups()))

    def is_due(self, now: float) -> bool:
        made = [each for each in self.backups() if each.path_hash]  # the rest may be another database's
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
            self.clear_partial_copies()
            if not schema.has_room(self.path, inspection.size(self._database) + inspection.SPARE_BYTES):
                raise StorageError(f"Cannot back up to {self.path}: its disk is too full.")
            made = self._listed()
            number = made[-1].number + 1 if made else 1
            time = datetime.fromtimestamp(now, UTC).strftime(_TIME)
            whose = f"{self._path_hash}{self._identity()}"
            file = self.path / f"{self._prefix}-{number:05}-{time}-{whose}-{reason}.db"
            backup.back_up(self._database, file)
            for old in self._expired():
                if backup.supersedes(file, old.file):
                    old.file.unlink(missing_ok=True)
        return file

    def clear_partial_copies(self) -> None:
        backup.clear_partial_copies(self.path, self._prefix)

    def pass_to(self, heir: "BackupFolder") -> None:
        """Rename the backups for another application, so that they still expire."""
        with self._explained():
            for each in self._listed():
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

    def _identity(self) -> str:
        return inspection.contents(self._database).identity

    def _listed(self) -> list[Backup]:
        with self._explained():
            files = self.path.iterdir() if self.path.exists() else ()
            return sorted(found for file in files if (found := self._recognised(file)))

    def _recognised(self, file: Path) -> Backup | None:
        name = _NAME.fullmatch(file.name)
        if (
            not name
            or name["stem"] != self._database.stem
            or name["path_hash"] not in (None, self._path_hash)
        ):
            return None
        if self._application_id not in (None, int(name["application"])):
            return None
        try:
            if file.is_symlink() or not file.is_file():
                return None
            # The live database may be a backup that someone pointed the bot at, or linked.
            if (self._database.exists() and file.samefile(self._database)) or not backup.has_our_header(file):
                return None
            made_at = datetime.strptime(name["time"], _TIME).replace(tzinfo=UTC).timestamp()
        except (FileNotFoundError, PermissionError, ValueError):
            return None
        path_hash, identity = name["path_hash"] or "", name["identity"] or ""
        return Backup(int(name["number"]), made_at, name["reason"], file, path_hash, identity)

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise StorageError(f"Cannot use the backup folder {self.path}: {error.strerror}.") from error
