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
        if told == [last.get(edition.game)] and _OTHER_NEWS.search(message.posted.content):
            told = []
        if finished := [telling for telling in told if not telling.open]:
            last[edition.game] = finished[-1]
        yield message, told


def about_turns(messages, turns):
    number = 0
    for telling in (telling for _, told in story(messages) for telling in told):
        if number == len(turns):
            if not telling.open:
                yield f"turn {number + 1} was shown, but is lost or doubled: {telling}"
                return
        elif telling != _as_told(turns[number], telling.open):
            yield f"turn {number + 1} changed: shown {telling}, stored {turns[number]}"
            return
        number += not telling.open
    if number < len(turns):
        yield f"turn {number + 1} was never shown"


def _as_told(turn, is_open):
    cards = () if turn["card"] is None else (turn["card"],)
    if is_open:
        return Telling(turn["player"], turn["die"], tuple(turn.get("offered", cards)), open=True)
    return Telling(turn["player"], turn["die"], cards, turn["piece"])
