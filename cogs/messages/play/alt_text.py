"""Alt text: what each picture shows now. Like the pictures, it names colours and never people."""

import re

from cogs.messages.play import turns
from cogs.messages.wording import Wording
from game.board import Colour
from game.match import Match, Pawn

# Markdown and pictographs are noise to a screen reader.
_DECORATION = re.compile("[*`]|-# |[\u2300-\u27bf\U0001f300-\U0001faff]\ufe0f? ?")


def board(wording: Wording, match: Match, going_on: bool = True) -> str:
    pawns = [
        wording.say("alt-pawn", pawn=_pawn(wording, pawn.colour), place=wording.exact_place(pawn.at))
        for pawn in match.pawns
    ]
    if match.winner:
        pawns.append(winner_is(wording, match.winner))
    elif going_on and len(match.movers) == 1:
        pawns.append(wording.say("alt-next", pawn=_pawn_in_sentence(wording, match.player)))
    return _DECORATION.sub("", " ".join([wording.say("alt-board"), *pawns, *_story(wording, match)]))


def winner_is(wording: Wording, colour: Colour) -> str:
    return wording.say("alt-winner", pawn=_pawn_in_sentence(wording, colour))


def _story(wording: Wording, match: Match) -> list[str]:
    if (rolls := match.open_draws or match.latest)[1:]:
        return [
            wording.say(
                "alt-today",
                pawn=_pawn(wording, each.player),
                die=str(each.die),
                day=wording.printed_day(each.today),
            )
            for each in rolls
        ]
    for draw in match.open_draws:
        return turns.tell_draw(wording, _pawn(wording, draw.player), draw, match)
    for turn in match.latest:
        return turns.tell_turn(wording, _pawn(wording, turn.player), turn, match)
    return []


def puzzle(wording: Wording, pawn: Pawn) -> str:
    return wording.say(
        "alt-puzzle", pawn=_pawn(wording, pawn.colour), count=len(pawn.pieces), lacks=wording.lacks(pawn)
    )


def _pawn(wording: Wording, colour: Colour) -> str:
    return wording.say(f"colour-{colour}.pawn")


def _pawn_in_sentence(wording: Wording, colour: Colour) -> str:
    pawn = _pawn(wording, colour)
    return pawn[:1].lower() + pawn[1:]
