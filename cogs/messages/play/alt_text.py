"""Alt text: what each picture shows now. Like the pictures, it names colours and never people."""

import re

from cogs.messages.play import turns
from cogs.messages.wording import Wording
from game.board import Colour
from game.match import Match, Pawn

# Markdown and pictographs are noise to a screen reader.
_DECORATION = re.compile("[*`]|[\u2300-\u27bf\U0001f300-\U0001faff]\ufe0f? ?")


def board(wording: Wording, match: Match) -> str:
    pawns = [
        wording.say("alt-pawn", pawn=_pawn(wording, pawn.colour), place=wording.exact_place(pawn.at))
        for pawn in match.pawns
    ]
    if match.draw:
        story = turns.tell_draw(wording, _pawn(wording, match.draw.player), match.draw, match)
    elif match.last:
        story = turns.tell_turn(wording, _pawn(wording, match.last.player), match.last, match)
    else:
        story = []
    closing = wording.say(
        "alt-winner" if match.winner else "alt-next", pawn=_pawn(wording, match.player).lower()
    )
    return _DECORATION.sub("", " ".join([wording.say("alt-board"), *pawns, closing, *story]))


def puzzle(wording: Wording, pawn: Pawn) -> str:
    return wording.say(
        "alt-puzzle", pawn=_pawn(wording, pawn.colour), count=str(len(pawn.pieces)), lacks=wording.lacks(pawn)
    )


def _pawn(wording: Wording, colour: Colour) -> str:
    return wording.say(f"colour-{colour}.pawn")
