"""Contact sheets of every kind of picture, in `build/sheets`: `python -m tests.rendering.sheet`."""

import io
from pathlib import Path

from PIL import Image

from bot.i18n import languages
from bot.i18n.labels import example_picture, picture_labels
from bot.tables.renderer import draw_table
from data.places import Layout
from game.board import Colour
from rendering.replay import draw_replay
from tests.support.situations import showcase, whole_game

SHEETS = Path(__file__).parents[2] / "build" / "sheets"
NAMES = dict(zip(Colour, ("Al", "Player 2", "A very long name indeed", "🌸"), strict=True))
PHONE_WIDTH, GAP, COLUMNS, CELL_HEIGHT = 320, 10, 6, 500
# What a deuteranope sees, in linear RGB: red and green collapse into one channel.
DEUTERANOPIA = (0.293, 0.707, 0, 0, 0.293, 0.707, 0, 0, -0.022, 0.022, 1, 0)


def phone_sheet(labels):
    messages = []
    for name, match in showcase().items():
        names = {} if match.mode == "party" else NAMES
        pictures = draw_table(match, labels, Layout.COMPACT, names=names)
        messages.append([each for each in (pictures.rack, pictures.board) if each])
        if name == "taken":
            messages.append(draw_table(match, labels, Layout.FULL, names=names).puzzles.values())
    size = (COLUMNS * (PHONE_WIDTH + GAP), -(-len(messages) // COLUMNS) * CELL_HEIGHT)
    sheet = Image.new("RGB", size, "#313338")
    for number, message in enumerate(messages):
        top = number // COLUMNS * CELL_HEIGHT
        for picture in message:
            image = Image.open(io.BytesIO(picture)).convert("RGB")
            image.thumbnail((PHONE_WIDTH, PHONE_WIDTH))
            sheet.paste(image, (number % COLUMNS * (PHONE_WIDTH + GAP), top))
            top += image.height + GAP // 2
    return sheet


def without_green_cones(image):
    linear = image.point(lambda value: round(255 * (value / 255) ** 2.2))
    return linear.convert("RGB", DEUTERANOPIA).point(lambda value: round(255 * (value / 255) ** (1 / 2.2)))


def main():
    SHEETS.mkdir(parents=True, exist_ok=True)
    for language in languages.for_messages():
        labels = picture_labels(language)
        sheet = phone_sheet(labels)
        sheet.save(SHEETS / f"{language}.png")
        (SHEETS / f"{language}-example.png").write_bytes(example_picture(language, language))
    without_green_cones(sheet).save(SHEETS / "red-green.png")
    (SHEETS / "replay.gif").write_bytes(draw_replay(list(whole_game(3)), labels, 10_000_000))
    print(f"Wrote {SHEETS}")


if __name__ == "__main__":
    main()
