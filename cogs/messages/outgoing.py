"""A message as plain data, so that it can be sent again, by another route or without its pictures."""

import io
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import accumulate
from typing import Any, Self

import discord

from cogs.messages.buttons import Button, Menu
from data.queries.erasure import ANONYMOUS

MAX_CONTENT = 2000
MAX_ALT_TEXT = 1024
_MENTION = re.compile(r"<@\d+>")


@dataclass(frozen=True, slots=True)
class Upload:
    name: str
    data: bytes
    alt_text: str

    @property
    def short_alt_text(self) -> str:
        return self.alt_text[:MAX_ALT_TEXT]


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
            # An embed's picture has alt text of its own, which `set_image` can't set.
            image = {"url": f"attachment://{self.picture.name}", "description": self.picture.short_alt_text}
            embed = discord.Embed.from_dict({**embed.to_dict(), "image": image})
        return embed.set_footer(text=self.footer) if self.footer else embed


@dataclass(frozen=True)
class OutgoingMessage:
    content: str
    embeds: tuple[Embed, ...] = ()
    rows: tuple[tuple[Button | Menu, ...], ...] = ()
    files: tuple[Upload, ...] = ()  # besides the embeds' pictures
    notify: tuple[int, ...] = ()  # the only users whom its mentions reach
    addressed: tuple[int, ...] = ()  # whose mentions stay mentions; other people are shown by name
    mark: int | None = None  # its first button's own number: see `cogs.delivery.finding`
    text_only: bool = False  # as an edit, it leaves the pictures and buttons as they are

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
        """Arguments for discord.py's `edit`."""
        if self.text_only:
            return self._text()
        embeds = [embed.embed() for embed in self.embeds]
        return self._text() | {"embeds": embeds, "attachments": self._files(), "view": self._view()}

    def _text(self) -> dict[str, Any]:
        users = [discord.Object(user) for user in self.notify]
        allowed = discord.AllowedMentions(
            everyone=False, roles=False, replied_user=False, users=users or False
        )
        return {"content": self.content, "allowed_mentions": allowed}

    def _files(self) -> list[discord.File]:
        uploads = [*self.files, *(embed.picture for embed in self.embeds if embed.picture)]
        return [
            _File(io.BytesIO(upload.data), upload.name, description=upload.short_alt_text)
            for upload in uploads
        ]

    def _view(self) -> discord.ui.View | None:
        if not self.rows:
            return None
        view = discord.ui.View(timeout=None)
        for row, controls in enumerate(self.rows):
            for control in controls:
                view.add_item(_item(control, row, None if view.total_children_count else self.mark))
        view.stop()  # so that discord.py never stores it: `Clicks` answers every button by its id
        return view


def fitting(lines: Sequence[str], room: int) -> Sequence[str]:
    """As many of the first lines as that many letters hold, each with its line break."""
    return lines[: sum(used <= room for used in accumulate(len(line) + 1 for line in lines))]


def shortened(text: str, most: int) -> str:
    return text if len(text) <= most else f"{text[: most - 1]}…"


def form(title: str, sent: Button, label: str, about: str | None, **field: Any) -> discord.ui.Modal:
    """A modal with one text input. It is answered by the handler of the button `sent`."""
    modal = discord.ui.Modal(title=title, custom_id=sent.custom_id)
    modal.add_item(discord.ui.Label(text=label, description=about, component=discord.ui.TextInput(**field)))
    modal.stop()  # so that discord.py never stores it
    return modal


class _File(discord.File):
    def close(self) -> None:
        """discord.py leaves the buffer in a cycle, so a burst's pictures would all wait for the collector."""
        super().close()
        self.fp.close()


def _item(control: Button | Menu, row: int, mark: int | None) -> discord.ui.Item[discord.ui.View]:
    if isinstance(control, Button):
        return discord.ui.Button(
            custom_id=control.custom_id,
            label=control.label,
            style=control.style,
            emoji=control.emoji,
            row=row,
            id=mark,
        )
    options = [
        discord.SelectOption(
            value=item.value, label=item.label, description=item.about, emoji=item.emoji, default=item.chosen
        )
        for item in control.items
    ]
    return discord.ui.Select(
        custom_id=control.custom_id,
        placeholder=control.placeholder,
        options=options,
        min_values=0 if control.several else 1,
        max_values=len(options) if control.several else 1,
        row=row,
        id=mark,
    )
