"""Whether words can be drawn, and whether the font and the art are whole."""

import io
from collections.abc import Iterator

from PIL import ImageFont

from game.board import WEEKDAYS, Colour
from rendering import art, background, example, panels, props, puzzle, rack, replay, rivals, teams
from rendering.text import FONT_FILE, Slot, fits, missing_letters

_HEADINGS = (
    *("today_is", "wrong_day", "opening", "new_piece", "last_piece", "held_piece"),
    *("right_but_held", "no_answer", "way_home", "overshot", "game_over", "everyone"),
    *("bought", "choose"),
)
# Every place where a field of `Labels` or of `Captions` is drawn.
SLOTS: dict[str, list[Slot]] = {
    "days": [
        background.FULL_DAY,
        props.CARD_NOTE,
        props.SIGN_WORDS,
        puzzle.TAG,
        teams.WORDS,
        teams.RIGHT_DAY,
        rivals.DAY,
    ],
    "short_days": [
        *(background.SHORT_DAY, puzzle.GAP_SHORT_DAY, rack.GAP_SHORT_DAY, replay.TALLY_DAY),
        *(rack.FIELD_SHORT_DAY, teams.SAID),
    ],
    "steps": [props.SIGN_WORDS, teams.WORDS],
    "today": [teams.TODAY, rivals.TODAY],
    "cards": [props.CARD_WORDS],
    "plain_cards": [rivals.CARD_WORDS],
    "spare": [props.SIGN_HEADING, props.SIGN_WORDS],
    "right": [teams.WORDS],
    "wrong": [props.SIGN_HEADING, teams.WORDS],
    "card_heading": [props.CARD_HEADING],
    "title": [panels.TITLE],
    "centre": [background.CENTRE_NAME],
    **{name: [props.SIGN_HEADING] for name in _HEADINGS},
    **{name: [props.SIGN_WORDS] for name in ("which_day", "victory", "thanks", "question", "no_piece")},
    **{name: [panels.NEXT_WORDS] for name in ("starts", "rolls", "answers", "picks")},
    **{name: [example.CAPTION] for name in example.Captions._fields},
}

_ART = (
    *("board", "confetti", "rosette", "piece-map", "shelf-map", "palette-board"),
    *(
        f"icon-{name}"
        for name in ("clock", "held", "hint", "question", "right", "spare", "spares", "trophy", "wrong")
    ),
    *(f"emblem-{day}" for day in WEEKDAYS),
    *(
        f"{name}-{colour}"
        for colour in Colour
        for name in (
            *("badge", "cat-cheering", "corner-asleep", "ghost", "head-of", "icon-flag", "icon-piece"),
            *("lit-stone", "palette", "pawn", "puzzle", "shelf-empty", "shelf-full", "tray"),
            *("cat-crying", "cat-glad", "corner-welcoming", "paw"),
        )
    ),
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
