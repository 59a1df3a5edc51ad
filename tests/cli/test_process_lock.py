import subprocess
import sys
from pathlib import Path

import pytest

from bot.runtime.process_lock import hold
from data.errors import LockedError
from tests.support.shell import environment

DATABASE = Path("real/dni.db")
AUTOMATIC = (None, None)
HOLDER = """
import pathlib, sys
from bot.runtime import process_lock
input()
try:
    with process_lock.hold(pathlib.Path("real/dni.db"), int(sys.argv[1]), None):
        print("held", flush=True)
        input()
except process_lock.LockedError:
    print("refused")
"""


def is_free(database, shards):
    try:
        with hold(database, *shards):
            return True
    except LockedError:
        return False


@pytest.mark.parametrize(
    ("one", "other", "allowed"),
    [
        (AUTOMATIC, AUTOMATIC, False),
        (AUTOMATIC, (2, [1]), False),
        ((2, [0]), (2, [0]), False),
        ((4, [0, 1]), (4, [1, 2]), False),
        ((2, None), (2, [1]), False),
        ((2, [0]), (4, [3]), False),
        ((2, [0]), (12, [1]), False),
        ((2, [0]), (2, [1]), True),
        ((12, [1, 2]), (12, [11, 0]), True),
    ],
)
def test_only_disjoint_shards_of_one_count_run_together(one, other, allowed):
    for first, second in ((one, other), (other, one)):
        with hold(DATABASE, *first):
            assert is_free(DATABASE, second) is allowed
            assert not is_free(DATABASE, first), "looking at a lock must not release it"
        assert is_free(DATABASE, second)


def test_another_name_for_the_same_database_is_no_way_round():
    with hold(DATABASE, *AUTOMATIC):
        Path("folder").symlink_to("real")
        Path("link.db").symlink_to(DATABASE)
        for name in ("folder/dni.db", "link.db", "real/../real/dni.db", DATABASE.absolute()):
            assert not is_free(Path(name), AUTOMATIC)
        assert is_free(Path("real/other.db"), AUTOMATIC)


def test_of_processes_starting_together_one_gets_in_and_killing_it_frees_the_lock():
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True, "env": environment()}
    rivals = [subprocess.Popen([sys.executable, "-c", HOLDER, count], **pipes) for count in "1223"]
    try:
        for rival in rivals:
            print(file=rival.stdin, flush=True)
        assert sorted(rival.stdout.readline().strip() for rival in rivals) == ["held", *["refused"] * 3]
        assert not is_free(DATABASE, AUTOMATIC)
    finally:
        for rival in rivals:
            rival.kill()
            rival.communicate()
    assert is_free(DATABASE, AUTOMATIC)
