"""The loopback Discord itself, against a bare discord.py client and plain HTTP."""

import asyncio
import json

import aiohttp
import pytest

from tests.support.loopback.calls import GLOBAL_LIMIT, Call, Traffic
from tests.support.loopback.faults import Fault
from tests.support.loopback.limits import NO_LIMITS
from tests.support.loopback.payloads import APPLICATION_ID
from tests.support.loopback.process import BotProcess
from tests.support.loopback.server import API, TOKEN, LoopbackDiscord

TURN = {
    "content": "<@7>",
    "buttons": ["dni:roll:1:0"],
    "embeds": [],
    "files": [["board.png", 70_000, "Środa"]],
}
BUTTON = {"components": [{"type": 1, "components": [{"type": 2, "style": 1, "custom_id": "dni:roll:1:0"}]}]}


@pytest.fixture
async def discord():
    async with LoopbackDiscord(NO_LIMITS) as discord:
        yield discord


@pytest.fixture
async def http(discord):
    address = f"http://127.0.0.1:{discord.port}{API}/"
    async with aiohttp.ClientSession(address, headers={"Authorization": f"Bot {TOKEN}"}) as session:
        yield session


async def play(discord, channel):
    clicked = channel.newest_with("roll")
    click = discord.click(clicked, 7, "dni:roll:1:0")
    await channel.until(lambda: not clicked.buttons)
    return click


async def test_a_bare_client_plays_through_faults_and_lost_connections(discord, tmp_path):
    channel, gateway = discord.add_channel(), discord.gateway
    channel.add(BUTTON, [])
    entry_point = "tests.support.loopback.bare_client:main"
    async with BotProcess(discord, tmp_path / "unused.db", entry_point, TURN=json.dumps(TURN)) as client:
        await client.start()
        click = await play(discord, channel)
        assert click.requests == ["acknowledge", "follow_up", "edit_reply"]
        assert [[file.name, file.size, file.alt_text] for file in click.public_reply.files] == TURN["files"]

        discord.faults.inject("follow_up", Fault.RATE_LIMIT)
        discord.faults.inject("follow_up", Fault.ERROR_AFTER)
        click = await play(discord, channel)
        assert (click.requests.count("follow_up"), len(click.replies)) == (3, 2)

        gateway.cut()
        await play(discord, channel)  # sent while no connection was open
        gateway.ask_to_reconnect()
        await gateway.until(lambda: gateway.resumes == 2)
        await play(discord, channel)
        assert gateway.logins == 1


async def test_the_bot_can_post_in_a_dm(discord, http):
    dm = discord.add_dm()
    await http.post(f"channels/{dm.id}/messages", json={"content": "a"})
    assert [message.content for message in dm.messages] == ["a"]


async def test_an_overwrite_must_keep_the_entry_point(discord, http):
    discord.add_entry_point()
    address, roll = f"applications/{APPLICATION_ID}/commands", {"type": 1, "name": "roll"}
    [launch] = await (await http.get(address)).json()
    assert (await http.put(address, json=[roll])).status == 400
    assert (await http.put(address, json=[roll, launch])).status == 200
    assert [command["name"] for command in discord.commands] == ["roll", "launch"]


async def test_a_nonce_posts_once(discord, http):
    channel = discord.add_channel()
    for nonce in ("a", "a", "b"):
        body = {"content": nonce, "nonce": nonce, "enforce_nonce": True}
        await http.post(f"channels/{channel.id}/messages", json=body)
    history = await http.get(f"channels/{channel.id}/messages")
    assert [message["content"] for message in await history.json()] == ["b", "a"]


@pytest.mark.parametrize(("fault", "posted"), [(Fault.RESET_BEFORE, 0), (Fault.RESET_AFTER, 1)])
async def test_a_reset_hides_whether_the_request_took_effect(discord, http, fault, posted):
    channel = discord.add_channel()
    discord.faults.inject("post", fault)
    with pytest.raises(aiohttp.ClientOSError):
        await http.post(f"channels/{channel.id}/messages", json={"content": "a"})
    assert len(channel.messages) == posted


async def test_a_long_429_closes_its_route_and_no_other(discord, http):
    closed, other = discord.add_channel(), discord.add_channel()
    discord.faults.inject("post", Fault.LONG_RATE_LIMIT, seconds=600)
    answers = [await http.post(f"channels/{each.id}/messages", json={}) for each in (closed, closed, other)]
    assert [answer.status for answer in answers] == [429, 429, 200]


@pytest.mark.parametrize(("fault", "posted"), [(Fault.HANG_BEFORE, 0), (Fault.HANG_AFTER, 1)])
async def test_a_hang_hides_whether_the_request_took_effect(discord, http, fault, posted):
    channel = discord.add_channel()
    discord.faults.inject("post", fault)
    hanging = asyncio.ensure_future(http.post(f"channels/{channel.id}/messages", json={}))
    await http.get(f"channels/{channel.id}/messages")
    await channel.until(lambda: len(channel.messages) == posted)
    assert not hanging.done()
    hanging.cancel()


async def test_only_an_allowed_mention_in_a_new_message_is_a_ping(discord, http):
    channel = discord.add_channel()
    body = {"content": "<@1> <@2>", "allowed_mentions": {"parse": [], "users": ["2", "3"]}}
    await http.post(f"channels/{channel.id}/messages", json=body)
    assert channel.messages[0].posted.pings == (2,)


def test_only_requests_without_an_interaction_count_against_the_global_limit():
    traffic = Traffic()
    assert all(traffic.admit(Call("post", {}, {}, {}, []), 1.0) for _ in range(GLOBAL_LIMIT))
    assert traffic.admit(Call("follow_up", {"token": "t"}, {}, {}, []), 1.0)
    assert not traffic.admit(Call("post", {}, {}, {}, []), 1.0)
    assert traffic.busiest_second == GLOBAL_LIMIT + 1
