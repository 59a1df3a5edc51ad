import pytest

from tests.support.learners import Learner, seeded_sessions
from tests.support.server import running_server


@pytest.fixture(autouse=True)
def seeded():
    with seeded_sessions():
        yield


@pytest.fixture
async def server(tmp_path):
    async with running_server(tmp_path / "dni.db") as running:
        yield running


@pytest.fixture
def learner(server):
    """In a DM."""
    return Learner(server)
