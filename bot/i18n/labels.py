"""Gives the pictures their words from the catalogues, and says which of them can't be drawn."""

from contextlib import suppress
from dataclasses import fields
from functools import cache
from typing import NamedTuple

from bot.i18n.catalogue import FALLBACK, CatalogueError, say
from game.board import DAYS, WEEK, WEEKDAYS, Colour, route_home
from game.cards import CARDS
from game.language import Language
from rendering.checks import word_faults
from rendering.example import Captions, draw_example
from rendering.labels import Labels

MOST_STEPS = len(route_home(Colour.RED, DAYS[0]))

_SINGLE_LABELS = [field.name for field in fields(Labels) if field.type is str]
_PRINTED = ("title", "centre", "card_heading", "days", "short_days", "cards")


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
    "cards": [_Message(f"card-{key}") for key in CARDS],
    "cats": [_Message(f"cat-{colour}") for colour in Colour],
    "teams": [_Message(f"colour-{colour}.team") for colour in Colour],
    "steps": [_Message("picture-steps", steps=steps) for steps in range(MOST_STEPS + 1)],
    "today_is": [_Message("picture-today-is", day) for day in WEEKDAYS],
    **{name: [_Message(f"picture-{name.replace('_', '-')}")] for name in _SINGLE_LABELS},
    "today": [_Message("card-today")],
    **{step: [_Message(f"picture-example-{step}")] for step in Captions._fields},
}


@cache
def _drawable(language: Language, field: str) -> tuple[str, ...]:
    """A translation that can't be drawn gives way to English, as a missing one does."""
    return tuple(
        message.text(FALLBACK if any(word_faults(field, message.text(language))) else language)
        for message in _MESSAGES[field]
    )


@cache
def picture_labels(cards: Language, language: Language | None = None) -> Labels:
    """The board and the cards are in the cards' language, and the signs in `language` if one is given."""
    language = language or cards

    def texts(field: str) -> tuple[str, ...]:
        return _drawable(cards if field in _PRINTED else language, field)

    return Labels(
        days=texts("days"),
        short_days=texts("short_days"),
        cards=dict(zip(CARDS, texts("cards"), strict=True)),
        cats=dict(zip(Colour, texts("cats"), strict=True)),
        teams=dict(zip(Colour, texts("teams"), strict=True)),
        steps=texts("steps"),
        today_is=texts("today") * WEEK if language is cards else texts("today_is"),
        **{name: texts(name)[0] for name in _SINGLE_LABELS},
    )


@cache
def example_picture(language: Language, cards: Language) -> bytes:
    """One example turn as a PNG, with captions in `language`."""
    captions = Captions(*(_drawable(language, step)[0] for step in Captions._fields))
    return draw_example(picture_labels(cards, language), captions)


def label_faults(language: Language) -> list[tuple[str, str]]:
    """The key of each message that doesn't fit or has a letter that the font lacks, with its problem."""
    problems: dict[str, str] = {}
    for field, messages in _MESSAGES.items():
        for message in messages:
            with suppress(CatalogueError):  # the catalogue's own checks name these
                problems.update((message.key, each) for each in word_faults(field, message.text(language)))
    return list(problems.items())
