"""The permissions that the bot asks for, and why."""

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


def to_post_in(channel: object) -> discord.Permissions:
    """For discord.py's channel. One that it does not know is taken for an archived thread."""
    in_thread = channel is None or isinstance(channel, discord.Thread)
    in_voice = isinstance(channel, discord.VoiceChannel | discord.StageChannel)
    return discord.Permissions(
        view_channel=True, send_messages=not in_thread, send_messages_in_threads=in_thread, connect=in_voice
    )


def lacking(needed: discord.Permissions, held: discord.Permissions) -> discord.Permissions:
    return discord.Permissions(0 if held.administrator else needed.value & ~held.value)


def known_to_lack(client: discord.Client, channel_id: int, needed: discord.Permissions) -> bool:
    """By discord.py's cache, which may not know."""
    channel = client.get_channel(channel_id)
    place = channel.parent if isinstance(channel, discord.Thread) else channel
    if not isinstance(place, discord.abc.GuildChannel) or place.guild.me is None:
        return False
    return bool(lacking(needed, place.permissions_for(place.guild.me)))


def timeout_seconds(client: discord.Client, guild_id: int) -> float:
    """How long a moderator's timeout of the bot will last."""
    guild = client.get_guild(guild_id)
    until = guild.me.timed_out_until if guild and guild.me else None
    return max((until - discord.utils.utcnow()).total_seconds(), 0) if until else 0
