"""A server that has the commands and no bot, as Discord's own Add App button leaves it."""

from unittest import mock

import pytest
from simcord.gateway import FakeGateway

from tests.support.server import running_server


@pytest.fixture
async def server(tmp_path):
    feed = FakeGateway.feed

    def only_interactions(gateway, event, payload):
        if event in ("READY", "INTERACTION_CREATE"):
            feed(gateway, event, payload)

    with mock.patch.object(FakeGateway, "feed", only_interactions):
        async with running_server(tmp_path / "dni.db") as running:
            running.fail("*", "/channels/*", 403, 50001, times=None)
            yield running
            assert not running.bot.guilds


async def test_the_host_is_given_the_invite_link_and_the_game_is_played_by_replies(server, room):
    outcome = await room.slash(server.people[0], "dni start")
    await room.slash(server.people[0], "dni computer")
    await room.slash(server.people[0], "dni begin")
    assert len((await room.move()).public) == 2
    assert "not a member of this server" in outcome.told
    assert (server.bot.invite_url in outcome.told, "permissions in" in outcome.told) == (True, False)
    assert not [path for _, path in server.requests_since(0) if path.startswith("/channels")]


async def test_nobody_is_asked_for_the_permission_to_make_threads(server, room):
    await room.slash(server.manager, "dni settings", threads=True)
    outcome = await room.slash(server.people[0], "dni start")
    assert "the game is in this channel" in outcome.told
    assert server.bot.invite_url in outcome.told
    assert "missing permissions" not in outcome.told


async def test_a_restart_is_no_removal(server, room):
    await room.begin()
    await room.move()
    await server.restart(after=60)
    await server.wait(30)
    await room.move()
    assert (room.turns, room.live) == (2, [room.last])


async def test_a_game_whose_time_ran_out_goes_on_with_the_next_interaction(server, room):
    await room.begin()
    await server.wait(3600)
    await server.restart()
    await room.slash(server.people[0], "dni board")
    await room.move()
    assert room.turns == 2


async def test_the_moderator_role_counts(server, room):
    games, other = server.guild.create_role("games"), server.guild.create_role("other")
    await room.begin()
    await room.slash(server.manager, "dni settings", moderator_role=games)
    assert "Only a moderator" in await room.refused(
        room.slash(server.member("x", roles=[other]), "dni reset")
    )
    await room.confirm(server.member("steward", roles=[other, games]), "dni reset")
    assert room.game is None
