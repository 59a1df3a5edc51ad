"""Reading the bot's messages as a player does: from their text and their buttons, in either language."""

import re
from dataclasses import dataclass
from functools import cache

from bot.i18n.catalogue import say
from cogs.messages.wording import SHAPES
from game.board import WEEK, WEEKDAYS
from game.cards import PLAIN_DECK, RIDDLE_DECK
from game.options import Language

_COLOURS = {shape: colour.value for colour, shape in SHAPES.items()}
_ROLL = re.compile(rf"^({'|'.join(_COLOURS)}) [^\n]*?🎲 \*\*(\d)\*\*", re.MULTILINE)
_CARD = re.compile(r"[“„]\*\*([^*(]+?)(?: \([^*]*\))?\*\*”")
_PIECE = re.compile(r"^🧩[^*\n]*\*\*(\w+)\*\*", re.MULTILINE)


@dataclass(frozen=True, slots=True)
class Edition:
    game: str
    version: int
    final: bool


@dataclass(frozen=True, slots=True)
class Telling:
    """A roll as a message tells it. An open one still waits for an answer or a pick."""

    player: str
    die: int
    cards: tuple[int, ...]
    piece: int | None = None
    open: bool = False


def edition(buttons):
    """Which version of which game a message with these buttons shows."""
    for button in buttons:
        _, action, *arguments = button.split(":")
        if action in ("rules", "replay"):
            return Edition(arguments[0], int(arguments[1]), action == "replay")
    return None


def names(message, person):
    """Whether the message speaks of that person, by a mention or by their name."""
    return f"<@{person}>" in message.content or bool(re.search(rf"user{person}\b", message.content))


def tellings(message):
    """The rolls that a message told when it was posted, oldest first."""
    _, *parts = _ROLL.split(message.posted.content)
    rolls = list(zip(parts[::3], parts[1::3], parts[2::3], strict=True))
    asks = any(button.startswith(("dni:answer:", "dni:pick:")) for button in message.posted.buttons)
    told = []
    for number, (shape, die, rest) in enumerate(rolls, 1):
        cards = tuple(_offsets()[words] for words in _CARD.findall(rest))
        piece = _PIECE.search(rest)
        weekday = piece and _weekdays()[piece[1].lower()]
        told.append(Telling(_COLOURS[shape], int(die), cards, weekday, asks and number == len(rolls)))
    return told


def right_answer(message):
    """The weekday that the message's open question asks for."""
    card = list(_CARD.finditer(message.content))[-1]
    words = re.findall(r"\w+", message.content[: card.start()].lower())
    today = next(_weekdays()[word] for word in reversed(words) if word in _weekdays())
    return (today + _offsets()[card[1]]) % WEEK


@cache
def _offsets():
    cards = (*PLAIN_DECK, *RIDDLE_DECK)
    return {say(language, f"card-{card.key}"): card.offset for language in Language for card in cards}


@cache
def _weekdays():
    return {say(language, f"day-{day}").lower(): day for language in Language for day in WEEKDAYS}
