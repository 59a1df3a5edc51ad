"""A table's options inside a button's id, each by name, so that a new option breaks no old button."""

from collections.abc import Callable, Sequence
from typing import Any

from bot.courses import library
from bot.i18n import languages
from cogs.messages.buttons import read_argument
from game.match import Finish, Mode, Pace
from game.refusal import Reason, RefusedError
from game.tables.options import Options
from game.word_list import WordList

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
# A command gives one topic at most, and there is no room for its whole id.
_UNIT = "o"  # its place in the cards' course
_LIST, _LIST_DIGITS = "w", 10**6  # the end of its id
_UNNAMED = ("m", "f", "l", "c", "t")  # the order in which version 1.0 wrote them


def encode(options: Options) -> list[str]:
    values = {code: getattr(options, name) for code, (name, _) in _CODES.items()}
    if options.chosen_pace:
        del values["u"]  # it no longer matters, and there is no room for all
    if options.word_lists:
        values[_LIST] = options.word_lists[0].id % _LIST_DIGITS
    elif options.topics:
        values[_UNIT] = library.unit_ids(options.cards).index(options.topics[0])
    return [
        f"{code}{int(value) if isinstance(value, bool) else value}"
        for code, value in values.items()
        if value is not None
    ]


def decode(arguments: Sequence[str], lists: Sequence[WordList] = ()) -> Options:
    """An option that is not named keeps its default."""
    if len(arguments) == len(_UNNAMED):
        arguments = [f"{code}{value}" for code, value in zip(_UNNAMED, arguments, strict=True)]
    given = {argument[:1]: argument[1:].removeprefix("=") for argument in arguments}
    unit, list_id, chosen = given.pop(_UNIT, None), given.pop(_LIST, None), {}
    for code, value in given.items():
        if code not in _CODES:
            raise RefusedError(Reason.UNKNOWN_BUTTON)
        name, read = _CODES[code]
        chosen[name] = read_argument(read, value)
    options = Options(**chosen)
    if unit:
        return options.with_topics(library.unit_ids(options.cards)[read_argument(int, unit) :][:1])
    return options.with_topics(
        [each.topic for each in lists if str(each.id % _LIST_DIGITS) == list_id], lists
    )
