"""The audit of a game's turns: those that its channel was told against those that were stored."""

import re

from tests.support.loopback import reading
from tests.support.loopback.reading import Telling

# Someone is back, or has resumed, paused or left: the news that shows a board again with no new turn.
_OTHER_NEWS = re.compile("^(🙋|▶️|⏸️|🚪)", re.MULTILINE)


def story(messages):
    """Each version's first message, with the rolls that it told for the first time."""
    seen, last = set(), {}
    for message in messages:
        edition = reading.edition(message.posted)
        if not edition or edition in seen:
            continue
        seen.add(edition)
        told = reading.tellings(message.posted)
        finished = [telling for telling in told if not telling.open]
        if finished == [last.get(edition.game)] and _OTHER_NEWS.search(message.posted.content):
            told.remove(finished[0])
        elif finished:
            last[edition.game] = finished[-1]
        yield message, told


def about_turns(messages, turns):
    number = 0
    for telling in (telling for _, told in story(messages) for telling in told):
        if number == len(turns):
            if not telling.open:
                yield f"turn {number + 1} was shown, but is lost or doubled: {telling}"
                return
        elif not _agrees(telling, turns[number]):
            yield f"turn {number + 1} changed: shown {telling}, stored {turns[number]}"
            return
        number += not telling.open
    if number < len(turns):
        yield f"turn {number + 1} was never shown"


def _agrees(telling, turn):
    if "right" not in turn:
        return telling in _ways_to_tell(turn)
    # With a topic the card goes untold.
    if telling.open:
        return (telling.player, telling.die) == (turn["player"], turn["die"])
    outcome = turn["player"], turn["piece"], bool(turn["right"])
    return (telling.player, telling.piece, telling.right) == outcome


def _ways_to_tell(turn):
    player, die = turn["player"], turn["die"]
    cards = () if turn["card"] is None else (turn["card"],)
    taken = turn.get("taken") and (turn["taken"]["from"], turn["taken"]["piece"])
    yield Telling(player, die, cards, turn["piece"], taken)
    if {"answer", "offered"} & turn.keys():
        yield Telling(player, None, cards, turn["piece"], taken)
    if "answer" in turn:  # a computer's right answer is told without its card
        yield Telling(player, None, (), turn["piece"])
    if "taken" in turn:  # rivals has the open cards on its buttons, one for equal ones
        yield Telling(player, None, tuple(dict.fromkeys(turn["offered"])), open=True)
    else:
        yield Telling(player, die, tuple(turn.get("offered", cards)), open=True)
