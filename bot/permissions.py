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
