"""Recognising the messages that version 1.0 posted, which have no mark."""

from dataclasses import dataclass

import discord

from cogs.interactions.buttons import ButtonAction, number, parse
from data.stored import Game
from game import chance
from game.refusal import RefusedError

# Each of its lobbies and boards has one of these buttons, with the game and the version in its id.
_VERSIONED = (ButtonAction.RULES, ButtonAction.REPLAY)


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
                if action in _VERSIONED and len(arguments) == 2:
                    return Edition(number(arguments[0]), number(arguments[1]), action is ButtonAction.REPLAY)
            except RefusedError:
                continue
    return None


def is_commitment(message: discord.Message, game: Game) -> bool:
    match = game.table.match
    return match is not None and not message.components and chance.commitment(match.seed) in message.content
