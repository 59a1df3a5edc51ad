"""Requests that get no answer, or get it late."""

import asyncio
from contextlib import contextmanager
from unittest import mock

import discord
import pytest

from bot.runtime import admission
from bot.tables import service
from tests.support.server import button_ids

BOUND = 150  # simcord would sit through a shorter wait in real time


class Hang:
    """The next follow-up waits until it is let go, and then takes effect even if the bot has given up."""

    def __init__(self):
        self._send = discord.Webhook.send
        self._held = None

    async def send(self, webhook, **message):
        if self._held:
            return await self._send(webhook, **message)
        self._held = webhook, message
        return await asyncio.sleep(10 * BOUND)

    async def land(self):
        webhook, message = self._held
        await self._send(webhook, **message)


@contextmanager
def hanging_follow_up():
    hang = Hang()
    with mock.patch.object(discord.Webhook, "send", lambda webhook, **message: hang.send(webhook, **message)):
        yield hang


@pytest.fixture(autouse=True)
def no_patience(monkeypatch):
    monkeypatch.setattr(service, "PATIENCE_SECONDS", 0)
    monkeypatch.setattr(service, "SECONDS_FOR_EACH_AHEAD", 0)
    monkeypatch.setattr(admission, "PLACE_SECONDS", 0)


async def give_up_on_a_turn(server, room):
    server.bot.requests.seconds = BOUND
    await room.move()
    return await room.outcome(server.wait(BOUND))


async def test_an_unanswered_turn_is_posted_later_with_one_ping_and_a_whole_clock(server, room):
    await room.begin()
    with hanging_follow_up():
        outcome = await give_up_on_a_turn(server, room)
    assert (outcome.public, room.turns) == ([], 1)
    assert "not confirmed" in outcome.told
    [board] = (await room.outcome(server.wait(2))).public
    assert (room.live, room.notified(board)) == ([board], [room.actor.id])
    assert board.attachments
    await server.wait(119)
    assert room.turns == 1


@pytest.mark.parametrize("moves_meanwhile", [0, 2])
async def test_a_copy_that_lands_after_all_is_deleted_when_it_is_clicked(server, room, moves_meanwhile):
    await room.begin()
    with hanging_follow_up() as hang:
        await give_up_on_a_turn(server, room)
    await server.wait(10)
    for _ in range(moves_meanwhile):
        await room.move()
    before = [message.id for message in room.messages]
    await hang.land()
    assert len(room.live) == 2
    await room.press(room.waiting(), "roll")
    assert [message.id for message in room.messages] == before


async def test_a_reset_takes_effect_behind_a_post_that_hangs(server, room):
    await room.begin()
    prompt = (await room.slash(server.moderator, "dni reset")).prompt
    server.bot.requests.seconds = BOUND
    with hanging_follow_up():
        await room.move()
        await room.click_stale(server.moderator, prompt, *button_ids(prompt, "confirm"))
    [record] = server.records()
    await server.wait(BOUND)
    assert (record["status"], len(record["turns"]), room.live) == ("stopped", 1, [room.last])
    assert button_ids(room.last, "replay")


async def test_a_click_behind_a_post_that_hangs_is_turned_away_in_words(server, room):
    await room.begin()
    player, board, [roll] = room.actor, room.last, room.moves
    server.bot.requests.seconds = BOUND
    with hanging_follow_up():
        await room.move()
        outcome = await room.click_stale(player, board, roll)
    assert "still waiting" in outcome.told
    await server.wait(BOUND)
    assert room.turns == 1


async def test_when_uploads_keep_hanging_the_turn_goes_as_text(server, room):
    await room.begin(turn_seconds=10 * BOUND)
    send = discord.abc.Messageable.send

    async def hang_on_uploads(channel, **message):
        return await (asyncio.sleep(10 * BOUND) if message.get("files") else send(channel, **message))

    with hanging_follow_up(), mock.patch.object(discord.abc.Messageable, "send", hang_on_uploads):
        await give_up_on_a_turn(server, room)
        await server.wait(BOUND + 10)
    assert (room.turns, room.live, room.last.attachments) == (1, [room.last], [])
