"""Redraws `build/sheets` (the contact sheets) and `docs/images`: `python -m rendering.artwork.sheet`."""

import io
import math
from collections.abc import Sequence
from pathlib import Path

from PIL import Image

from bot.i18n import languages
from bot.i18n.labels import example_picture, picture_labels
from game.board import Colour
from game.language import Language
from game.match import Match
from rendering import art
from rendering.artwork.situations import ALL_PIECES, showcase, whole_game
from rendering.board import draw_board
from rendering.labels import Labels
from rendering.puzzle import draw_puzzle, draw_puzzles
from rendering.rack import draw_rack
from rendering.replay import draw_replay

ROOT = Path(__file__).parents[2]
SHEETS, DOCS = ROOT / "build" / "sheets", ROOT / "docs" / "images"
DISCORD_DARK, DISCORD_LIGHT = "#313338", "#ffffff"
PHONE_WIDTH = 320
DOCS_WIDTH = 400
GAP = 12
REPLAY_SEED = 3
RACKS = ("backward", "spare", "swap", "run", "rivals", "taken", "taken-before-home", "win")
DOCS_BOARDS = {"question": "pl", "run": "fr", "taken": "en", "round": "uk", "reveal": "de", "win": "es"}
# What a deuteranope sees, in linear RGB: red and green collapse into one channel.
DEUTERANOPIA = (0.293, 0.707, 0, 0, 0.293, 0.707, 0, 0, -0.022, 0.022, 1, 0)


def _opened(png: bytes) -> Image.Image:
    return Image.open(io.BytesIO(png)).convert("RGB")


def _rack(match: Match, labels: Labels) -> Image.Image:
    return _opened(draw_rack(match, labels) or b"")


def _grid(images: Sequence[Image.Image], columns: int, colour: str) -> Image.Image:
    width, height = images[0].width + GAP, images[0].height + GAP
    grid = Image.new("RGB", (columns * width - GAP, math.ceil(len(images) / columns) * height - GAP), colour)
    for number, image in enumerate(images):
        grid.paste(image, (number % columns * width, number // columns * height))
    return grid


def _stacked(images: Sequence[Image.Image], colour: str) -> Image.Image:
    height = sum(image.height + GAP for image in images) + GAP
    stack, top = Image.new("RGB", (images[0].width + 2 * GAP, height), colour), GAP
    for image in images:
        stack.paste(image, (GAP, top))
        top += image.height + GAP
    return stack


def _sheet(labels: Labels, width: int, colour: str) -> Image.Image:
    boards = [_opened(draw_board(match, labels)) for match in showcase().values()]
    boards.append(_opened(draw_board(showcase()["backward"], labels, stopped=True)))
    puzzles = [
        _opened(draw_puzzle(player, pieces, labels))
        for pieces in (frozenset(), frozenset({0, 3, 4}), ALL_PIECES)
        for player in Colour
    ]
    puzzles += map(_opened, draw_puzzles(showcase()["taken"], labels).values())
    racks = [_rack(showcase()[name], labels) for name in RACKS]
    kinds = [
        _grid([art.scaled(each, min(width, each.width)) for each in kind], 4, colour)
        for kind in (boards, racks, puzzles)
    ]
    return _stacked(kinds, colour)


def _without_green_cones(image: Image.Image) -> Image.Image:
    linear = image.point(lambda value: round(255 * (value / 255) ** 2.2))
    return linear.convert("RGB", DEUTERANOPIA).point(lambda value: round(255 * (value / 255) ** (1 / 2.2)))


def _contact_sheets(language: Language) -> None:
    labels = picture_labels(language)
    phone = _sheet(labels, PHONE_WIDTH, DISCORD_DARK)
    sheets = {
        "full": _sheet(labels, 1024, DISCORD_DARK),
        "dark": phone,
        "light": _sheet(labels, PHONE_WIDTH, DISCORD_LIGHT),
        "grey": phone.convert("L"),
        "red-green": _without_green_cones(phone),
    }
    for name, sheet in sheets.items():
        sheet.save(SHEETS / f"{language}-{name}.png")
    (SHEETS / f"{language}-example.png").write_bytes(example_picture(language, language))
    (SHEETS / f"{language}-replay.gif").write_bytes(
        draw_replay(list(whole_game(REPLAY_SEED)), labels, 10_000_000)
    )


def _docs_pictures() -> None:
    labels = picture_labels(Language.PL)
    boards = [
        art.scaled(_opened(draw_board(showcase()[name], picture_labels(Language(code)))), DOCS_WIDTH)
        for name, code in DOCS_BOARDS.items()
    ]
    pictures = {
        "boards": _grid(boards, 3, DISCORD_DARK),
        "puzzles": _grid(
            [_opened(draw_puzzle(colour, ALL_PIECES, labels)) for colour in Colour], 1, DISCORD_DARK
        ),
    }
    for name, picture in pictures.items():
        picture.quantize(255, Image.Quantize.MEDIANCUT, kmeans=3).save(DOCS / f"{name}.png", optimize=True)


def main() -> None:
    for folder in (SHEETS, DOCS):
        folder.mkdir(parents=True, exist_ok=True)
    for language in languages.for_messages():
        _contact_sheets(language)
    _docs_pictures()
    print(f"Wrote {SHEETS} and {DOCS}")


if __name__ == "__main__":
    main()
