"""The ways to word one message, for when a server's AutoMod objects to somebody's name."""

from collections.abc import Iterator
from dataclasses import dataclass

from bot.discord_api.link import Link
from cogs.messages.finishing import finished
from cogs.messages.outgoing import OutgoingMessage

WORDINGS = 3


@dataclass(frozen=True, slots=True)
class Wordings:
    named: OutgoingMessage
    unnamed: OutgoingMessage

    def __iter__(self) -> Iterator[OutgoingMessage]:
        """With people's names; with mentions alone, which still notify; and naming nobody."""
        yield self.named
        yield self.unnamed
        yield self.unnamed.without_names()


async def wordings(link: Link, guild_id: int, outgoing: OutgoingMessage) -> Wordings:
    return Wordings(await finished(link, guild_id, outgoing), outgoing)
