"""The permissions that the bot asks for, and why."""

from itertools import product

import discord

# Replies need none of these. Timers and computers post with the first five, recovery reads the history,
# and the `threads` setting needs the last.
INVITED = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    embed_links=True,
    attach_files=True,
    read_message_history=True,
    create_public_threads=True,
)
TO_SEE = discord.Permissions(view_channel=True)
TO_UPLOAD = discord.Permissions(embed_links=True, attach_files=True)
TO_OPEN_THREADS = TO_SEE | discord.Permissions(create_public_threads=True, send_messages_in_threads=True)


def to_post(in_thread: bool, in_voice: bool = False) -> discord.Permissions:
    return discord.Permissions(
        view_channel=True, send_messages=not in_thread, send_messages_in_threads=in_thread, connect=in_voice
    )


_TO_POST = {place: to_post(*place) for place in product((False, True), repeat=2)}


def to_post_in(channel: object) -> discord.Permissions:
    """For discord.py's channel. One that it does not know is taken for an archived thread."""
    in_voice = isinstance(channel, discord.VoiceChannel | discord.StageChannel)
    return _TO_POST[channel is None or isinstance(channel, discord.Thread), in_voice]


def to_post_pictures(in_thread: bool) -> discord.Permissions:
    return to_post(in_thread) | TO_UPLOAD


def lacking(needed: discord.Permissions, held: discord.Permissions) -> discord.Permissions:
    return discord.Permissions(0 if held.administrator else needed.value & ~held.value)


def cached(client: discord.Client, channel_id: int) -> discord.Permissions:
    """The bot's permissions by discord.py's cache; all of them where the cache can't say."""
    channel = client.get_channel(channel_id)
    place = channel.parent if isinstance(channel, discord.Thread) else channel
    if not isinstance(place, discord.abc.GuildChannel) or place.guild.me is None:
        return discord.Permissions.all()
    return place.permissions_for(place.guild.me)


def known_to_lack(client: discord.Client, channel_id: int, needed: discord.Permissions) -> bool:
    return bool(lacking(needed, cached(client, channel_id)))


def timed_out_until(member: discord.Member | None) -> float | None:
    until = member.timed_out_until if member and member.is_timed_out() else None
    return until.timestamp() if until else None
