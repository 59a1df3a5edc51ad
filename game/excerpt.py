"""A few positions from a record of any length. The turns between them are read, not played."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from itertools import pairwise

from game import rules
from game.board import WEEK, Colour, Position
from game.match import Draw, Match, Pawn
from game.record import LoggedTurn, Record, replay

_position = cache(Position.parse)


def excerpt(record: Record, most: int) -> list[Match]:
    """At most `most` of `record.positions()`, evenly spread, with the first and the last."""
    match = rules.begin(record.players, record.seed, record.mode, record.finish)
    together = len(match.movers)
    last = len(record.turns) // together
    kept = sorted({number * last // (most - 1) for number in range(most)})
    positions = [match]
    for shown, wanted in pairwise(kept):
        start = (wanted - 1) * together
        match = _skipping(match, record.turns[shown * together : start])
        match = replay(match, [(turn.card, turn.answer) for turn in record.turns[start : start + together]])
        positions.append(match)
    return positions


def _skipping(match: Match, turns: Sequence[LoggedTurn]) -> Match:
    """All that the next roll needs of the match after `turns`."""
    if not turns:
        return match
    at = {str(pawn.colour): pawn.at for pawn in match.pawns}
    pieces = {str(pawn.colour): set(pawn.pieces) for pawn in match.pawns}
    mode, right = match.mode.rules, Counter[str]()
    for turn in turns:
        if mode.in_teams:
            right[turn.player] += turn.answer == _day_asked(turn, at[turn.player], pieces[turn.player])
        at[turn.player] = _position(turn.at)
        if turn.piece is not None:
            pieces[turn.player].add(turn.piece)
    draws = sum(turn.card is not None for turn in turns) // len(match.movers)
    right_answers = Counter(match.right_answers) + Counter({Colour(each): right[each] for each in right})
    return replace(
        match,
        pawns=tuple(Pawn(Colour(each), at[each], frozenset(pieces[each])) for each in at),
        player=match.clockwise_from(Colour(turns[-1].player))[1],
        turns=match.turns + len(turns),
        dice_rolled=match.dice_rolled + len(turns),
        cards_drawn=match.cards_drawn + draws * mode.cards_drawn,
        right_answers=dict(right_answers),
    )


def _day_asked(turn: LoggedTurn, start: Position, pieces: set[int]) -> int:
    if len(pieces) < WEEK:
        return _position(turn.at).weekday
    return (Draw(Colour(turn.player), turn.die, start, start, ()).today + (turn.card or 0)) % WEEK
