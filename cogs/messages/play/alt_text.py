"""Alt text: what each picture shows now. Like the pictures, it names colours and never people."""

import re

from cogs.messages.play import turns
from cogs.messages.wording import Voice
from game.board import Colour
from game.match import Match, Pawn

# Markdown and pictographs are noise to a screen reader.
_DECORATION = re.compile("[*`]|[\u2300-\u27bf\U0001f300-\U0001faff]\ufe0f? ?")


def board(voice: Voice, match: Match) -> str:
    pawns = [
        voice.say("alt-pawn", pawn=_pawn(voice, pawn.colour), place=voice.exact_place(pawn.at))
        for pawn in match.pawns
    ]
    if match.draw:
        story = turns.tell_draw(voice, _pawn(voice, match.draw.player), match.draw, match)
    elif match.last:
        story = turns.tell_turn(voice, _pawn(voice, match.last.player), match.last, match)
    else:
        story = []
    closing = voice.say("alt-winner" if match.winner else "alt-next", pawn=_pawn(voice, match.player).lower())
    return _DECORATION.sub("", " ".join([voice.say("alt-board"), *pawns, closing, *story]))


def puzzle(voice: Voice, pawn: Pawn) -> str:
    return voice.say(
        "alt-puzzle", pawn=_pawn(voice, pawn.colour), count=str(len(pawn.pieces)), lacks=voice.lacks(pawn)
    )


def _pawn(voice: Voice, colour: Colour) -> str:
    return voice.say(f"colour-{colour}.pawn")
