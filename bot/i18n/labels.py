"""Gives the pictures their words from the catalogues, and says which of them can't be drawn."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import fields
from functools import cache, partial
from typing import NamedTuple

from bot.i18n.catalogue import CatalogueError, say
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
    text: Callable[[], str]


def _message(language: Language, key: str, **arguments: int) -> _Message:
    return _Message(key, partial(say, language, key, **arguments))


def _label_messages(cards: Language) -> dict[str, list[_Message]]:
    """The messages behind each field of `Labels`."""

    def about(key: str, day: int) -> _Message:
        return _Message(key, lambda: say(cards, key, day=say(cards, f"day-{day}")))

    return {
        "days": [_message(cards, f"day-{day}") for day in WEEKDAYS],
        "short_days": [_message(cards, f"picture-short-day-{day}") for day in WEEKDAYS],
        "today_is": [about("picture-today-is", day) for day in WEEKDAYS],
        "wrong_day": [about("picture-wrong-day", day) for day in WEEKDAYS],
        "steps": [_message(cards, "picture-steps", steps=steps) for steps in range(MOST_STEPS + 1)],
        "cards": [_message(cards, f"card-{key}") for key in CARDS],
        "plain_cards": [_message(cards, f"card-{key}") for key in _PLAIN_CARDS],
        **{name: [_message(cards, f"picture-{name.replace('_', '-')}")] for name in _SINGLE_LABELS},
        "today": [_message(cards, "card-today")],
    }


def _caption_messages(language: Language) -> dict[str, list[_Message]]:
    return {step: [_message(language, f"picture-example-{step}")] for step in Captions._fields}


def _drawable(
    messages: Callable[[Language], dict[str, list[_Message]]], language: Language
) -> dict[str, tuple[str, ...]]:
    """A translation that can't be drawn gives way to English, as a missing one does."""
    english = messages(Language.EN)
    return {
        field: tuple(
            fallback.text() if any(word_faults(field, own.text())) else own.text()
            for own, fallback in zip(group, english[field], strict=True)
        )
        for field, group in messages(language).items()
    }


@cache
def picture_labels(cards: Language) -> Labels:
    """Pictures are wholly in the cards' language."""
    texts = _drawable(_label_messages, cards)
    return Labels(
        days=texts["days"],
        short_days=texts["short_days"],
        today_is=texts["today_is"],
        wrong_day=texts["wrong_day"],
        steps=texts["steps"],
        cards=dict(zip(CARDS, texts["cards"], strict=True)),
        plain_cards=dict(zip(_PLAIN_CARDS, texts["plain_cards"], strict=True)),
        **{name: texts[name][0] for name in _SINGLE_LABELS},
    )


@cache
def example_picture(language: Language, cards: Language) -> bytes:
    """One example turn as a PNG, with captions in `language`."""
    captions = Captions(*(caption for (caption,) in _drawable(_caption_messages, language).values()))
    return draw_example(picture_labels(cards), captions)


def label_faults(language: Language) -> list[tuple[str, str]]:
    """The key of each message that doesn't fit or has a letter that the font lacks, with its problem."""
    problems: dict[str, str] = {}
    for field, messages in (_label_messages(language) | _caption_messages(language)).items():
        for key, text in messages:
            with suppress(CatalogueError):  # the catalogue's own checks name these
                problems.update((key, problem) for problem in word_faults(field, text()))
    return list(problems.items())
