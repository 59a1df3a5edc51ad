"""The checks of the database and its backups. They are the ones that a start makes."""

import os
from collections.abc import Iterator
from datetime import UTC, datetime
from pathlib import Path

from bot.cli.doctor.findings import Finding, failed, ok, skipped, warning
from bot.runtime.upkeep import Upkeep
from data import schema
from data.backups.folder import BackupFolder, BackupPolicy
from data.errors import StorageError


def findings(database: Path, policy: BackupPolicy) -> Iterator[Finding]:
    path, folder = database.absolute(), BackupFolder(database, policy)
    try:
        Upkeep(path, policy).check()
        used = schema.contents(path).format
    except StorageError as error:
        yield failed("database", str(error))
        yield skipped("backups", f"the database can be used. Automatic ones are kept in {folder.path}")
        return
    yield ok("database", f"{path} is sound." if used else f"The first start will make {path}.")
    try:
        nearest = schema.nearest_folder(folder.path / "backup.db")
        if policy.kept and not (nearest.is_dir() and os.access(nearest, os.W_OK)):
            raise StorageError(f"{nearest} is not a folder that this user may write.")
        warnings, made = list(folder.warnings()), folder.backups()
    except StorageError as error:
        yield failed("backups", f"{error} Mend that, or choose another DNI_BACKUP_FOLDER.")
        return
    if warnings:
        yield from (warning("backups", line) for line in warnings)
    elif not policy.kept:
        yield warning("backups", "Automatic backups are off. Run `dni backup FILE` now and then.")
    elif made:
        when = datetime.fromtimestamp(made[-1].made_at, UTC)
        yield ok("backups", f"The last was made on {when:%Y-%m-%d at %H:%M} UTC, in {folder.path}.")
    else:
        yield ok("backups", f"A running bot makes one a day, in {folder.path}.")
