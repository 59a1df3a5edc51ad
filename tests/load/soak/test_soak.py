"""The soak's short form."""

import pytest

from game.match import Mode
from tests.load.soak.run import Plan, soak
from tests.load.soak.storm import DISK_FAULTS

pytestmark = pytest.mark.smoke


async def test_no_turn_is_lost_doubled_or_changed_under_kills_and_faults(tmp_path):
    outcome = await soak(tmp_path, Plan(seed=1, kills=6, faults=1, disk_faults=2, tables=len(Mode)))
    assert outcome.complaints == []
    assert outcome.figures["Gateway upsets"]["outage"] >= 1
    assert outcome.figures["Faults of the disk"] == dict.fromkeys(DISK_FAULTS, 2 // len(DISK_FAULTS))
    assert set(outcome.figures["Games"]) == set(Mode)
