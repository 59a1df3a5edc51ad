"""discord.py's private members, used on its real classes. `tests/cogs` reaches the rest of `internals`."""

import asyncio
import time
from unittest import mock

import discord
import pytest
from discord.gateway import DiscordWebSocket, KeepAliveHandler
from discord.shard import Shard

from bot.discord_api import gateway, internals
from bot.runtime.outages import Outages

GUILD = 1 << 22


@pytest.fixture
async def client():
    """One shard whose socket sends into a mock."""
    socket = DiscordWebSocket(mock.AsyncMock(), loop=asyncio.get_running_loop())
    socket.socket.closed = False
    socket.shard_id, socket._max_heartbeat_timeout = 0, 60
    socket._keep_alive = KeepAliveHandler(ws=socket)
    client = mock.Mock(shard_count=1, socket=socket)
    client.shard = Shard(socket, client, mock.Mock())
    client.get_shard.return_value = discord.ShardInfo(client.shard, 1)
    return client


async def test_a_silent_gateway_is_an_outage_until_it_is_heard(client, monkeypatch):
    monkeypatch.setattr(gateway, "RECENT_SECONDS", 0)
    monkeypatch.setattr(gateway, "ANSWER_SECONDS", 0.01)
    outages = Outages(time.time)
    watch = gateway.GatewayWatch(client, outages, 1)
    await watch.confirm(GUILD)
    watch.listen()
    assert outages.hinder(GUILD)
    assert '"op":1' in client.socket.socket.send_str.call_args.args[0]

    await client.socket.received_message('{"op": 11}')
    watch.listen()
    assert not outages.hinder(GUILD)


async def test_a_quiet_gateway_that_answers_is_no_outage(client, monkeypatch):
    async def answer(_heartbeat):
        await client.socket.received_message('{"op": 11}')

    monkeypatch.setattr(gateway, "RECENT_SECONDS", 0)
    client.socket.socket.send_str.side_effect = answer
    before, outages = internals.silence(client.get_shard(0)), Outages(time.time)
    await gateway.GatewayWatch(client, outages, 1).confirm(GUILD)
    assert internals.silence(client.get_shard(0)).since > before.since
    assert not outages.ongoing


async def test_reconnecting_is_quick_until_logins_run_short(client):
    def longest_pause():
        watch.pace_reconnections(0)
        return max(client.shard._backoff.delay() for _ in range(100))

    watch = gateway.GatewayWatch(client, Outages(time.time), 1)
    assert longest_pause() <= 8
    for _ in range(20):
        watch.count_login()
    assert longest_pause() > 100
