"""A message as plain data, so that it can be sent again, by another route or without its pictures."""

import io
import re
from dataclasses import dataclass, replace
from typing import Any, Self

import discord

from cogs.interactions.buttons import Button
from data.erasure import ANONYMOUS

MAX_CONTENT = 2000
MAX_ALT_TEXT = 1024
_MENTION = re.compile(r"<@\d+>")


class _File(discord.File):
    def close(self) -> None:
        super().close()
        # discord.py leaves the buffer pointing at itself, so every picture would wait for the collector.
        vars(self.fp).pop("close", None)


@dataclass(frozen=True, slots=True)
class Upload:
    name: str
    data: bytes
    alt_text: str


@dataclass(frozen=True, slots=True)
class Embed:
    """An embed. Bare attachments would be cropped into a mosaic; an embed shows its picture whole."""

    colour: int
    text: str | None = None
    picture: Upload | None = None
    footer: str | None = None

    def embed(self) -> discord.Embed:
        embed = discord.Embed(colour=self.colour, description=self.text)
        if self.picture:
            embed.set_image(url=f"attachment://{self.picture.name}")
        return embed.set_footer(text=self.footer) if self.footer else embed


@dataclass(frozen=True, slots=True)
class OutgoingMessage:
    content: str
    embeds: tuple[Embed, ...] = ()
    rows: tuple[tuple[Button, ...], ...] = ()
    files: tuple[Upload, ...] = ()  # besides the embeds' pictures
    notify: tuple[int, ...] = ()  # the only users whom its mentions reach

    def without_names(self) -> Self:
        embeds = tuple(replace(p, text=p.text and _MENTION.sub(ANONYMOUS, p.text)) for p in self.embeds)
        return replace(self, content=_MENTION.sub(ANONYMOUS, self.content), embeds=embeds, notify=())

    def to_send(self) -> dict[str, Any]:
        """Arguments for discord.py's `send`. Files are used up by sending, so each call makes new ones."""
        parts = {
            "embeds": [embed.embed() for embed in self.embeds],
            "files": self._files(),
            "view": self._view(),
        }
        return self._text() | {name: part for name, part in parts.items() if part}

    def to_edit(self) -> dict[str, Any]:
        """Arguments for discord.py's `edit`, replacing all that the message had."""
        embeds = [embed.embed() for embed in self.embeds]
        return self._text() | {"embeds": embeds, "attachments": self._files(), "view": self._view()}

    def _text(self) -> dict[str, Any]:
        users = [discord.Object(user) for user in self.notify]
        allowed = discord.AllowedMentions(
            everyone=False, roles=False, replied_user=False, users=users or False
        )
        return {"content": self.content, "allowed_mentions": allowed}

    def _files(self) -> list[discord.File]:
        uploads = [embed.picture for embed in self.embeds if embed.picture] + list(self.files)
        return [
            _File(io.BytesIO(upload.data), upload.name, description=upload.alt_text[:MAX_ALT_TEXT])
            for upload in uploads
        ]

    def _view(self) -> discord.ui.View | None:
        if not self.rows:
            return None
        view = discord.ui.View(timeout=None)
        for row, buttons in enumerate(self.rows):
            for b in buttons:
                view.add_item(
                    discord.ui.Button(
                        custom_id=b.custom_id, label=b.label, style=b.style, emoji=b.emoji, row=row
                    )
                )
        view.stop()  # so that discord.py never stores it: `cogs.clicks` answers every button by its id
        return view
