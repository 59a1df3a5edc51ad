"""Alt text: what each picture shows now. Like the pictures, it names colours and never people."""

import re
from functools import lru_cache

from cogs.messages.play import decisions
from cogs.messages.play.turns import Telling
from cogs.messages.wording import Wording
from game.board import Colour, Position
from game.match import Match, Pawn
from game.modes import rules_of

# Markdown and pictographs are noise to a screen reader.
_DECORATION = re.compile("[*`]|~~|-# |[\u2300-\u27bf\U0001f300-\U0001faff]\ufe0f? ?")


def board(wording: Wording, match: Match, going_on: bool = True) -> str:
    pawns = [_standing(wording, pawn.colour, pawn.at) for pawn in match.pawns]
    if match.winner:
        pawns.append(winner_is(wording, match.winner))
    elif going_on and (acting := rules_of(match.mode).order.acting(match)):
        pawns.append(wording.say("alt-next", pawn=_pawn_in_sentence(wording, acting)))
    return _DECORATION.sub("", " ".join([wording.say("alt-board"), *pawns, *_story(wording, match)]))


def winner_is(wording: Wording, colour: Colour) -> str:
    return wording.say("alt-winner", pawn=_pawn_in_sentence(wording, colour))


@lru_cache(maxsize=1024)
def _standing(wording: Wording, colour: Colour, at: Position) -> str:
    return wording.say("alt-pawn", pawn=_pawn(wording, colour), place=wording.exact_place(at))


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
            if not each.posed  # or today has no part in the question
        ]
    for draw in match.open_draws:
        if not match.face_up:
            return decisions.form(wording, match, draw).lines(_pawn(wording, draw.player))
        cards = ", ".join(wording.printed_card(card.key) for card in match.face_up)
        pawn, today = _pawn(wording, draw.player), wording.printed_day(draw.today)
        rolled = wording.say("alt-today", pawn=pawn, die=draw.die, day=today)
        return [*_last_turn(wording, match), rolled, wording.say("alt-face-up", cards=cards)]
    return _last_turn(wording, match)


def _last_turn(wording: Wording, match: Match) -> list[str]:
    pawns = _pawns(wording)
    return Telling(wording, match, match.last, pawns, pawns).lines() if match.last else []


@lru_cache(maxsize=64)
def _pawns(wording: Wording) -> dict[Colour, str]:
    return {colour: _pawn(wording, colour) for colour in Colour}


@lru_cache(maxsize=2048)  # a turn changes one or two of a table's
def puzzle(wording: Wording, pawn: Pawn) -> str:
    return wording.say(
        "alt-puzzle", pawn=_pawn(wording, pawn.colour), count=len(pawn.pieces), lacks=wording.lacks(pawn)
    )


def _pawn(wording: Wording, colour: Colour) -> str:
    return wording.say(f"colour-{colour}.pawn")


def _pawn_in_sentence(wording: Wording, colour: Colour) -> str:
    pawn = _pawn(wording, colour)
    return pawn[:1].lower() + pawn[1:]
