"""The checks of the database and its backups."""

import os
import shutil
from collections.abc import Iterator
from datetime import timedelta
from pathlib import Path

from babel.dates import format_timedelta

from bot.cli.doctor.findings import Finding, failed, ok, skipped, warning
from bot.config.settings import BackupSettings, RunSettings
from bot.runtime import process_lock
from data import schema
from data.errors import StorageError
from data.upkeep import backup, copies, inspection
from data.upkeep.backup_folder import DAY, BackupFolder, BackupPolicy

COMFORTABLE_BYTES = 100 * 10**6


def findings(chosen: BackupSettings, now: float) -> Iterator[Finding]:
    path = chosen.database.absolute()
    found = None
    try:
        backup.require_own_log(path)
        found = inspection.contents(path, "integrity_check")
    except StorageError as error:
        yield failed("database", str(error))
    if found:
        yield from _contents(path, found)
    yield from _writing(path)
    yield _processes(path)
    if found is None:
        folder = chosen.backup_policy.folder_for(path)
        yield skipped("backups", f"the database can be read. Automatic ones are kept in {folder}")
    else:
        yield _backups(path, found, chosen.backup_policy, now)
    owner = found.owners[0] if found and found.owners else None
    yield from (warning("copies", line) for line in copies.warnings(path, owner, chosen.backup_policy))


def _contents(path: Path, found: inspection.Contents) -> Iterator[Finding]:
    if not found.format:
        yield ok("database", f"There is none yet at {path}; the first start makes it.")
        return
    yield ok("database", f"{path} is sound ({_amount(inspection.size(path))}).")
    if found.outdated:
        yield ok("format", f"{found.format}; the next start migrates it to {len(schema.migrations())}.")
    else:
        yield ok("format", f"{found.format}, which is this version's.")


def _writing(path: Path) -> list[Finding]:
    try:
        inspection.require_writable(path)
    except StorageError as error:
        return [failed("writable", str(error)), skipped("free space", "the database is writable")]
    if inspection.is_mounted_alone(path):
        return [warning("writable", inspection.MOUNTED_ALONE), _free_space(path)]
    return [ok("writable", "This user may write the database and its folder."), _free_space(path)]


def _free_space(path: Path) -> Finding:
    try:
        inspection.require_room(path)
    except StorageError as error:
        return failed("free space", str(error))
    free = shutil.disk_usage(inspection.nearest_folder(path)).free
    if free < COMFORTABLE_BYTES + 2 * inspection.size(path):
        return warning("free space", f"Only {_amount(free)}. Free some: play stops when the disk is full.")
    return ok("free space", f"{_amount(free)}.")


def _processes(path: Path) -> Finding:
    try:
        hosted, shared = process_lock.holders(path), process_lock.is_shared(path)
    except (OSError, RuntimeError) as error:
        return failed(
            "processes", f"The locks beside the database can't be read: {error}. Correct their owner."
        )
    running = f"The bot is running, with {', '.join(hosted)}." if hosted else "The bot is not running."
    if hosted and not path.exists():
        cure = "The bot will save a rescue beside it and stop; its log says how to go on."
        return failed("processes", f"{running} Its database has been deleted or moved. {cure}")
    run = RunSettings.load_if_valid()
    if (shared or (run and run.shares_database)) and (risk := inspection.risk_of_sharing()):
        return warning("processes", f"{running} {risk}")
    return ok("processes", running)


def _backups(path: Path, found: inspection.Contents, policy: BackupPolicy, now: float) -> Finding:
    if not policy.kept:
        return warning("backups", "Automatic backups are off. Run `dni backup FILE` now and then.")
    try:
        folder = policy.folder_for(path)
        nearest = inspection.nearest_folder(folder / "backup.db")
        if not nearest.is_dir() or not os.access(nearest, os.W_OK):
            raise StorageError(f"{nearest} is not a folder that this user may write.")
        times = [
            each.made_at
            for owner in found.owners
            for each in BackupFolder(path, owner, policy).backups()[-1:]
        ]
    except (StorageError, OSError, RuntimeError) as error:
        return failed("backups", f"{error} Mend that, or choose another DNI_BACKUP_FOLDER.")
    if not found.owners:
        return ok("backups", f"Nothing to back up yet. They will be kept in {folder}.")
    cure = "A running bot makes one a day, and logs why if it can't; `dni backup FILE` makes one now."
    if not times:
        return warning("backups", f"There is no automatic backup in {folder} yet. {cure}")
    age = now - max(times)
    if age < -60:
        return warning("backups", f"The last backup in {folder} is dated in the future. Check the clock.")
    in_words = format_timedelta(timedelta(seconds=age), threshold=2, locale="en")
    line = f"The last backup is {in_words} old, in {folder}."
    return ok("backups", line) if age < 2 * DAY else warning("backups", f"{line} {cure}")


def _amount(size: int) -> str:
    return f"{size / 10**9:,.1f} GB" if size >= 10**9 else f"{size / 10**6:.1f} MB"
