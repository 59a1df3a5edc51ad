"""All that one player sees in one channel, as JSON for the page."""

import io
from collections.abc import Mapping
from typing import Any

import discord
from PIL import Image

from bot.cli.demo import commands, markup, simcord_internals
from bot.cli.demo.simulation import DIRECT, NAME, Place, Simulation, client_languages

Json = dict[str, Any]
# A note is a private line or two, such as a refusal. It gives way to newer messages after this long.
NOTE_SECONDS = 6
NOTE_LENGTH = 200


def of(simulation: Simulation, place: Place) -> Json:
    names = simulation.names()
    return {
        "revision": simulation.revision,
        "now": simulation.now,
        "player": str(place.actor.id),
        "channel": str(place.channel.id) if place.channel.guild else DIRECT,
        "players": [
            {
                "id": str(each.member.id),
                "name": each.name,
                "moderator": each.moderator,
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
        "commands": [_command(each) for each in commands.offered(simulation, place)],
        "messages": [_message(place, each, names) for each in _in_order(simulation, place)],
    }


def _in_order(simulation: Simulation, place: Place) -> list[discord.Message]:
    """The private answer to the last action stays at the bottom. Earlier notes would crowd the turn out."""
    replies = place.player.replies
    recent = simulation.now - place.player.replied_at < NOTE_SECONDS
    kept = [each for each in place.messages() if each.id in replies or not _is_note(each)]
    return sorted(kept, key=lambda each: each.id in replies and (recent or not _is_note(each)))


def _is_note(message: discord.Message) -> bool:
    rich = message.components or message.embeds or message.attachments
    return message.flags.ephemeral and not rich and len(message.content) <= NOTE_LENGTH


def _command(command: commands.Command) -> Json:
    options = [
        vars(option) | {"choices": [{"key": each.key, "label": each.label} for each in option.choices]}
        for option in command.options
    ]
    return vars(command) | {"options": options}


def _message(place: Place, message: discord.Message, names: Mapping[int, str]) -> Json:
    uploads = {each.filename: _upload(place, each) for each in message.attachments}
    embeds = [_embed(each, uploads, names) for each in message.embeds]
    embedded = [each["picture"] for each in embeds]
    loose = [each for each in uploads.values() if each not in embedded]
    return {
        "id": str(message.id),
        "author": names.get(message.author.id, message.author.name),
        "bot": message.author.bot,
        "private": message.flags.ephemeral,
        "html": markup.to_html(_content(place, message), names),
        "pictures": [each for each in loose if "width" in each],
        "files": [each for each in loose if "width" not in each],
        "embeds": embeds,
        "rows": [
            [child.to_dict() for child in row.children]
            for row in message.components
            if isinstance(row, discord.ActionRow)
        ],
    }


def _content(place: Place, message: discord.Message) -> str:
    if message.type is not discord.MessageType.thread_created:
        return message.content
    # Such a message holds only the name of the thread, which was made just before it.
    threads = [
        each.id for each in place.channel.threads if each.name == message.content and each.id < message.id
    ]
    return f"🧵 Started a thread: {f'<#{max(threads)}>' if threads else message.content}"


def _upload(place: Place, attachment: discord.Attachment) -> Json:
    upload = {
        "url": attachment.url,
        "name": attachment.filename,
        "size": attachment.size,
        "alt": attachment.description or "",
    }
    if attachment.filename.endswith((".png", ".gif", ".webp", ".jpg")):
        # With its size known, a picture takes its room before it has loaded.
        with Image.open(io.BytesIO(simcord_internals.upload(place.env, attachment.url) or b"")) as picture:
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
