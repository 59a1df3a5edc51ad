"""Telling which version of which game a message shows."""

from dataclasses import dataclass

import discord

from cogs.interactions.buttons import ButtonAction, number, parse
from game.refusal import RefusedError

# Every lobby and table message has one of these, which tells recovery what the message shows.
_EDITION_MARKS = (ButtonAction.RULES, ButtonAction.REPLAY)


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
