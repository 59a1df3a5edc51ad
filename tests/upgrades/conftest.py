import pytest

from tests.support.server import running_server


@pytest.fixture
async def server(tmp_path):
    async with running_server(tmp_path / "dni.db") as running:
        yield running
