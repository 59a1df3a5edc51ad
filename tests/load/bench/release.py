"""The code of release 1.0.0, taken from the repository's history to be measured beside today's."""

import subprocess

from tests.support.loopback.process import ROOT

COMMIT = "8f11b82"


class NoHistoryError(Exception):
    pass


def unpacked(folder):
    try:
        archive = subprocess.run(["git", "archive", COMMIT], cwd=ROOT, capture_output=True, check=True)
    except (OSError, subprocess.CalledProcessError):
        raise NoHistoryError(f"it needs git and a clone whose history has commit {COMMIT}") from None
    folder.mkdir()
    subprocess.run(["tar", "-x"], cwd=folder, input=archive.stdout, check=True)
    return folder
