"""The soak's short form."""

from tests.load.soak.run import soak


async def test_no_turn_is_lost_doubled_or_changed_under_kills_and_faults(tmp_path):
    outcome = await soak(tmp_path, kills=6, tables=8, seed=1, quick=True)
    assert outcome.complaints == []
    assert set(outcome.figures["games"]) == {"classic", "quiz", "riddles", "tactics"}
