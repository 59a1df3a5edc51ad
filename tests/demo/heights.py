"""How tall the table's messages are on a phone, under Discord's own stacking.

`python -m tests.demo.heights` measures every mode, in every language, with computers and without.
"""

import argparse
import asyncio
import io
import itertools
import logging
import math
import random
import tempfile
from dataclasses import dataclass
from html import escape
from pathlib import Path

import discord
from PIL import Image
from simcord.backend import serializers

from bot.cli.demo import markup
from bot.i18n import languages
from game.match import Mode
from tests.support.browser import FONTS, chromium
from tests.support.server import running_server

TALLEST = 700
NAMES = ("Short", "Player 2", "Ten glyphs", "Twelve chars")
RIGHT_ANSWERS = 0.75
STYLES = Path(__file__).with_name("discord_phone.css")


@dataclass(frozen=True)
class Setting:
    """A four-player game."""

    mode: str
    language: str
    computers: int
    cards: str = "pl"
    topic: str | None = None

    def __str__(self):
        topic = f", topic {self.topic}" if self.topic else ""
        return f"{self.mode}, {self.language}, {self.computers} computers, {self.cards} cards{topic}"


@dataclass(frozen=True)
class Shown:
    content: str
    html: str


async def messages_of(server, setting, moves):
    """Play a game, and keep every message that had the board as it was before it was folded."""
    server.people[:4] = [server.member(name) for name in NAMES]
    room, shown = server.room(), {}
    names = {person.id: person.name for person in server.people}

    def keep(event, payload):
        files = payload.get("attachments", ()) if event in ("MESSAGE_CREATE", "MESSAGE_UPDATE") else ()
        if any(file["filename"].startswith("board") for file in files):
            shown[payload["id"], payload["content"]] = Shown(
                payload["content"], _html(server, payload, names)
            )

    server.env.backend.subscribers.append(keep)
    levels = ["normal", "expert", "easy"][: setting.computers]
    options = {"mode": setting.mode, "language": setting.language, "cards": setting.cards}
    await room.begin(
        4 - len(levels), levels, **options, **({"topic": setting.topic} if setting.topic else {})
    )
    chance = random.Random(0)
    for _ in range(moves // 3 if moves else 0):
        await room.move(right=chance.random() < RIGHT_ANSWERS)
    if moves:
        await room.skip_to_last(moves - moves // 3)
    while room.game:
        await room.move(right=chance.random() < RIGHT_ANSWERS)
    server.env.backend.subscribers.remove(keep)
    return list(shown.values())


def last_shown(room, with_text=True):
    server = room.server
    stored = server.env.backend.messages[room.channel.id][room.last.id]
    payload = serializers.message_payload(server.env.backend, stored)
    laid_out = payload if with_text else payload | {"content": ""}
    return Shown(payload["content"], _html(server, laid_out, {each.id: each.name for each in server.people}))


def _html(server, message, names):
    loose = {file["filename"]: file for file in message["attachments"]}

    def text(source):
        return f'<div class="text">{markup.to_html(source, names)}</div>' if source else ""

    def picture(file):
        width, height = Image.open(io.BytesIO(server.env.backend.cdn.get(file["url"]))).size
        return f'<div class="picture" style="aspect-ratio: {width} / {height}"></div>'

    def embed(part):
        assert not {"title", "fields", "author", "thumbnail"} & part.keys(), "not laid out here"
        image = picture(loose.pop(part["image"]["url"].rpartition("/")[2])) if "image" in part else ""
        footer = text(part.get("footer", {}).get("text"))
        return f'<div class="embed">{text(part.get("description"))}{image}{footer}</div>'

    def control(part):
        if part["type"] != discord.ComponentType.button.value:
            return '<div class="menu"></div>'
        label = f"{(part.get('emoji') or {}).get('name', '')} {part.get('label') or ''}"
        return f"<div>{escape(label.strip())}</div>"

    embeds = [embed(part) for part in message["embeds"]]
    rows = [
        f'<div class="row">{"".join(map(control, row["components"]))}</div>' for row in message["components"]
    ]
    parts = ["<b>Dni Tygodnia</b>", text(message["content"]), *map(picture, loose.values()), *embeds, *rows]
    return f"<article>{''.join(parts)}</article>"


async def measure(browser, messages, folder):
    """Each one's height from the bot's name to its last button, in one page."""
    styles = STYLES.read_text(encoding="utf-8")
    for name in ("text", "emoji"):
        (folder / f"{name}.ttf").write_bytes(FONTS[name].read_bytes())
        styles += f"@font-face {{ font-family: {name}; font-weight: 100 900; src: url({name}.ttf) }}"
    file = folder / "messages.html"
    html = f"<!doctype html><meta charset=utf-8><style>{styles}</style>{''.join(m.html for m in messages)}"
    file.write_text(html, encoding="utf-8")
    page = await browser.new_page()
    await page.goto(file.as_uri())
    return await page.evaluate(
        """async () => {
            await Promise.all([...document.fonts].map(face => face.load()));
            return [...document.querySelectorAll("article")].map(message => message.offsetHeight);
        }"""
    )


async def heights_of(settings, folder, moves=None):
    """For each setting, its messages as (height, content), shortest first.

    With `moves`, only about that many are played: a third at the game's start, and the rest at its end.
    """
    async with running_server(folder / "heights.db") as server:
        games = {setting: await messages_of(server, setting, moves) for setting in settings}
    async with chromium() as browser:
        heights = iter(await measure(browser, [*itertools.chain(*games.values())], folder))
    return {
        setting: sorted((next(heights), each.content) for each in game) for setting, game in games.items()
    }


def ninth_in_ten(measured):
    return measured[math.ceil(0.9 * len(measured)) - 1]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--modes", nargs="+", default=[mode.value for mode in Mode])
    parser.add_argument("--languages", nargs="+", default=[each.value for each in languages.for_messages()])
    parser.add_argument("--computers", nargs="+", type=int, default=[0, 3])
    parser.add_argument("--cards", nargs="+", default=["pl"])
    parser.add_argument("--topics", nargs="+", default=[None], help="for quiz and party")
    asked = parser.parse_args()
    logging.basicConfig(level=logging.ERROR)
    settings = [
        Setting(*each)
        for each in itertools.product(
            asked.modes, asked.languages, asked.computers, asked.cards, asked.topics
        )
    ]
    with tempfile.TemporaryDirectory() as folder:
        games = asyncio.run(heights_of(settings, Path(folder)))
    for setting, measured in games.items():
        height, content = ninth_in_ten(measured)
        median, tallest = measured[len(measured) // 2][0], measured[-1][0]
        print(f"{setting}: {len(measured)} messages, median {median}, 9 in 10 {height}, most {tallest} px")
        if height > TALLEST:
            print("    " + content.replace("\n", "\n    "))


if __name__ == "__main__":
    main()
