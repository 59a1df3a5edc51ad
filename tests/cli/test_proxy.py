"""`DNI_PROXY`, through a real proxy on loopback."""

import signal
import socket

import aiohttp
import pytest
import yarl

from bot.cli import connection_faults
from tests.support.hosted import begin_game, play_turn
from tests.support.proxy import Proxy


@pytest.fixture
async def proxy(discord):
    async with Proxy(discord) as proxy:
        yield proxy


async def test_every_request_and_the_gateway_go_through_it(discord, bot, proxy, dni_online):
    bot.settings |= {"DNI_PROXY": proxy.url, "DNI_LOG_LEVEL": "debug"}
    channel = discord.add_channel()
    await bot.start()
    await play_turn(discord, await begin_game(discord, channel))
    report = (await dni_online("doctor", DNI_PROXY=proxy.url)).stdout
    bot.signal(signal.SIGTERM)
    assert await bot.exit_code() == 0
    assert {"who_am_i", "register_commands", "acknowledge", "follow_up", "list_guilds"} <= set(
        discord.traffic.by_kind
    )
    assert len(proxy.requests) == discord.traffic.by_kind.total()
    assert proxy.gateways == discord.gateway.logins == 1
    for output in (bot.output, report):
        assert f"through the proxy http://{proxy.address}" in output
        assert "kot" not in output


async def test_a_wrong_password_is_named_and_not_shown(proxy, run_here):
    code, line = await run_here(DNI_PROXY=f"http://ala:pies@{proxy.address}")
    assert (code, "password in DNI_PROXY" in line, "pies" in line) == (78, True, False)


def test_nor_is_it_shown_when_a_tunnel_is_refused():
    url = yarl.URL("http://ala:pies@proxy.example:3128")
    refused = aiohttp.ClientHttpProxyError(aiohttp.RequestInfo(url, "CONNECT", {}, url), (), status=403)
    assert "pies" in str(refused)
    line, code = connection_faults.explain(refused, str(url))
    assert (code, "HTTP 403" in line, "pies" in line) == (75, True, False)


async def test_a_proxy_that_is_down_is_named_and_not_gone_round(discord, run_here):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        code, line = await run_here(DNI_PROXY=f"ala:pies@127.0.0.1:{deaf.getsockname()[1]}")
    assert (code, "DNI_PROXY" in line, "pies" in line) == (75, True, False)
    assert not discord.traffic.by_kind
