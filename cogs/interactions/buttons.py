"""Button ids: `dni:<action>:<arguments>`. An id holds all that its click needs, so it survives a restart."""

from dataclasses import dataclass
from enum import StrEnum

import discord

from game.refusal import Reason, RefusedError

_MAX_DIGITS = 18  # always fits SQLite's integers


class ButtonAction(StrEnum):
    JOIN = "join"  # game
    LEAVE = "leave"  # game
    BEGIN = "begin"  # game
    COMPUTER = "computer"  # game
    DISMISS = "dismiss"  # game
    MODE = "mode"  # game, mode
    ROLL = "roll"  # game, move
    ANSWER = "answer"  # game, move, weekday
    PICK = "pick"  # game, move, card
    RESUME = "resume"  # game
    RULES = "rules"  # game, version
    REPLAY = "replay"  # game, version
    RECORD = "record"  # game
    REMATCH = "rematch"  # game
    CONFIRM = "confirm"  # what, then its own arguments
    CANCEL = "cancel"


# Every lobby and table message has one of these, which tells recovery what the message shows.
_EDITION_MARKS = (ButtonAction.RULES, ButtonAction.REPLAY)


@dataclass(frozen=True, slots=True)
class Button:
    action: ButtonAction
    arguments: tuple[str | int, ...]
    label: str
    style: discord.ButtonStyle = discord.ButtonStyle.secondary
    emoji: str | None = None

    @property
    def custom_id(self) -> str:
        return f"dni:{self.action}:{':'.join(map(str, self.arguments))}"


def parse(custom_id: str) -> tuple[ButtonAction, list[str]]:
    try:
        prefix, action, *arguments = custom_id.split(":")
        if prefix == "dni":
            return ButtonAction(action), arguments
    except ValueError:
        pass
    raise RefusedError(Reason.UNKNOWN_BUTTON)


def number(argument: str) -> int:
    if not (argument.isascii() and argument.isdigit() and len(argument) <= _MAX_DIGITS):
        raise RefusedError(Reason.UNKNOWN_BUTTON)
    return int(argument)


@dataclass(frozen=True, slots=True)
class Edition:
    game_id: int
    version: int
    final: bool  # the game's last message, which is never folded


def edition_of(message: discord.Message) -> Edition | None:
    """Which version of which game a message of ours shows, unless it is folded."""
    for row in message.components:
        for child in getattr(row, "children", ()):
            try:
                action, arguments = parse(getattr(child, "custom_id", None) or "")
                if action in _EDITION_MARKS and len(arguments) == 2:
                    return Edition(number(arguments[0]), number(arguments[1]), action is ButtonAction.REPLAY)
            except RefusedError:
                continue
    return None
