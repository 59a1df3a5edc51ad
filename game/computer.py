"""Computer players. A decision sees the pawn and the cards on the table, never the seed or the deck."""

from enum import StrEnum
from random import Random

from game import rules
from game.board import WEEK, WEEKDAYS
from game.match import Draw, Finish, Match, Mode, Pawn
from game.strategy import expected_turns


class Level(StrEnum):
    EASY = "easy"
    NORMAL = "normal"
    EXPERT = "expert"


WRONG_ANSWER_CHANCE = {
    Mode.QUIZ: {Level.EASY: 0.35, Level.NORMAL: 0.15, Level.EXPERT: 0.03},
    Mode.RIDDLES: {Level.EASY: 0.45, Level.NORMAL: 0.25, Level.EXPERT: 0.05},
}


def choose_answer(level: Level, mode: Mode, draw: Draw, whim: Random) -> int:
    card = draw.cards[0]
    right = draw.leads_to(card).weekday
    if whim.random() >= WRONG_ANSWER_CHANCE[mode][level]:
        return right
    # Slips that people make: a day out, or counting the wrong way.
    slips = {(right + 1) % WEEK, (right - 1) % WEEK, (draw.landed.weekday - card.offset) % WEEK}
    return whim.choice([day for day in WEEKDAYS if day in slips and day != right])


def choose_card(level: Level, finish: Finish, pawn: Pawn, draw: Draw, whim: Random) -> int:
    ends = dict(enumerate(draw.leads_to(card) for card in draw.cards))
    if level is Level.EXPERT:
        return min(
            ends, key=lambda n: expected_turns(pawn.colour, ends[n], pawn.pieces | {ends[n].weekday}, finish)
        )
    useful = [n for n, end in ends.items() if level is Level.NORMAL and end.weekday not in pawn.pieces]
    return whim.choice(useful or list(ends))


def play_turn(match: Match, level: Level, whim: Random) -> Match:
    """Play the current turn to its end, from the roll or from an open draw."""
    if not match.draw:
        match = rules.roll(match)
    if not match.draw:
        return match
    if match.mode.asks:
        return rules.answer(match, choose_answer(level, match.mode, match.draw, whim))
    return rules.pick(match, choose_card(level, match.finish, match.pawn(match.player), match.draw, whim))
