"""A number on each message of a game that says what it shows. Recovery knows a message by that alone.

It travels as the `id` that Discord lets any component have. The commitment has no component, so it ends in
the same number written in characters that take no room and are not read aloud.
"""

import re
from dataclasses import dataclass, replace
from enum import IntEnum
from typing import Self

import discord

from cogs.messages.outgoing import OutgoingMessage
from data.stored import Game

# An id has 31 bits. The top one sets it apart from those that Discord counts up from 1. The game and the
# version keep only their low bits, which is plenty among one channel's latest messages.
_OURS = 1 << 30
_BITS = 14
_LOW = (1 << _BITS) - 1
_WORD_JOINER, _FIRST_SELECTOR = "\u2060", 0xFE00
_WRITTEN = re.compile(f"{_WORD_JOINER}([\ufe00-\ufe0f]{{8}})$")
OLD_BUTTON = re.compile("dni:(rules|replay):([0-9]+):([0-9]+)")  # with the game and its version


class Kind(IntEnum):
    LIVE = 0  # a lobby or a board
    LAST = 1  # never folded
    COMMITMENT = 2


@dataclass(frozen=True, slots=True)
class Mark:
    kind: int
    game: int
    version: int

    @classmethod
    def of(cls, game: Game) -> Self:
        kind = Kind.LIVE if game.table.phase.live else Kind.LAST
        return cls(kind, game.id & _LOW, game.version & _LOW)

    @classmethod
    def of_commitment(cls, game: Game) -> Self:
        return cls(Kind.COMMITMENT, game.id & _LOW, 0)


def marked(outgoing: OutgoingMessage, mark: Mark) -> OutgoingMessage:
    code = _OURS | mark.kind << 2 * _BITS | mark.game << _BITS | mark.version
    if outgoing.rows:
        return replace(outgoing, mark=code)
    written = "".join(chr(_FIRST_SELECTOR + int(digit, 16)) for digit in f"{code:x}")
    return replace(outgoing, content=f"{outgoing.content}{_WORD_JOINER}{written}")


def mark_on(message: discord.Message) -> Mark | None:
    """None for a folded board, and for any message that is no part of a game."""
    controls = [control for row in message.components for control in getattr(row, "children", ())]
    code = (controls[0].id or 0) if controls else 0
    if written := _WRITTEN.search(message.content):
        code = int("".join(f"{ord(digit) - _FIRST_SELECTOR:x}" for digit in written[1]), 16)
    if code & _OURS:
        return Mark(code >> 2 * _BITS & 3, code >> _BITS & _LOW, code & _LOW)
    for control in controls:  # version 1.0's messages have no mark, but one of their buttons says the same
        if old := OLD_BUTTON.fullmatch(getattr(control, "custom_id", None) or ""):
            return Mark(
                Kind.LAST if old[1] == "replay" else Kind.LIVE, int(old[2]) & _LOW, int(old[3]) & _LOW
            )
    return None
