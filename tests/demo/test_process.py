import signal
import socket
from urllib.parse import urlsplit

import psutil
import pytest

from tests.support.browser import running_demo
from tests.support.loopback.waiting import PATIENCE
from tests.support.shell import dni, refusal


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_without_a_token_launch_explains_and_serves_a_demo_that_leaves_nothing(tmp_path, number):
    with running_demo(tmp_path, "launch") as (process, address, said):
        assert "DISCORD_TOKEN" in said
        assert "discord.com/developers/applications" in said
        sockets = psutil.Process(process.pid).net_connections()
        assert [each.laddr for each in sockets] == [("127.0.0.1", urlsplit(address).port)]
        assert [path.name for path in tmp_path.rglob("*.db")] == ["demo.db"]
        process.send_signal(number)
        assert (process.communicate(timeout=PATIENCE)[1], process.returncode) == ("", 0)
    assert list(tmp_path.iterdir()) == []


def test_a_port_in_use_is_one_line():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert str(port) in refusal(dni("demo", "--port", port))
