"""Whether words can be drawn, and whether the font and the art are whole."""

import io
from collections.abc import Iterator

from PIL import ImageFont

from game.board import WEEKDAYS, Colour
from rendering import board, example, puzzle
from rendering.board import panels, rounds
from rendering.drawing import art
from rendering.drawing.text import FONT_FILE, Slot, fits, missing_letters
from rendering.labels import NAME

_HEADINGS = (
    *("opening", "today_is", "new_piece", "last_piece", "held_piece", "taken_piece", "bought"),
    *("wrong", "no_answer", "correction", "way_home", "overshot", "winner", "game_over"),
)
# Every place where a field of `Labels` or of `Captions` is drawn.
SLOTS: dict[str, list[Slot]] = {
    "title": [panels.TITLE],
    "centre": [board.CENTRE_NAME],
    "card_heading": [panels.CARD_HEADING],
    "days": [board.FULL_DAY, panels.CARD_NOTE, panels.SIGN_WORDS, rounds.DAY, puzzle.TAG],
    "short_days": [board.SHORT_DAY, puzzle.SMALL.gap_day, puzzle.LARGE.gap_day],
    "cards": [panels.CARD_WORDS],
    "cats": [NAME],
    "teams": [NAME, rounds.TEAM],
    "spare": [panels.SIGN_HEADING, panels.SIGN_WORDS],
    "today": [rounds.TODAY, panels.SIGN_HEADING],
    **{name: [panels.SIGN_HEADING] for name in _HEADINGS},
    **{name: [panels.SIGN_WORDS] for name in ("steps", "thanks")},
    **{name: [panels.TASK] for name in ("starts", "rolls", "answers", "picks")},
    **{name: [example.CAPTION] for name in example.Captions._fields},
}

_ICONS = ("clock", "crown", "held", "hint", "right", "spare", "spares", "trophy", "wrong")
_FOR_EACH_COLOUR = (
    *("cat-cheering", "corner-asleep", "corner-welcoming", "ghost", "head-of", "icon-flag", "icon-piece"),
    *("large-scene", "large-tray", "lit-stone", "paw", "pawn", "small-scene", "small-tray"),
)
_ART = (
    *("board", "confetti", "large-map", "palette", "rosette", "small-map"),
    *(f"icon-{name}" for name in _ICONS),
    *(f"emblem-{day}" for day in WEEKDAYS),
    *(f"{name}-{colour}" for name in _FOR_EACH_COLOUR for colour in Colour),
)


def word_faults(field: str, text: str) -> Iterator[str]:
    """What keeps `text` from being drawn as that field of `Labels` or `Captions`."""
    if missing := missing_letters(text):
        yield "the font lacks " + ", ".join(f"{letter} (U+{ord(letter):04X})" for letter in missing)
    elif not all(fits(text, slot) for slot in SLOTS[field]):
        yield f'"{text}" does not fit its place in the picture; shorten it'


def art_faults() -> Iterator[str]:
    """Each shipped file that is missing or damaged."""
    try:
        ImageFont.FreeTypeFont(io.BytesIO(FONT_FILE.read_bytes()))
    except (OSError, ImportError) as error:
        yield f"can't use the font {FONT_FILE}: {error}"
    for name in _ART:
        try:
            art.load(name)
        except (OSError, SyntaxError) as error:  # Pillow calls a broken PNG a syntax error
            yield f"can't read {art.FOLDER / name}.png: {error}"
