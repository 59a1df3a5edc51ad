"""All that one player sees in one channel, as JSON for the page."""

import io
from collections.abc import Mapping
from typing import Any

import discord
from PIL import Image

from bot.cli.demo import commands, markup
from bot.cli.demo.simulation import (
    DIRECT,
    NAME,
    Persona,
    Simulation,
    Viewer,
    client_languages,
    controls,
    moves_in,
)

Json = dict[str, Any]
SHORT_NOTE_LENGTH = 200


async def of(simulation: Simulation, viewer: Viewer) -> Json:
    names, messages = simulation.names(), viewer.messages()
    for attachment in (each for message in messages for each in message.attachments):
        if attachment.url not in simulation.files:
            simulation.files[attachment.url] = await attachment.read()
    return {
        "revision": simulation.revision,
        "now": simulation.now,
        "player": str(viewer.actor.id),
        "channel": str(viewer.channel.id) if viewer.channel.guild else DIRECT,
        "players": [
            {
                "id": str(each.member.id),
                "name": each.name,
                "moderator": bool(each.roles),
                "locale": each.locale,
            }
            for each in simulation.players
        ],
        "channels": [
            *(
                {"id": str(each.id), "name": f"{'🧵' if each.is_thread else '#'} {each.name}"}
                for each in simulation.channels
            ),
            {"id": DIRECT, "name": f"@ {NAME} (DM)"},
        ],
        "languages": list(client_languages().items()),
        "commands": [_command(each) for each in commands.offered(simulation, viewer)],
        "messages": [
            _message(simulation, viewer, each, names) for each in _in_order(viewer.player, messages)
        ],
        "earlier": len(messages) == viewer.shown,
    }


def _in_order(player: Persona, messages: list[discord.Message]) -> list[discord.Message]:
    """The private answer to the last action stays at the bottom, where a computer's turn can't push it away.

    A note, such as a refusal, gives way to the next move. A short one then goes, to leave the turn its room.
    """
    notes = {each.id: each for each in messages if _is_note(each)}
    kept = player.replies - notes.keys() if moves_in(messages) - player.moves_then else player.replies
    gone = {note for note in notes.keys() - kept if len(notes[note].content) <= SHORT_NOTE_LENGTH}
    return sorted((each for each in messages if each.id not in gone), key=lambda each: each.id in kept)


def _is_note(message: discord.Message) -> bool:
    return message.flags.ephemeral and not (message.components or message.embeds or message.attachments)


def _command(command: commands.Command) -> Json:
    options = [
        vars(option) | {"choices": [{"key": each.key, "label": each.label} for each in option.choices]}
        for option in command.options
    ]
    return vars(command) | {"options": options}


def _message(
    simulation: Simulation, viewer: Viewer, message: discord.Message, names: Mapping[int, str]
) -> Json:
    uploads = {each.filename: _upload(each, simulation.files[each.url]) for each in message.attachments}
    embeds = [_embed(each, uploads, names) for each in message.embeds]
    embedded = [each["picture"] for each in embeds]
    loose = [each for each in uploads.values() if each not in embedded]
    return {
        "id": str(message.id),
        "author": names.get(message.author.id, message.author.name),
        "bot": message.author.bot,
        "private": message.flags.ephemeral,
        "html": markup.to_html(_content(viewer, message), names),
        "pictures": [each for each in loose if "width" in each],
        "files": [each for each in loose if "width" not in each],
        "embeds": embeds,
        "rows": [[each.to_dict() for each in row] for row in controls(message)],
        "moves": bool(moves_in([message])),
    }


def _content(viewer: Viewer, message: discord.Message) -> str:
    if message.flags.loading:
        return f"*{NAME} is thinking…*"
    if message.type is not discord.MessageType.thread_created:
        return message.content
    # Such a message holds only the name of the thread, which was made just before it.
    threads = [
        each.id for each in viewer.channel.threads if each.name == message.content and each.id < message.id
    ]
    return f"🧵 Started a thread: {f'<#{max(threads)}>' if threads else message.content}"


def _upload(attachment: discord.Attachment, content: bytes) -> Json:
    upload = {
        "url": attachment.url,
        "name": attachment.filename,
        "size": attachment.size,
        "alt": attachment.description or "",
    }
    if attachment.filename.endswith((".png", ".gif", ".webp", ".jpg")):
        # With its size known, a picture takes its room before it has loaded.
        with Image.open(io.BytesIO(content)) as picture:
            upload |= {"width": picture.width, "height": picture.height}
    return upload


def _embed(embed: discord.Embed, uploads: Mapping[str, Json], names: Mapping[int, str]) -> Json:
    lines = [f"**{embed.title}**" if embed.title else None, embed.description]
    lines += [f"**{field.name}**\n{field.value}" for field in embed.fields]
    return {
        "colour": str(embed.colour or discord.Colour.dark_grey()),
        "html": markup.to_html("\n".join(filter(None, lines)), names),
        "picture": uploads.get((embed.image.url or "").rpartition("/")[2]),
        "footer": embed.footer.text,
    }
