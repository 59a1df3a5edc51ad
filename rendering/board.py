"""The board picture."""

import io
import math
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from game.board import DAYS, FIRST_MONDAY, LANE, Colour, Position, Zone
from game.match import Match
from rendering.labels import Labels

FONT = Path(__file__).parent / "fonts" / "Baloo2-ExtraBold.ttf"


def _point(colour: Colour, at: Position) -> tuple[float, float]:
    slot = at.index + at.index // 7 + 1 if at.zone is Zone.DAY else FIRST_MONDAY[colour] // 7 * 8
    radius = {Zone.CENTRE: 0, Zone.LANE: 450 - 90 * at.index}.get(at.zone, 450)
    return 512 + radius * math.sin(slot * math.tau / 32), 512 - radius * math.cos(slot * math.tau / 32)


def board_image(match: Match, labels: Labels) -> Image.Image:
    image = Image.new("P", (1024, 1024), "white")
    pen, font = ImageDraw.Draw(image), ImageFont.truetype(FONT, 36)
    for day in DAYS:
        pen.text(_point(Colour.RED, day), labels.short_days[day.weekday], "black", font, "mm")
    pen.text((512, 512), labels.centre, "black", font, "mm")
    for seat, pawn in enumerate(match.pawns):
        for field in LANE:
            pen.circle(_point(pawn.colour, field), 30, outline=pawn.colour)
        x, y = _point(pawn.colour, pawn.at)
        pen.circle((x - 36 + 24 * seat, y + 32), 12, pawn.colour, "black")
    if turn := match.draw or match.last:
        cards = match.draw.cards if match.draw else [match.last.card] if match.last else []
        words = "\n".join([str(turn.die), *(labels.cards[card.key] for card in cards if card)])
        pen.text((512, 600), words, "black", font, "ma")
    return image


def draw_board(match: Match, labels: Labels) -> bytes:
    file = io.BytesIO()
    board_image(match, labels).save(file, "PNG", compress_level=1)
    return file.getvalue()


def warm(labels: Labels) -> None:
    ImageFont.truetype(FONT, 36)
