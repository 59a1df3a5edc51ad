"""The last step before sending: people get their names, and commands become links.

Messages are composed, and captions stored, with mentions alone. So a name is kept in one place only, and a
message that AutoMod refuses can go again without any.
"""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import replace
from enum import IntEnum
from functools import lru_cache

from bot.client import DniBot
from cogs.messages.outgoing import MAX_CONTENT, OutgoingMessage

_MENTION = re.compile(r"<@(\d+)>")
_COMMAND = re.compile(r"`/((\w+)(?: [a-z]+)?)`")
_MARKUP = re.compile(r"([\\*_~`|<>\[\]#:]|^-|(?:(?<=^\d)|(?<=^\d\d))\.)")
_NAME_LENGTHS = (32, 16, 8)  # the longest with which the message fits
_ZERO_WIDTH_SPACE = "\u200b"
_ISOLATE, _END_ISOLATE = "\u2068", "\u2069"
_DIRECTION_CONTROLS = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}


class Naming(IntEnum):
    """Each is tried when AutoMod has refused the one before."""

    NAMES = 0
    MENTIONS = 1
    NOBODY = 2


async def finished(bot: DniBot, guild_id: int, outgoing: OutgoingMessage, naming: Naming) -> OutgoingMessage:
    if naming is not Naming.NAMES:
        return outgoing.without_names() if naming is Naming.NOBODY else outgoing
    texts = [outgoing.content, *(embed.text or "" for embed in outgoing.embeds)]
    users = {int(user) for text in texts for user in _MENTION.findall(text)}
    # Whoever stays a mention does so throughout: Discord may know a newer name for them than we do.
    names = await bot.names.of(guild_id, users - {*outgoing.notify, *outgoing.addressed})

    def finish(text: str, letters: int = _NAME_LENGTHS[0]) -> str:
        # Links first, so that a name which looks like a command stays a name.
        return _named(_linked(text, bot.command_ids), names, letters)

    contents = (finish(outgoing.content, n) for n in _NAME_LENGTHS)
    return replace(
        outgoing,
        content=next((each for each in contents if len(each) <= MAX_CONTENT), outgoing.content),
        embeds=tuple(
            replace(each, text=finish(each.text)) if each.text else each for each in outgoing.embeds
        ),
    )


@lru_cache(maxsize=4096)
def plain_text(name: str) -> str:
    """Someone's text as it was typed: no markup, no link, no mention, and no say in the line's order."""
    kept = "".join(
        letter
        for letter in name
        if unicodedata.category(letter) not in ("Cc", "Zl", "Zp")
        and unicodedata.bidirectional(letter) not in _DIRECTION_CONTROLS
    )
    escaped = _MARKUP.sub(r"\\\1", kept).replace("@", f"@{_ZERO_WIDTH_SPACE}")
    escaped = re.sub(r"\.(?=\w+/)", f".{_ZERO_WIDTH_SPACE}", escaped)  # an invite is a link with no scheme
    right_to_left = any(unicodedata.bidirectional(letter) in ("R", "AL", "AN") for letter in kept)
    return f"{_ISOLATE}{escaped}{_END_ISOLATE}" if right_to_left else escaped


def _linked(text: str, command_ids: Mapping[str, int]) -> str:
    def link(found: re.Match[str]) -> str:
        return f"</{found[1]}:{command_ids[found[2]]}>" if found[2] in command_ids else found[0]

    return _COMMAND.sub(link, text)


def _named(text: str, names: Mapping[int, str], letters: int) -> str:
    def name(found: re.Match[str]) -> str:
        known = names.get(int(found[1]))
        shown = known and (known if len(known) <= letters else f"{known[:letters]}…")
        return (shown and plain_text(shown).strip()) or found[0]

    return _MENTION.sub(name, text)
