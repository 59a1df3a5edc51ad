"""Keeps two processes from hosting the same servers out of one database.

A process holds an operating-system lock on one file for each of its shards, in a folder beside the
database. The system drops the locks when the process ends, however it ends.
"""

import sys
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

_AUTOMATIC = "all shards"
_SUFFIX = ".held"
_SHARING_SUFFIX = ".sharing"
_QUEUE_SECONDS = 10


class AlreadyRunningError(Exception):
    pass


def folder(database: Path) -> Path:
    real = database.resolve()
    return real.with_name(f"{real.name}.locks")


@contextmanager
def hold(database: Path, shard_count: int | None, shard_ids: Sequence[int] | None) -> Iterator[None]:
    """Claim the shards, or raise `AlreadyRunningError` if a live process may serve any of their servers."""
    locks = folder(database)
    locks.mkdir(parents=True, exist_ok=True)
    if shard_count is None:
        ours = {_AUTOMATIC}
    else:
        ours = {f"shard {shard} of {shard_count}" for shard in shard_ids or range(shard_count)}
    with ExitStack() as held:
        # One process at a time looks and claims, so that two starting together cannot both get in.
        with FileLock(locks / "queue", timeout=_QUEUE_SECONDS):
            for file in sorted(locks.glob(f"*{_SUFFIX}")):
                # Another shard count divides the servers differently, so every one of its shards overlaps.
                disjoint = file.stem.endswith(f" of {shard_count}") and file.stem not in ours
                if not disjoint and _is_held(file):
                    raise AlreadyRunningError(
                        f"Another process is hosting {file.stem} from {database}. Stop it first, or give "
                        "both the same DNI_SHARD_COUNT and different DNI_SHARD_IDS."
                    )
            for claim in ours:
                held.enter_context(FileLock(locks / f"{claim}{_SUFFIX}", timeout=0))
            if shard_count and len(ours) < shard_count:
                held.enter_context(FileLock(locks / f"{min(ours)}{_SHARING_SUFFIX}", timeout=_QUEUE_SECONDS))
        yield


def holders(database: Path) -> list[str]:
    """The shards that live processes are hosting. Looking makes and changes no file."""
    return [file.stem for file in sorted(folder(database).glob(f"*{_SUFFIX}")) if _is_held(file)]


def is_shared(database: Path) -> bool:
    """Whether a live process hosts only some of the shards, and so leaves the rest to others."""
    return any(_is_held(file) for file in folder(database).glob(f"*{_SHARING_SUFFIX}"))


def _is_held(file: Path) -> bool:
    if sys.platform == "win32":
        try:
            with FileLock(file, timeout=0):
                return False
        except Timeout:
            return True
    import fcntl

    # FileLock would write to the file. It locks with `flock`, which a reader can test.
    try:
        with file.open("rb") as opened:
            fcntl.flock(opened, fcntl.LOCK_SH | fcntl.LOCK_NB)
    except BlockingIOError:
        return True
    except FileNotFoundError:
        pass
    return False
