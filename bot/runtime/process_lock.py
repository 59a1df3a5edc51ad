"""Keeps two processes from hosting the same servers out of one database.

A process locks one file for each of its shards. The system drops the locks when it ends, however it ends.
"""

import os
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from data.errors import LockedError

_QUEUE_SECONDS = 10


def folder(database: Path) -> Path:
    return Path(f"{os.path.realpath(database)}.locks")


@contextmanager
def hold(database: Path, shard_count: int | None, shard_ids: Sequence[int] | None) -> Iterator[None]:
    """Claim the shards, or raise `LockedError` if a live process may serve any of their servers."""
    locks = folder(database)
    locks.mkdir(parents=True, exist_ok=True)
    ours = [f"shard {n} of {shard_count}" for n in shard_ids or range(shard_count or 0)] or ["all shards"]
    with ExitStack() as held:
        # One process at a time looks and claims, so that two starting together cannot both get in.
        with FileLock(locks / "queue", timeout=_QUEUE_SECONDS):
            # Another shard count divides the servers differently, so every one of its shards overlaps.
            rivals = [file for file in locks.glob("*.held") if not file.stem.endswith(f" of {shard_count}")]
            try:
                for file in rivals:
                    with FileLock(file, timeout=0):
                        pass
                for name in set(ours):
                    held.enter_context(FileLock(locks / f"{name}.held", timeout=0))
            except Timeout as error:
                raise LockedError(
                    f"Another process is hosting {Path(error.lock_file).stem} from {database}. Stop it "
                    "first, or give both the same DNI_SHARD_COUNT and different DNI_SHARD_IDS."
                ) from None
        yield
