"""The copies around a database that hold something it doesn't. The start and the doctor name them."""

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from data import schema
from data.errors import StorageError
from data.upkeep import backup, inspection
from data.upkeep.backup_folder import BackupFolder, BackupPolicy, is_automatic

_SET_ASIDE = re.compile(r"(?P<database>.+)\.(?P<kind>rescued|replaced)(-[-\dTZ]+)?")


def warnings(database: Path, application_id: int | None, policy: BackupPolicy) -> Iterator[str]:
    """A line for each, with what to do. Pass no application if the database can't say whose it is."""
    for file, always_because in _copies(Path(os.path.realpath(database)), application_id, policy):
        try:
            missing = inspection.games_missing(file, database)
        except StorageError as error:
            yield f"{file} can't be compared with the database: {error}."
            continue
        facts = [always_because] if always_because else []
        if missing:
            games = "1 game" if missing == 1 else f"{missing} games"
            facts.append(f"holds {games} that the database lacks, wholly or in part")
        if facts:
            yield (
                f"{file} {', and '.join(facts)}. It stays until you delete it. "
                f"To go on with it instead, stop the bot and run `dni restore {file}`."
            )


def _copies(database: Path, application_id: int | None, policy: BackupPolicy) -> Iterator[tuple[Path, str]]:
    """Each copy, and any reason to warn of it even if no game is missing: it may hold people's practice."""
    folder = BackupFolder(database, application_id, policy)
    for file in _files_in(database.parent, folder.path):
        set_aside = _SET_ASIDE.fullmatch(file.name)
        if set_aside and file.with_name(set_aside["database"]) == database:
            yield file, "was rescued from a lost database" if set_aside["kind"] == "rescued" else ""
        elif not set_aside and _is_made_by_hand(file, database, application_id):
            yield file, ""
    with suppress(StorageError):  # the check of the backups reports a bad folder
        yield from ((each.file, "") for each in folder.backups())
        yield from ((each.file, "is a backup of an earlier database") for each in folder.left_behind())


def _files_in(*folders: Path) -> list[Path]:
    files: set[Path] = set()
    for folder in folders:
        with suppress(OSError):
            files |= {file for file in Path(os.path.realpath(folder)).iterdir() if file.is_file()}
    return sorted(files)


def _is_made_by_hand(file: Path, database: Path, application_id: int | None) -> bool:
    if file.name.startswith(".") or file.name.endswith(schema.SIDE_FILES) or is_automatic(file):
        return False
    try:
        if (database.exists() and file.samefile(database)) or not backup.is_backup(file):
            return False
    except OSError:
        return False
    return application_id is None or application_id in (inspection.owners(file) or ())
