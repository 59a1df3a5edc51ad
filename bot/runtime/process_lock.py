"""Keeps two processes from hosting the same servers out of one database.

A process holds an operating-system lock on one file for each of its shards, in a folder beside the
database. The system drops the locks when the process ends, however it ends.
"""

import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from data.errors import LockedError
from data.open_files import inode_of

_AUTOMATIC = "all shards"
_SUFFIX = ".held"
_SHARING_SUFFIX = ".sharing"
_QUEUE_SECONDS = 10


class AlreadyRunningError(LockedError):
    """The program that has the database is another bot."""


def folder(database: Path) -> Path:
    real = database.resolve()
    return real.with_name(f"{real.name}.locks")


@contextmanager
def hold(
    database: Path, shard_count: int | None, shard_ids: Sequence[int] | None
) -> Iterator[Callable[[], None]]:
    """Claim the shards, or raise `AlreadyRunningError` if a live process may serve any of their servers.

    A deleted lock keeps nobody out, so call what this yields now and then. It makes the claim again if need
    be, and raises in the same way if another process was quicker.
    """
    with ExitStack() as held:
        claimed = _claim(database, shard_count, shard_ids, held)

        def renew() -> None:
            nonlocal claimed
            with suppress(OSError):
                if any(inode_of(name) != was for name, was in claimed.items()) and database.exists():
                    held.close()
                    claimed = _claim(database, shard_count, shard_ids, held)

        yield renew


def _claim(
    database: Path, shard_count: int | None, shard_ids: Sequence[int] | None, held: ExitStack
) -> dict[str, tuple[int, int] | None]:
    locks = folder(database)
    locks.mkdir(parents=True, exist_ok=True)
    if shard_count is None:
        ours = {_AUTOMATIC}
    else:
        ours = {f"shard {shard} of {shard_count}" for shard in shard_ids or range(shard_count)}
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
        names = [f"{locks / claim}{_SUFFIX}" for claim in ours]
        if shard_count and len(ours) < shard_count:
            names.append(f"{locks / min(ours)}{_SHARING_SUFFIX}")
        for name in names:
            held.enter_context(FileLock(name, timeout=_QUEUE_SECONDS))  # the doctor may be looking at it
        return {name: inode_of(name) for name in names}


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
