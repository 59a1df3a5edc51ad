"""Button ids: `dni:<action>:<arguments>`. An id holds all that its click needs, so it survives a restart."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum
from typing import TypeVar

import discord

from game.refusal import Reason, RefusedError

T = TypeVar("T")

_LARGEST = 2**63 - 1  # of SQLite's integers; Discord's ids have up to 19 digits


class ButtonAction(StrEnum):
    JOIN = "join"  # game
    LEAVE = "leave"  # game
    BEGIN = "begin"  # game
    COMPUTER = "computer"  # game, level
    GUEST = "guest"  # game
    COLOUR = "colour"  # game, colour
    CARDS = "cards"  # game, then any language and topics
    TEAMS = "teams"  # game, how many
    SETUP = "setup"  # game, page: a lobby's Options
    SET = "set"  # what, game, page, then its own arguments
    CLOSE_LOBBY = "end"  # game
    TEAM = "team"  # game: join a team in play
    CLOSE = "close"  # game, move
    ADVANCE = "advance"  # game, move
    REPORT = "report"  # game
    RESULTS = "results"  # game
    GAMES = "games"  # what to end, then its own arguments
    DISMISS = "dismiss"  # game
    MODE = "mode"  # game, mode
    PACE = "pace"  # game, pace
    ROLL = "roll"  # game, move
    ANSWER = "answer"  # game, move, weekday
    OPTION = "option"  # game, move, place among the choices
    PICK = "pick"  # game, move, card
    RESUME = "resume"  # game
    RULES = "rules"  # game, version
    REPLAY = "replay"  # game, version
    RECORD = "record"  # game
    REMATCH = "rematch"  # game
    RIVALS = "rivals"  # game: a rematch in that mode
    CONFIRM = "confirm"  # what, then its own arguments
    CANCEL = "cancel"
    WORDS = "words"  # language, and the part to open
    WORDLIST = "wordlist"  # what to do, then a list's topic, or its cards and name
    # A practice session's.
    PRACTICE = "practice"
    CHOICE = "choice"
    TYPE = "type"
    NEXT = "next"


@dataclass(frozen=True, slots=True)
class _Control:
    action: ButtonAction
    arguments: tuple[str | int, ...]

    @property
    def custom_id(self) -> str:
        return f"dni:{self.action}:{':'.join(map(str, self.arguments))}"


@dataclass(frozen=True, slots=True)
class Button(_Control):
    label: str
    style: discord.ButtonStyle = discord.ButtonStyle.secondary
    emoji: str | None = None


@dataclass(frozen=True, slots=True)
class MenuItem:
    value: str
    label: str
    about: str | None = None
    emoji: str | None = None
    chosen: bool = False


@dataclass(frozen=True, slots=True)
class Menu(_Control):
    """A list to choose from. It fills its row, and its handler gets the chosen values last."""

    placeholder: str
    items: tuple[MenuItem, ...]
    several: bool = False  # any number of items can be chosen, even none


def read_argument(kind: Callable[[str], T], text: str) -> T:
    """One part of an id. One that no version of ours wrote is refused."""
    try:
        value = kind(text)
    except ValueError:
        raise RefusedError(Reason.UNKNOWN_BUTTON) from None
    if isinstance(value, int) and not (text.isascii() and text.isdigit() and value <= _LARGEST):
        raise RefusedError(Reason.UNKNOWN_BUTTON)
    return value
