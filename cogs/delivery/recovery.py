"""Finding, in a channel's history, the messages that the database does not know about."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import discord

from bot.tables.presenter import Obstacle, UndeliverableError
from cogs.delivery.faults import Failure
from cogs.delivery.marks import Kind, Mark, mark_on
from cogs.delivery.ways import ThroughChannel
from data.stored import Doubt, Fold, Game
from game import chance

MAX_CAPTION = 300
DELETE = ""  # the caption that leaves nothing


@dataclass(frozen=True, slots=True)
class Findings:
    message_id: int | None = None  # of the stored version
    commitment_id: int | None = None
    strays: tuple[Fold, ...] = ()  # second copies, and older boards
    pictured: bool = True  # whether the stored version's message has its pictures


async def search(channel: ThroughChannel, game: Game) -> Findings:
    """What has appeared since the live message. Nothing, where the bot may not read the history."""
    wanted = Mark.of(game)
    copies: list[discord.Message] = []
    commitments: list[int] = []
    strays: list[Fold] = []
    for message in await _history(channel, game.display.message_id):
        mark = mark_on(message)
        if mark == wanted or _is_as_backed_up(message, mark, game):
            copies.append(message)
        elif _is_commitment(message, mark, game):
            commitments.append(message.id)
        elif (
            mark
            and (mark.kind, mark.game) == (Kind.LIVE, wanted.game)
            and message.id != game.display.message_id
        ):
            strays.append(stray(message, mark, game.guild_id, game))
    strays += _deletions(game, [*(copy.id for copy in copies[1:]), *commitments[1:]])
    findings = found(copies[0]) if copies else Findings()
    return replace(findings, commitment_id=min(commitments, default=None), strays=tuple(strays))


def found(message: discord.Message) -> Findings:
    """This message shows the stored version."""
    return Findings(message.id, pictured=bool(message.attachments or message.embeds))


async def late_copies(channel: ThroughChannel, game: Game, doubt: Doubt) -> tuple[Fold, ...]:
    copies, commitments = [], []
    for message in await _history(channel, doubt.since):
        mark = mark_on(message)
        if _is_commitment(message, mark, game):
            commitments.append(message.id)
        elif (
            mark
            and mark.game == Mark.of(game).game
            and message.id not in (doubt.since, game.display.message_id)
        ):
            copies.append(message.id)
    return _deletions(game, [*copies, *commitments[1:]])


def stray(message: discord.Message, mark: Mark, guild_id: int, game: Game | None) -> Fold:
    """Fold a board that we lost track of to its own news, unless that has been told again."""
    if game and (game.settings.tidy or _is_copy(message, mark, game)):
        return Fold(message.id, guild_id, message.channel.id, DELETE)
    story, more, _ = message.content.partition("\n\n")
    lines = story.splitlines() if more else story.splitlines()[:-1]  # the last line calls someone to act
    news = " ".join(line for line in lines if not line.startswith("-# ")).lstrip("# ")
    return Fold(message.id, guild_id, message.channel.id, news[:MAX_CAPTION] or "…")


def _is_as_backed_up(message: discord.Message, mark: Mark | None, game: Game) -> bool:
    """Its mark may be older than the game, since a party's answers make versions that are never shown."""
    unchanged = mark is not None and mark.version <= Mark.of(game).version
    return unchanged and game.display.restored == (message.id, game.version)


def _is_copy(message: discord.Message, mark: Mark, game: Game) -> bool:
    display = game.display
    shown = Mark.of(replace(game, version=display.version))
    since = (display.doubt.since if display.doubt else display.message_id) or 0
    return mark.game == shown.game and mark.version <= shown.version and message.id > since


async def _history(channel: ThroughChannel, since: int | None) -> list[discord.Message]:
    messages = await channel.own_messages(since)
    if not isinstance(messages, Failure):
        return messages
    if messages.passing:
        raise UndeliverableError(Obstacle.TRANSIENT)
    return []


def _is_commitment(message: discord.Message, mark: Mark | None, game: Game) -> bool:
    if mark or message.components or not game.table.match:
        return mark == Mark.of_commitment(game)
    return chance.commitment(game.table.match.seed) in message.content  # version 1.0's has no mark


def _deletions(game: Game, message_ids: Sequence[int]) -> tuple[Fold, ...]:
    return tuple(Fold(message_id, game.guild_id, game.channel_id, DELETE) for message_id in message_ids)
