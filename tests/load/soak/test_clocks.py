"""Each check of pings and timeouts can fail: a sound stretch of a game is spoiled in one way at a time."""

import copy
from dataclasses import replace

import pytest

from game.tables.options import MIN_TURN_SECONDS
from tests.load.soak import audit, clocks, specimens
from tests.support.loopback import reading
from tests.support.loopback.channels import Interaction


@pytest.fixture(scope="module")
def sound(tmp_path_factory):
    """One turn that was played, and one that timed out."""

    async def play(party):
        await party.play(1)
        ignored = party.board
        with party.discord.time.hurried():
            await party.channel.until(lambda: not ignored.buttons)

    return specimens.played(tmp_path_factory.mktemp("clocks"), play, turn_seconds=MIN_TURN_SECONDS)


@pytest.fixture
def game(sound):
    """A copy to spoil. `ignored` is the board whose clock ran out, and `timeout` the one that says so."""
    game = specimens.copied(sound)
    *_, game.ignored, game.timeout = game.channel.messages
    game.late = set()
    return game


def complaints(game):
    return [
        *clocks.about_pings(game.channel, game.late),
        *clocks.about_timeouts(game.channel, game.reachable),
    ]


def repost(message, **changes):
    message.posted = replace(message.posted, **changes)


def post_again(game):
    game.channel.log[0] = copy.copy(game.timeout)
    return game.channel.log[0]


def cut_the_gateway(game):
    shown = game.ignored.posted.at
    game.reachable = clocks.without(game.reachable, [(shown + 1, shown + 9)])


def click_in_time(game):
    for _ in range(clocks.FORGIVEN_CLICKS + 1):
        click = Interaction(game.channel, reading.actor(game.ignored), game.ignored)
        click.sent_at = click.acknowledged_at = game.ignored.posted.at + 1
        game.channel.interactions.append(click)


SPOILERS = {
    "a second ping": (post_again, "2 pings"),
    "a second ping in a removed copy": (lambda g: post_again(g).delete(), "2 pings"),
    "no ping": (lambda g: repost(g.timeout, pings=()), "no ping"),
    "a ping for another": (lambda g: repost(g.timeout, pings=(1,)), "need not act"),
    "a clock that ran in an outage": (cut_the_gateway, "in which its player could act"),
    "a clock that ran before its turn was shown": (
        lambda g: repost(g.ignored, at=g.ignored.posted.at + 8),
        "in which its player could act",
    ),
    "a clock that ran with its board gone": (
        lambda g: setattr(g.ignored, "deleted_at", g.ignored.posted.at + 5),
        "in which its player could act",
    ),
    "a turn that never had buttons": (
        lambda g: repost(g.ignored, buttons=g.ignored.posted.buttons[1:]),
        "without being shown",
    ),
    "clicks that were ignored": (click_in_time, "clicked in time"),
}


def test_a_fair_timeout_gets_no_complaint(game):
    assert [told.timed_out for told in reading.tellings(game.timeout.posted)] == [True]
    assert complaints(game) == []


@pytest.mark.parametrize("spoiler", SPOILERS)
def test_a_wronged_player_is_found(game, spoiler):
    spoil, complaint = SPOILERS[spoiler]
    spoil(game)
    assert complaint in "\n".join(complaints(game))


def test_the_ping_of_a_copy_that_landed_late_is_forgiven(game):
    game.late.add(post_again(game))
    assert complaints(game) == []


def test_a_channel_that_lags_behind_the_database_is_found(sound, game):
    assert audit.has_caught_up(game.channel, sound.records)
    del game.channel.log[game.timeout.id]
    assert not audit.has_caught_up(game.channel, sound.records)
