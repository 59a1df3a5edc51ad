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
from data.backups import copies
from data.errors import LockedError, StorageError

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


@dataclass(frozen=True, order=True, slots=True)
class Backup:
    number: int
    made_at: float
    reason: str
    file: Path
    ours: bool  # and not of an earlier database at this path, whose backups are never deleted


class BackupFolder:
    def __init__(self, database: Path, policy: BackupPolicy) -> None:
        self._database = Path(os.path.realpath(database))
        self.path = policy.folder or self._database.parent / "backups"
        self.kept = policy.kept
        # A database that moves together with its backups still knows them.
        beside = Path(os.path.realpath(self.path)).parent == self._database.parent
        path = os.fsencode(self._database.name if beside else self._database)
        self._path_hash = hashlib.sha256(path).hexdigest()[:6]
        # The names of the latest backups. It lies beside the database, so it stays if their disk is away.
        self._expected = Path(f"{self._database}.backups")

    def backups(self) -> list[Backup]:
        """Oldest first."""
        return [each for each in self._listed() if each.ours]

    def is_due(self, now: float) -> bool:
        made = self.backups()
        return not made or not -_CLOCK_SLACK < now - made[-1].made_at < DAY

    def warnings(self) -> Iterator[str]:
        """What the host should know of the copies around the database. The start and the doctor say it."""
        for file in copies.rescues(self._database):
            yield f"{file} was rescued from a lost database. Run `dni restore {file}`, or else delete it."
        if earlier := [each.file for each in self._listed() if not each.ours]:
            yield (
                f"{self.path} has backups of an earlier database, which stay until you delete them. "
                f"To go on with the last of them, stop the bot and run `dni restore {earlier[-1]}`."
            )
        missing = [name for name in self._expected_names() if name and not (self.path / name).exists()]
        if self.kept and missing:
            yield (
                f"Earlier backups are missing from {self.path}, such as {missing[-1]}. "
                "Unless you moved or deleted them, check that their disk is mounted."
            )

    @contextmanager
    def locked(self, patience: float) -> Iterator[None]:
        """One process at a time decides, copies and deletes."""
        with self._explained():
            self.path.mkdir(mode=0o700, parents=True, exist_ok=True)
            try:
                held = FileLock(self.path / f".{self._path_hash}.lock", timeout=patience).acquire()
            except Timeout:
                raise LockedError(f"Another process is still writing a backup in {self.path}.") from None
        with held:
            yield

    def add(self, reason: str, now: float) -> Path:
        """Call it with the lock held. Old backups go only once the new one is safely there."""
        with self._explained():
            if not schema.has_room(self.path, schema.size(self._database)):
                raise StorageError(f"Cannot back up to {self.path}: its disk is too full.")
            found = schema.contents(self._database)
            number = max((each.number for each in self._listed()), default=0) + 1
            time = datetime.fromtimestamp(now, UTC).strftime(_TIME)
            name = f"{self._database.stem}-{max(found.owners, default=0)}-{number:05}-{time}"
            file = self.path / f"{name}-{self._path_hash}{found.identities[0]}-{reason}.db"
            copies.back_up(self._database, file)
            expired = self._expired()
            # An expired one leaves an empty line. A missing one is named for a week, however few are kept.
            expected = ["" if self.path / name in expired else name for name in self._expected_names()]
            latest = [*expected, file.name][-max(self.kept, DEFAULT_KEPT) :]
            self._expected.write_text("\n".join(latest), encoding="utf-8")
            for old in expired:
                old.unlink(missing_ok=True)
        return file

    def _expired(self) -> set[Path]:
        """Those with `kept` daily backups after them, or as many of their own kind."""
        made = self.backups()
        return {
            each.file
            for index, each in enumerate(made, start=1)
            for reason in (DAILY, each.reason)
            if sum(later.reason == reason for later in made[index:]) >= self.kept
        }

    def _expected_names(self) -> list[str]:
        with self._explained():
            return (
                self._expected.read_text("utf-8", "replace").splitlines() if self._expected.exists() else []
            )

    def _listed(self) -> list[Backup]:
        """The backups of every database that has had this path."""
        found = schema.contents(self._database)
        listed = []
        with self._explained():
            for file in self.path.iterdir() if self.path.is_dir() else ():
                name = _NAME.fullmatch(file.name)
                if not name or name["stem"] != self._database.stem or not file.is_file():
                    continue
                same_owner = not found.owners or int(name["application"]) in found.owners
                if name["path_hash"] == self._path_hash or (not name["path_hash"] and same_owner):
                    made_at = datetime.strptime(name["time"], _TIME).replace(tzinfo=UTC).timestamp()
                    ours = found.format > 0 and (name["identity"] or "") in found.identities
                    listed.append(Backup(int(name["number"]), made_at, name["reason"], file, ours))
        return sorted(listed)

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise StorageError(f"Cannot use the backup folder {self.path}: {error.strerror}.") from error
