"""Each check of a party can fail: two sound rounds in a tidy channel are spoiled in one way at a time."""

from dataclasses import replace

import pytest

from bot.i18n.catalogue import say
from game.language import Language
from game.tables.options import MIN_TURN_SECONDS
from tests.load.soak import audit, clocks, specimens
from tests.support.loopback import reading

pytestmark = pytest.mark.smoke


@pytest.fixture(scope="module")
def sound(tmp_path_factory):
    """Both teams answer the first round, and the second closes on its clock with one answer."""

    async def play(party):
        await party.configure(tidy=True)
        await party.play(2)
        question = party.board
        click = party.discord.click(question, party.people[0], question.buttons_for("answer")[0])
        await party.channel.until(lambda: click.private_reply)
        with party.discord.time.hurried():
            await party.channel.until(lambda: not question.buttons_for("answer"))

    return specimens.played(
        tmp_path_factory.mktemp("rounds"), play, mode="party", turn_seconds=MIN_TURN_SECONDS
    )


@pytest.fixture
def game(sound):
    game = specimens.copied(sound)
    game.first, game.second = (
        each for each in game.channel.log.values() if each.posted.buttons_for("answer")
    )
    return game


def complaints(game):
    return [
        *audit.about_channels([game.channel], [game.record]),
        *clocks.about_timeouts(game.channel, game.reachable),
    ]


def roll_again(game):
    question, *later = game.first.history
    today = next(iter(reading.round_of(question).todays.values()))
    days = (f"**{say(Language.PL, f'day-{day % 7}')}**" for day in (today, today + 1))
    other = replace(question, content=question.content.replace(*days))
    game.first.history = [question, other, *later]


def leave_everything(game):
    for message in game.channel.log.values():
        message.deleted_at = None


SPOILERS = {
    "a lost round": (lambda g: g.record.update(turns=g.turns[:2]), "round 2 was shown, but is lost"),
    "a round stored twice": (lambda g: g.turns.extend(g.turns[-2:]), "round 3 was never asked"),
    "a round never revealed": (lambda g: setattr(g.first, "history", [g.first.posted]), "never revealed"),
    "a changed die": (lambda g: g.turns[0].update(die=g.turns[0]["die"] % 6 + 1), "round 1 changed"),
    "a changed card": (lambda g: g.turns[0].update(card=99), "round 1 changed"),
    "a changed piece": (
        lambda g: g.turns[0].update(piece=0 if g.turns[0]["piece"] is None else None),
        "round 1 changed",
    ),
    "a round rolled again": (roll_again, "rolled again"),
    "a lost answer": (lambda g: g.turns[0].update(answer=(g.turns[0]["answer"] + 1) % 7), "confirmed answer"),
    "a round that closed in an outage": (
        lambda g: setattr(g, "reachable", [(0, g.second.posted.at + 5)]),
        "in which its player could act",
    ),
    "an untidy channel": (leave_everything, "in a tidy channel"),
}


def test_sound_rounds_get_no_complaint(game):
    assert clocks.count_timeouts(game.channel) == 1
    assert complaints(game) == []


@pytest.mark.parametrize("spoiler", SPOILERS)
def test_a_difference_between_the_rounds_and_the_record_is_found(game, spoiler):
    spoil, complaint = SPOILERS[spoiler]
    spoil(game)
    assert complaint in "\n".join(complaints(game))
