"""discord.py's real HTTP client, under the bot's bounds, against a server on loopback."""

import asyncio
import io
import json
from contextlib import asynccontextmanager
from functools import partial
from unittest import mock

import aiohttp
import discord
import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer

from bot.discord_api import retries
from bot.discord_api.pacing import Allowance
from bot.discord_api.retries import Connector

PATIENCE = 60


@asynccontextmanager
async def client_meeting(monkeypatch, *answers):
    """A logged-in client, and the requests that reach the server. After `answers`, all succeed."""
    planned, seen = [(200, {}), *answers], []

    async def answer(request):
        seen.append(await request.read() or request.method)
        status, body, *extra = planned.pop(0) if planned else (200, {})
        if status is None:
            await asyncio.sleep(PATIENCE)
        headers = {"Content-Type": "application/json", "Via": "1.1 google", **dict(extra)}
        return web.Response(status=status, body=json.dumps(body).encode(), headers=headers)

    application = web.Application()
    application.router.add_route("*", "/{path:.*}", answer)
    async with TestServer(application) as server:
        monkeypatch.setattr(discord.http.Route, "BASE", str(server.make_url("/api")))
        http = discord.http.HTTPClient(asyncio.get_running_loop(), connector=Connector())
        await http.static_login("token")
        seen.clear()
        try:
            yield partial(http.request, discord.http.Route("POST", "/channels/1/messages")), seen
        finally:
            await http.close()


async def test_a_post_is_not_repeated_after_a_server_error(monkeypatch):
    async with client_meeting(monkeypatch, (502, {})) as (post, seen):
        with pytest.raises(discord.DiscordServerError):
            await retries.bounded(PATIENCE, post())
        assert seen == ["POST"]


async def test_a_post_is_not_repeated_after_a_reset_as_macos_reports_it(monkeypatch):
    async with client_meeting(monkeypatch) as (post, _):
        resetting = mock.patch("aiohttp.ClientResponse.start", side_effect=OSError(54, "reset"))
        with resetting as start, pytest.raises(aiohttp.ClientConnectionError):
            await retries.bounded(PATIENCE, post())
        assert start.call_count == 1


async def test_a_short_rate_limit_is_slept_out(monkeypatch):
    async with client_meeting(monkeypatch, (429, {"retry_after": 0.01})) as (post, seen):
        await retries.bounded(PATIENCE, post())
        assert seen == ["POST", "POST"]


@pytest.mark.parametrize(("seconds", "everywhere"), [(300, False), (1, True)])
async def test_a_long_or_global_rate_limit_is_reported_and_leaves_the_client_usable(
    monkeypatch, seconds, everywhere
):
    async with client_meeting(monkeypatch, (429, {"retry_after": seconds, "global": everywhere})) as (
        post,
        _,
    ):
        with pytest.raises(retries.ThrottledError) as raised:
            await retries.bounded(PATIENCE, post())
        assert (raised.value.seconds, raised.value.everywhere) == (seconds, everywhere)
        assert await retries.bounded(PATIENCE, post()) == {}


async def test_giving_up_on_a_request_frees_its_route(monkeypatch):
    async with client_meeting(monkeypatch, (None, {})) as (post, _):
        with pytest.raises(TimeoutError):
            await retries.bounded(0.2, post())
        assert await retries.bounded(PATIENCE, post()) == {}


async def test_an_upload_is_whole_when_it_is_sent_again(monkeypatch):
    file = discord.File(io.BytesIO(b"picture" * 10_000), "board.png")
    with discord.http.handle_message_parameters("text", file=file) as message:
        async with client_meeting(monkeypatch, (429, {"retry_after": 0.01})) as (post, seen):
            await retries.bounded(PATIENCE, post(files=message.files, form=message.multipart))
    assert [body.count(b"picture") for body in seen] == [10_000, 10_000]


async def test_the_request_that_uses_up_an_allowance_returns_without_sleeping(monkeypatch):
    limit = {"Bucket": "posts", "Limit": "5", "Remaining": "0", "Reset-After": str(10 * PATIENCE)}
    headers = [(f"X-RateLimit-{name}", value) for name, value in limit.items()]
    allowance = Allowance()
    async with client_meeting(monkeypatch, (200, {"id": 1}, *headers)) as (post, _):
        assert await retries.bounded(PATIENCE, post(), allowance) == {"id": 1}
    assert allowance.wait_seconds() > PATIENCE
