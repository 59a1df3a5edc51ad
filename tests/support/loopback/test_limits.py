"""The loopback Discord's delays and limits, against plain HTTP and against discord.py."""

import asyncio
from dataclasses import replace

import aiohttp
import pytest
from discord.http import HTTPClient, Route, handle_message_parameters

from tests.support.loopback import limits
from tests.support.loopback.limits import REPORTED, Allowance
from tests.support.loopback.rest import DEFER_UPDATE, REPLY, THINK
from tests.support.loopback.server import API, TOKEN, LoopbackDiscord
from tests.support.loopback.timeline import Timeline

PRIVATE = {"content": "a", "flags": 64}


@pytest.fixture
async def discord(tmp_path):
    at_once = replace(REPORTED, one_way_seconds=(0, 0))
    async with LoopbackDiscord(at_once, Timeline(tmp_path / "time")) as discord:
        yield discord


@pytest.fixture
async def http(discord):
    address = f"http://127.0.0.1:{discord.port}{API}/"
    async with aiohttp.ClientSession(address, headers={"Authorization": f"Bot {TOKEN}"}) as session:
        yield session


def respond(http, asked, kind):
    return http.post(f"interactions/{asked.id}/{asked.token}/callback", json={"type": kind, "data": PRIVATE})


def post(http, channel):
    return http.post(f"channels/{channel.id}/messages", json={"content": "a"})


async def test_a_channel_takes_five_posts_and_five_edits_in_five_seconds(discord, http):
    channel, other = discord.add_channel(), discord.add_channel()
    posts = [await post(http, channel) for _ in range(6)]
    edits = [
        await http.patch(f"channels/{channel.id}/messages/{each}", json={}) for each in [*channel.log] * 2
    ]
    assert [answer.status for answer in posts] == [200] * 5 + [429]
    assert [answer.status for answer in edits] == [200] * 5 + [429] * 5
    assert [answer.headers["X-RateLimit-Remaining"] for answer in posts] == list("432100")
    assert discord.traffic.over_limit == {"posts": 1, "edits": 5}
    assert (await post(http, other)).status == 200

    wait = (await posts[-1].json())["retry_after"]
    assert 0 < wait == float(posts[-1].headers["X-RateLimit-Reset-After"]) <= 5
    discord.time.skip(wait)
    assert (await post(http, channel)).headers["X-RateLimit-Remaining"] == "4"


async def test_thirty_follow_ups_a_minute_are_all_that_a_channel_gets_even_in_private(discord, http):
    channel = discord.add_channel()
    board = channel.add({}, [])

    async def follow_up():
        asked = discord.click(board, 7, "dni:answer:1")
        await respond(http, asked, DEFER_UPDATE)
        return (await http.post(f"webhooks/1/{asked.token}", json=PRIVATE)).status

    assert [await follow_up() for _ in range(31)] == [200] * 30 + [429]
    discord.time.skip(30)
    assert await follow_up() == 429
    discord.time.skip(30)
    assert await follow_up() == 200


@pytest.mark.parametrize("kind", [REPLY, THINK])
async def test_first_responses_and_their_edits_are_free(discord, http, kind):
    channel = discord.add_channel()
    for person in range(40):
        asked = discord.command(channel, person, "dni join")
        await respond(http, asked, kind)
        await http.patch(f"webhooks/1/{asked.token}/messages/@original", json={"content": "b"})
        assert asked.private_reply.content == "b"


async def test_an_acknowledgement_is_late_after_three_seconds(discord, http):
    asked = discord.command(discord.add_channel(), 7, "roll")
    discord.time.skip(3)
    assert (await (await respond(http, asked, THINK)).json())["code"] == 10062
    assert asked.acknowledged_at is None


async def test_a_token_lives_for_fifteen_minutes(discord, http):
    asked = discord.command(discord.add_channel(), 7, "roll")
    await respond(http, asked, THINK)
    original = f"webhooks/1/{asked.token}/messages/@original"
    discord.time.skip(14 * 60)
    assert (await http.patch(original, json={})).status == 200
    discord.time.skip(60)
    assert (await (await http.patch(original, json={})).json())["code"] == 50027


async def test_a_request_is_delayed_on_its_way_there_and_on_its_way_back(discord, http):
    discord.limits, channel = REPORTED, discord.add_channel()
    sent = discord.time.now()
    await post(http, channel)
    assert sent + 0.05 <= channel.messages[0].posted.at <= discord.time.now() - 0.05


async def test_discord_py_keeps_within_the_limit_by_its_headers_alone(discord, monkeypatch):
    monkeypatch.setattr(Route, "BASE", f"http://127.0.0.1:{discord.port}{API}")
    monkeypatch.setattr(limits, "POSTS", Allowance("posts", 5, 0.2))
    channel, client = discord.add_channel(), HTTPClient(asyncio.get_running_loop())
    await client.static_login(TOKEN)
    for _ in range(11):
        await client.send_message(channel.id, params=handle_message_parameters("a"))
    await client.close()
    assert channel.messages[10].posted.at - channel.messages[0].posted.at > 0.3
    assert not discord.traffic.over_limit
