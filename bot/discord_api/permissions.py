"""The permissions that the bot asks for, and why."""

import discord

# Replies need none of these. Timers and computers post with the first five; recovery reads history.
INVITED = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    embed_links=True,
    attach_files=True,
    read_message_history=True,
)


def to_post(in_thread: bool) -> discord.Permissions:
    return discord.Permissions(
        view_channel=True, send_messages=not in_thread, send_messages_in_threads=in_thread
    )


def to_post_pictures(in_thread: bool) -> discord.Permissions:
    return to_post(in_thread) | discord.Permissions(embed_links=True, attach_files=True)


def lacking(needed: discord.Permissions, held: discord.Permissions) -> discord.Permissions:
    return discord.Permissions.none() if held.administrator else needed & ~held


def cached(client: discord.Client, channel_id: int) -> discord.Permissions:
    """The bot's permissions by discord.py's cache; all of them where the cache can't say."""
    channel = client.get_channel(channel_id)
    place = channel.parent if isinstance(channel, discord.Thread) else channel
    if not isinstance(place, discord.abc.GuildChannel) or place.guild.me is None:
        return discord.Permissions.all()
    return place.permissions_for(place.guild.me)


def known_to_lack(client: discord.Client, channel_id: int, needed: discord.Permissions) -> bool:
    return bool(lacking(needed, cached(client, channel_id)))
