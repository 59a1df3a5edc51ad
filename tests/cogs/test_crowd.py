"""What a crowd may cost its channel: no follow-up for a private answer, and few edits."""

import asyncio
from unittest import mock

import discord
import pytest

from bot.tables.session import GATHERING_SECONDS
from cogs import play
from cogs.interactions import routes
from data.errors import StorageError
from tests.support.server import button_ids


@pytest.fixture(autouse=True)
def no_private_follow_up(monkeypatch):
    send, private = discord.Webhook.send, []

    async def watched(webhook, content, **options):
        if options.get("ephemeral"):
            private.append(content)
        return await send(webhook, content, **options)

    monkeypatch.setattr(discord.Webhook, "send", watched)
    yield
    assert private == []


def pupils(server, count):
    return [server.member(f"pupil{number}") for number in range(count)]


def channel_requests(server, since):
    return [method for method, path in server.requests_since(since) if path.startswith("/channels/")]


@pytest.mark.parametrize("mode", ["quiz", "rivals", "party"])
async def test_an_onlooker_who_presses_everything_is_answered_in_private(server, room, mode):
    await room.open(mode=mode)
    for step in (lambda: room.press(server.people[0], "begin"), room.move, None):
        message = room.last
        for custom_id in button_ids(message):
            onlooker = server.member(f"onlooker{len(server.members)}")
            outcome = await room.click_stale(onlooker, message, custom_id)
            assert len(outcome.private) == 1 or onlooker.id in room.game.table.people, custom_id
        if step:
            await step()


async def test_the_second_of_two_racing_clicks_is_refused_in_its_own_response(room):
    await room.begin()
    outcome = await room.race(*[(room.actor, room.last, *room.moves)] * 2)
    assert (room.turns, len(outcome.private)) == (1, 1)


async def test_a_click_whose_handler_is_slow_can_still_be_refused_in_private(server, room, monkeypatch):
    await room.begin()
    monkeypatch.setattr(routes, "CHOOSING_SECONDS", 0)
    act, before = play.act, len(server.env.http_requests)

    async def once_acknowledged(*arguments):
        while len(server.env.http_requests) == before:  # noqa: ASYNC110
            await asyncio.sleep(0.001)
        return await act(*arguments)

    monkeypatch.setattr(play, "act", once_acknowledged)
    assert "turn" in await room.refused(room.press(room.waiting(), "roll"))


async def test_in_a_burst_a_roll_costs_the_channel_no_request_and_an_answer_no_follow_up(server, monkeypatch):
    table, party = await server.room().begin(), await server.room().begin(mode="party")
    monkeypatch.setattr(routes, "CROWD", 0)
    before = len(server.env.http_requests)
    assert len((await table.move()).public) == 1
    assert (await party.answer(server.people[0])).told
    assert channel_requests(server, before) == []


async def test_an_apology_goes_below_a_prompt_that_keeps_its_buttons(server, room):
    await room.begin()
    prompt = (await room.slash(server.moderator, "dni reset")).prompt
    with mock.patch("data.queries.games.advance", side_effect=StorageError("full")):
        first = (await room.press(server.moderator, "confirm", prompt)).prompt
        await room.press(server.moderator, "confirm", first)
    assert len(server.take_errors()) == 2
    assert (first.id, first.content.startswith(f"{prompt.content}\n")) == (prompt.id, True)
    assert room.message(prompt.id).content == first.content
    await room.press(server.moderator, "confirm", first)
    assert room.game is None


async def test_two_private_answers_to_one_command_share_its_response(server, room):
    await room.slash(server.manager, "dni settings", threads=True)
    await room.deny(create_public_threads=True, attach_files=True)
    told = (await room.slash(server.people[0], "dni start")).prompt.content
    assert ("Attach Files" in told, "Create Public Threads" in told) == (True, True)


async def test_a_classs_comings_and_goings_are_stored_at_once_and_shown_together(server, room):
    await room.open(4, mode="party")
    crowd, before = pupils(server, 12), len(server.env.http_requests)
    for pupil in crowd[:6]:
        assert "team" in (await room.press(pupil, "join")).told
    for pupil in crowd[6:]:
        assert "team" in (await room.slash(pupil, "dni join")).told
    other = next(
        seat.colour for seat in room.game.table.seats if seat != room.game.table.seat_of(crowd[0].id)
    )
    await room.slash(crowd[1], "dni leave")
    await room.slash(server.people[1], "dni join", colour=other.value)
    assert (len(room.game.table.people), "pupil" in room.last.content) == (15, False)
    await server.restart()
    await server.wait(GATHERING_SECONDS)
    assert (channel_requests(server, before), room.messages) == (["PATCH"], [room.last])
    assert all(pupil.name in room.last.content for pupil in crowd[2:])


async def test_everyone_who_presses_rematch_at_once_is_in_and_knows_their_team(server, room):
    await room.begin(mode="party")
    await room.confirm(server.people[0], "dni finish")
    last, crowd = room.last, pupils(server, 30)
    await room.press(server.people[0], "rematch", last)
    before = len(server.env.http_requests)
    outcome = await room.race(*[(pupil, last, *button_ids(last, "rematch")) for pupil in crowd])
    await server.wait(GATHERING_SECONDS)
    assert set(room.game.table.people) >= {pupil.id for pupil in crowd}
    assert ["team" in message.content for message in outcome.private] == [True] * 30
    assert len(channel_requests(server, before)) <= 4


@pytest.mark.parametrize("where", ["lobby", "round", "tidy game"])
async def test_the_line_that_names_the_moderator_stays(server, room, where):
    await room.slash(server.manager, "dni settings", tidy=where != "round")
    await room.open(3, mode="party" if where == "round" else "classic")
    if where != "lobby":
        await room.press(server.people[0], "begin")
    await room.slash(server.moderator, "dni kick", player=server.people[2])
    [line] = [line for line in room.last.content.splitlines() if "moderator" in line]
    if where == "lobby":
        await room.press(server.people[3], "join")
        await room.press(server.people[0], "begin")
    for _ in range(2):
        await room.move()
    assert [line in message.content for message in room.messages].count(True) == 1
    assert room.live == [room.last]
