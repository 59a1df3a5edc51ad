"""Finding, in a channel's history, the messages that the database does not know about."""

from collections.abc import Sequence
from dataclasses import dataclass

import discord

from bot.tables.presenter import Obstacle, UndeliverableError
from cogs.delivery import editions
from cogs.delivery.faults import Failure
from cogs.delivery.marks import Kind, Mark, mark_on
from cogs.delivery.through_channel import ChannelRoute
from data.stored import Doubt, Fold, Game

MAX_CAPTION = 300
DELETE = ""  # the caption that leaves nothing


@dataclass(frozen=True, slots=True)
class Findings:
    message_id: int | None = None  # of the stored version
    commitment_id: int | None = None
    strays: tuple[Fold, ...] = ()  # second copies, and older boards


async def search(channel: ChannelRoute, game: Game) -> Findings:
    """What has appeared since the live message. Nothing, where the bot may not read the history."""
    wanted = Mark.of(game)
    copies: list[int] = []
    commitments: list[int] = []
    strays: list[Fold] = []
    for message in await _history(channel, game.display.message_id):
        mark = mark_on(message)
        if mark == wanted:
            copies.append(message.id)
        elif _is_commitment(message, mark, game):
            commitments.append(message.id)
        elif (
            mark
            and (mark.kind, mark.game) == (Kind.LIVE, wanted.game)
            and message.id != game.display.message_id
        ):
            strays.append(stray(message, game.guild_id, game.settings.tidy))
    strays += _deletions(game, [*copies[1:], *commitments[1:]])
    return Findings(min(copies, default=None), min(commitments, default=None), tuple(strays))


async def late_copies(channel: ChannelRoute, game: Game, doubt: Doubt) -> tuple[Fold, ...]:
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


def stray(message: discord.Message, guild_id: int, tidy: bool) -> Fold:
    """Fold a board that we lost track of to its own news, which is its first paragraph."""
    news = " ".join(message.content.partition("\n\n")[0].lstrip("# ").splitlines())
    return Fold(message.id, guild_id, message.channel.id, DELETE if tidy else news[:MAX_CAPTION] or "…")


async def _history(channel: ChannelRoute, since: int | None) -> list[discord.Message]:
    messages = await channel.own_messages(since)
    if not isinstance(messages, Failure):
        return messages
    if messages.passing:
        raise UndeliverableError(Obstacle.TRANSIENT)
    return []


def _is_commitment(message: discord.Message, mark: Mark | None, game: Game) -> bool:
    return mark == Mark.of_commitment(game) if mark else editions.is_commitment(message, game)


def _deletions(game: Game, message_ids: Sequence[int]) -> tuple[Fold, ...]:
    return tuple(Fold(message_id, game.guild_id, game.channel_id, DELETE) for message_id in message_ids)
