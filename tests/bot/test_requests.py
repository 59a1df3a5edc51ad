"""discord.py's real HTTP client, under the bot's bounds, against a server on loopback."""

import asyncio
import io
import json
from contextlib import asynccontextmanager
from functools import partial
from types import SimpleNamespace
from unittest import mock

import discord
import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer

from bot.discord_api.requests import FOLLOWING_UP, POSTING, RequestError, Requests
from data.stored import Obstacle

PATIENCE = 60


@asynccontextmanager
async def client_meeting(monkeypatch, *answers):
    """A logged-in client, with the requests that the server has `seen`. After `answers`, all succeed."""
    planned, seen, bans = [(200, {}), *answers], [], []

    async def answer(request):
        seen.append(await request.read() or request.method)
        status, body, *extra = planned.pop(0) if planned else (200, {})
        if status is None:
            await asyncio.sleep(PATIENCE)
        if isinstance(body, str):
            return web.Response(status=status, text=body, content_type="text/html", headers=dict(extra))
        headers = {"Content-Type": "application/json", "Via": "1.1 google", **dict(extra)}
        return web.Response(status=status, body=json.dumps(body).encode(), headers=headers)

    application = web.Application()
    application.router.add_route("*", "/{path:.*}", answer)
    async with TestServer(application) as server:
        monkeypatch.setattr(discord.http.Route, "BASE", str(server.make_url("/api")))
        requests = Requests(1, PATIENCE, bans.append)
        http = discord.http.HTTPClient(asyncio.get_running_loop(), http_trace=requests.trace)
        await http.static_login("token")
        seen.clear()

        def post(channel=1, make=requests.own, kind=POSTING, seconds=PATIENCE, **body):
            route = discord.http.Route("POST", "/channels/{channel_id}/messages", channel_id=channel)
            return make(channel, kind, partial(http.request, route, **body), seconds)

        try:
            yield SimpleNamespace(post=post, seen=seen, requests=requests, bans=bans)
        finally:
            await http.close()


async def failure(request):
    with pytest.raises(RequestError) as raised:
        await request
    return raised.value.obstacle, round(raised.value.pause, -1)


async def test_a_post_is_not_repeated_after_a_server_error(monkeypatch):
    async with client_meeting(monkeypatch, (502, {})) as client:
        assert await failure(client.post()) == (Obstacle.TRANSIENT, 0)
        assert client.seen == ["POST"]


async def test_a_post_is_not_repeated_after_a_reset_as_macos_reports_it(monkeypatch):
    async with client_meeting(monkeypatch) as client:
        with mock.patch("aiohttp.ClientResponse.start", side_effect=OSError(54, "reset")) as start:
            assert await failure(client.post()) == (Obstacle.TRANSIENT, 0)
        assert start.call_count == 1


async def test_a_short_rate_limit_is_slept_out(monkeypatch):
    async with client_meeting(monkeypatch, (429, {"retry_after": 0.01})) as client:
        await client.post()
        assert client.seen == ["POST", "POST"]


async def test_a_long_rate_limit_closes_only_its_own_channel(monkeypatch):
    async with client_meeting(monkeypatch, (429, {"retry_after": 300})) as client:
        assert [await failure(client.post()) for _ in range(2)] == [(Obstacle.THROTTLED, 300)] * 2
        assert await client.post(channel=2) == {}
        assert len(client.seen) == 2


async def test_a_global_rate_limit_holds_the_bots_own_requests_but_no_reply(monkeypatch):
    async with client_meeting(monkeypatch, (429, {"retry_after": 300, "global": True})) as client:
        assert [await failure(client.post(channel)) for channel in (1, 2)] == [(Obstacle.THROTTLED, 300)] * 2
        assert await client.post(make=client.requests.reply, kind=FOLLOWING_UP) == {}
        assert (len(client.seen), client.bans) == (2, [])


async def test_a_ban_by_cloudflare_makes_every_request_wait(monkeypatch):
    async with client_meeting(
        monkeypatch, (429, "<html>Error 1015</html>", ("Retry-After", "600"))
    ) as client:
        for request in (
            client.post(),
            client.post(2),
            client.post(3, client.requests.reply, "acknowledging"),
        ):
            assert await failure(request) == (Obstacle.THROTTLED, 600)
        assert (len(client.seen), client.bans) == (1, [600])


async def test_giving_up_on_a_request_frees_its_route(monkeypatch):
    async with client_meeting(monkeypatch, (None, {})) as client:
        assert await failure(client.post(seconds=0.2)) == (Obstacle.UNANSWERED, 0)
        assert await client.post() == {}


async def test_an_upload_is_whole_when_it_is_sent_again(monkeypatch):
    file = discord.File(io.BytesIO(b"picture" * 10_000), "board.png")
    with discord.http.handle_message_parameters("text", file=file) as message:
        async with client_meeting(monkeypatch, (429, {"retry_after": 0.01})) as client:
            await client.post(files=message.files, form=message.multipart)
    assert [body.count(b"picture") for body in client.seen] == [10_000, 10_000]


async def test_what_a_channel_has_left_is_learnt_from_the_headers(monkeypatch):
    limit = {"Bucket": "posts", "Limit": "5", "Remaining": "1", "Reset-After": str(10 * PATIENCE)}
    headers = [(f"X-RateLimit-{name}", value) for name, value in limit.items()]
    async with client_meeting(monkeypatch, (200, {"id": 1}, *headers)) as client:
        assert await client.post() == {"id": 1}
    assert client.requests.wait_seconds(1, POSTING) == 0
    assert client.requests.wait_seconds(1, POSTING, spare=1) > PATIENCE
