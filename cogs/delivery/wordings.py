"""The ways to word one message, for when a server's AutoMod objects to somebody's name."""

from bot.client import DniBot
from cogs.messages.finishing import finished
from cogs.messages.outgoing import OutgoingMessage

Wordings = tuple[OutgoingMessage, ...]


async def wordings(bot: DniBot, guild_id: int, outgoing: OutgoingMessage) -> Wordings:
    """With people's names; with mentions alone, which still notify; and naming nobody."""
    return await finished(bot, guild_id, outgoing), outgoing, outgoing.without_names()
