"""A table's options inside a button's id, each by name, so that a new option breaks no old button."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from bot.courses import library
from bot.i18n import languages
from cogs.messages.buttons import read_argument
from game.match import Finish, Mode, Pace
from game.refusal import Reason, RefusedError
from game.tables.options import Options

# An id holds 100 characters, so the names are short. Never reuse one.
_CODES: dict[str, tuple[str, Callable[[str], Any]]] = {
    "m": ("mode", Mode),
    "f": ("finish", Finish),
    "l": ("language", languages.of_messages),
    "c": ("cards", languages.of_cards),
    "t": ("turn_seconds", int),
    "r": ("round_seconds", int),
    "n": ("minutes", int),
    "s": ("seat", lambda text: bool(int(text))),
    "k": ("timed", lambda text: bool(int(text))),
    "p": ("chosen_pace", Pace),
    "u": ("usual_pace", Pace),
}
_TOPIC = "o"  # its place in the cards' course, since a unit's id may be long. A command gives one at most.
_UNNAMED = ("m", "f", "l", "c", "t")  # the order in which version 1.0 wrote them


def encode(options: Options) -> list[str]:
    values = {code: getattr(options, name) for code, (name, _) in _CODES.items()}
    if options.chosen_pace:
        del values["u"]  # it no longer matters, and there is no room for all
    for topic in options.topics[:1]:
        values[_TOPIC] = library.unit_ids(options.cards).index(topic)
    return [
        f"{code}={int(value) if isinstance(value, bool) else value}"
        for code, value in values.items()
        if value is not None
    ]


def decode(arguments: Sequence[str]) -> Options:
    """An option that is not named keeps its default."""
    if len(arguments) == len(_UNNAMED) and "=" not in arguments[0]:
        arguments = [f"{code}={value}" for code, value in zip(_UNNAMED, arguments, strict=True)]
    given = {code: value for code, _, value in (argument.partition("=") for argument in arguments)}
    topic, chosen = given.pop(_TOPIC, None), {}
    for code, value in given.items():
        if code not in _CODES:
            raise RefusedError(Reason.UNKNOWN_BUTTON)
        name, read = _CODES[code]
        chosen[name] = read_argument(read, value)
    options = Options(**chosen)
    if topic is None:
        return options
    return replace(
        options, chosen_topics=tuple(library.unit_ids(options.cards)[read_argument(int, topic) :][:1])
    )
