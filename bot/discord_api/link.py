"""What sending messages needs, and what it remembers from one interaction to the next."""

from collections.abc import Iterable

import discord

from bot.discord_api.pacing import Allowance, Pacer
from bot.runtime.clock import Clock
from bot.runtime.recent import Recent
from bot.tables.names import Names
from data.places import is_dm

REMEMBERED = 4096


class Link:
    def __init__(
        self, client: discord.Client, clock: Clock, names: Names, pacer: Pacer, request_seconds: float
    ) -> None:
        self.client = client
        self.clock = clock
        self.names = names
        self.pacer = pacer
        self.request_seconds = request_seconds
        self.command_ids: dict[str, int] = {}  # by top-level name, for commands that can be clicked
        # Boards lately folded. A double click brings the message as it was, and must not fold it again.
        self.retired: Recent[int, None] = Recent(REMEMBERED)
        # Where the channel takes no edits, a reply can still be changed through the interaction that sent it.
        self.sent_by: Recent[int, discord.Webhook] = Recent(REMEMBERED)
        self.thread_numbers: Recent[int, int] = Recent(REMEMBERED)  # the last given out in each channel
        self._allowances: Recent[tuple[int, str], Allowance] = Recent(REMEMBERED)

    def allowance(self, channel_id: int, kind: str) -> Allowance:
        self._allowances[channel_id, kind] = found = self._allowances.get((channel_id, kind)) or Allowance()
        return found

    def url(self, guild_id: int, channel_id: int, message_id: int | None) -> str:
        server = None if is_dm(guild_id) else guild_id
        channel = self.client.get_partial_messageable(channel_id, guild_id=server)
        return channel.get_partial_message(message_id).jump_url if message_id else channel.jump_url

    def channel_names(self, channel_ids: Iterable[int]) -> dict[int, str]:
        """Of those that discord.py has in its cache."""
        channels = map(self.client.get_channel, channel_ids)
        return {each.id: name for each in channels if each and (name := getattr(each, "name", None))}
