import random
from unittest import mock

import pytest

from tests.support.learners import Learner
from tests.support.server import running_server


@pytest.fixture(autouse=True)
def seeded_sessions():
    with mock.patch("bot.courses.steps.secrets", mock.Mock(randbits=random.Random(0).getrandbits)):
        yield


@pytest.fixture
async def server(tmp_path):
    async with running_server(tmp_path / "dni.db") as running:
        yield running


@pytest.fixture
def learner(server):
    """In a DM."""
    return Learner(server)
