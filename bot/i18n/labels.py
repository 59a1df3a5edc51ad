"""Gives the pictures their words from the catalogues, and says which of them can't be drawn."""

from contextlib import suppress
from dataclasses import fields
from functools import cache
from typing import NamedTuple

from bot.i18n.catalogue import FALLBACK, CatalogueError, say
from game.board import DAYS, WEEKDAYS, Colour, route_home
from game.cards import CARDS, PLAIN_DECK
from game.language import Language
from rendering.checks import word_faults
from rendering.example import Captions, draw_example
from rendering.labels import Labels

MOST_STEPS = len(route_home(Colour.RED, DAYS[0]))

_PLAIN_CARDS = sorted({card.key for card in PLAIN_DECK})
_SINGLE_LABELS = [field.name for field in fields(Labels) if field.type is str]


class _Message(NamedTuple):
    key: str
    day: int | None = None  # whose name it is given
    steps: int | None = None

    def text(self, language: Language) -> str:
        if self.day is not None:
            return say(language, self.key, day=say(language, f"day-{self.day}"))
        return say(language, self.key) if self.steps is None else say(language, self.key, steps=self.steps)


# The messages behind each field of `Labels` and of `Captions`.
_MESSAGES = {
    "days": [_Message(f"day-{day}") for day in WEEKDAYS],
    "short_days": [_Message(f"picture-short-day-{day}") for day in WEEKDAYS],
    "today_is": [_Message("picture-today-is", day) for day in WEEKDAYS],
    "wrong_day": [_Message("picture-wrong-day", day) for day in WEEKDAYS],
    "steps": [_Message("picture-steps", steps=steps) for steps in range(MOST_STEPS + 1)],
    "cards": [_Message(f"card-{key}") for key in CARDS],
    "plain_cards": [_Message(f"card-{key}") for key in _PLAIN_CARDS],
    **{name: [_Message(f"picture-{name.replace('_', '-')}")] for name in _SINGLE_LABELS},
    "today": [_Message("card-today")],
    **{step: [_Message(f"picture-example-{step}")] for step in Captions._fields},
}


def _drawable(language: Language, field: str) -> tuple[str, ...]:
    """A translation that can't be drawn gives way to English, as a missing one does."""
    return tuple(
        message.text(FALLBACK if any(word_faults(field, message.text(language))) else language)
        for message in _MESSAGES[field]
    )


@cache
def picture_labels(cards: Language) -> Labels:
    """Pictures are wholly in the cards' language."""
    return Labels(
        days=_drawable(cards, "days"),
        short_days=_drawable(cards, "short_days"),
        today_is=_drawable(cards, "today_is"),
        wrong_day=_drawable(cards, "wrong_day"),
        steps=_drawable(cards, "steps"),
        cards=dict(zip(CARDS, _drawable(cards, "cards"), strict=True)),
        plain_cards=dict(zip(_PLAIN_CARDS, _drawable(cards, "plain_cards"), strict=True)),
        **{name: _drawable(cards, name)[0] for name in _SINGLE_LABELS},
    )


@cache
def example_picture(language: Language, cards: Language) -> bytes:
    """One example turn as a PNG, with captions in `language`."""
    captions = Captions(*(_drawable(language, step)[0] for step in Captions._fields))
    return draw_example(picture_labels(cards), captions)


def label_faults(language: Language) -> list[tuple[str, str]]:
    """The key of each message that doesn't fit or has a letter that the font lacks, with its problem."""
    problems: dict[str, str] = {}
    for field, messages in _MESSAGES.items():
        for message in messages:
            with suppress(CatalogueError):  # the catalogue's own checks name these
                problems.update((message.key, each) for each in word_faults(field, message.text(language)))
    return list(problems.items())
