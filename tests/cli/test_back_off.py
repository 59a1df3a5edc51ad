from configparser import ConfigParser
from pathlib import Path

import pytest

from bot.cli.run.back_off import Logins
from bot.runtime.exits import Exit
from tests.support.shell import ROOT

DAY = 86_400
NOW = 1_800_000_000


def login_times(uptimes, shards=1):
    """When a process logs in, if it crashes after each of these uptimes and is restarted at once."""
    logins, now = Logins(), NOW
    for uptime in uptimes:
        logins = logins.next(now, shards)
        yield logins.latest - NOW
        now = logins.latest + uptime


def test_a_few_restarts_are_free_and_then_the_pause_doubles():
    assert list(login_times([0] * 11)) == [0, 0, 0, 5, 15, 35, 75, 155, 315, 615, 915]


@pytest.mark.parametrize("shards", [1, 4, 64])
@pytest.mark.parametrize("pattern", [[0], [11], [61], [0] * 7 + [3601], [0] * 12 + [3601]])
def test_no_pattern_of_crashes_comes_near_discords_limit(pattern, shards):
    logins = shards * sum(at < DAY for at in login_times(pattern * 2000, shards))
    assert logins < 1000


def test_an_hours_calm_clears_the_count():
    assert Logins(50, NOW).next(NOW + 3601, 1) == Logins(1, NOW + 3601)


def test_a_clock_set_back_does_not_lengthen_the_pause():
    assert Logins(50, NOW + DAY).next(NOW, 1).latest == NOW + 300


@pytest.mark.parametrize("left", [b"", b"3", b"\xff\xfe"])
def test_a_half_written_count_is_no_count(left):
    Path("logins").write_bytes(left)
    assert Logins.read(Path("logins")) == Logins()


def test_both_ways_of_hosting_back_off_and_systemd_gives_up_on_the_incurable():
    text = (ROOT / "deploy" / "dni-tygodnia.service").read_text()
    unit = ConfigParser(strict=False)
    unit.read_string(text)
    assert unit.getint("Service", "RestartPreventExitStatus") == Exit.NEEDS_FIXING
    assert "\nEnvironment=DNI_BACK_OFF=true\n" in text
    assert "DNI_BACK_OFF=true" in (ROOT / "Dockerfile").read_text()
