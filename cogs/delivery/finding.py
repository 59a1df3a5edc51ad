"""Finding a game's messages in its channel, when a kill or a failed request has left them unrecorded.

Each carries a mark: a number that says what it shows. It travels as the `id` that Discord lets any component
have. The commitment has none, so it ends in the number written in characters that are not seen or read aloud.
"""

import re
from dataclasses import dataclass, replace
from enum import IntEnum
from typing import Self

import discord

from bot.client import DniBot
from bot.discord_api.requests import RequestError
from cogs.messages.outgoing import OutgoingMessage
from data.stored import Fold, Game, Obstacle
from game import chance

HISTORY_SECONDS = 8
HISTORY_PAGE = 100
HISTORY_PAGES = 3
MAX_CAPTION = 300
DELETE = ""  # the caption that leaves nothing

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


@dataclass(frozen=True, slots=True)
class Findings:
    table: discord.Message | None = None  # that shows the stored version
    commitment: discord.Message | None = None
    strays: tuple[Fold, ...] = ()  # second copies, and older boards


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


async def search(bot: DniBot, game: Game) -> Findings:
    """What has appeared since the live message. Nothing, where the bot may not read the history."""
    wanted, live = Mark.of(game), game.display.message_id
    tables, commitments, strays = [], [], []
    for message in await _own_messages(bot, game.channel_id, live):
        mark = mark_on(message)
        if mark == wanted:
            tables.append(message)
        elif _is_commitment(message, mark, game):
            commitments.append(message)
        elif mark and message.id != live and _is_old_board(mark, game):
            strays.append(stray(message, mark, game.guild_id, game))
    strays += [Fold(copy.id, game.guild_id, game.channel_id, DELETE) for copy in tables[1:] + commitments[1:]]
    return Findings(next(iter(tables), None), next(iter(commitments), None), tuple(strays))


async def find(bot: DniBot, game: Game, mark: Mark) -> int | None:
    """The id of the message with this mark, if it has appeared since the live one."""
    messages = await _own_messages(bot, game.channel_id, game.display.message_id)
    return next((message.id for message in messages if mark_on(message) == mark), None)


def stray(message: discord.Message, mark: Mark, guild_id: int, game: Game | None) -> Fold:
    """Fold a board that we lost track of to its own news, unless that has been told again."""
    if game and (game.settings.tidy or _is_copy(message, mark, game)):
        return Fold(message.id, guild_id, message.channel.id, DELETE)
    story, more, _ = message.content.partition("\n\n")
    lines = story.splitlines() if more else story.splitlines()[:-1]  # the last line calls someone to act
    news = " ".join(line for line in lines if not line.startswith("-# ")).lstrip("# ")
    return Fold(message.id, guild_id, message.channel.id, news[:MAX_CAPTION] or "…")


def _is_old_board(mark: Mark, game: Game) -> bool:
    """Beside a live game, another game's board is one that a restore left behind."""
    return mark.kind == Kind.LIVE and (game.table.phase.live or mark.game == Mark.of(game).game)


def _is_copy(message: discord.Message, mark: Mark, game: Game) -> bool:
    """It came after the live message, and shows nothing newer."""
    shown = Mark.of(replace(game, version=game.display.version))
    return (
        mark.game == shown.game
        and mark.version <= shown.version
        and message.id > (game.display.message_id or 0)
    )


def _is_commitment(message: discord.Message, mark: Mark | None, game: Game) -> bool:
    if mark or message.components or not game.table.match:
        return mark == Mark.of_commitment(game)
    return chance.commitment(game.table.match.seed) in message.content  # version 1.0's has no mark


async def _own_messages(bot: DniBot, channel_id: int, since: int | None) -> list[discord.Message]:
    """From `since` on, oldest first."""
    channel = bot.get_partial_messageable(channel_id)
    seen: list[discord.Message] = []

    async def older() -> list[discord.Message]:
        return [each async for each in channel.history(limit=HISTORY_PAGE, before=seen[-1] if seen else None)]

    for _ in range(HISTORY_PAGES if since else 1):
        try:
            page = await bot.requests.own(channel_id, "reading the history", older, HISTORY_SECONDS)
        except RequestError as error:
            if error.passing:
                raise RequestError(Obstacle.TRANSIENT, pause=error.pause) from error
            return []
        seen += page
        if len(page) < HISTORY_PAGE or page[-1].id <= (since or 0):
            break
    return [each for each in reversed(seen) if each.id >= (since or 0) and each.author == bot.user]
