"""The moves. Each takes a match and returns the next one."""

from collections.abc import Iterable
from dataclasses import replace

from game import chance
from game.board import CENTRE, WEEKDAYS, Colour, Position, days_on, route_home
from game.cards import Card
from game.match import Draw, Finish, Match, Mode, OpeningRolls, Pawn, Turn

MIN_PLAYERS = 2
MAX_PLAYERS = len(Colour)
CARDS_OFFERED = 2


class IllegalMoveError(ValueError):
    """The move does not fit the match. Callers check first, so this marks a bug or a forged record."""


def begin(colours: Iterable[Colour], seed: bytes, mode: Mode, finish: Finish) -> Match:
    """Put the pawns on their cats and roll for who starts."""
    seated = set(colours)
    if len(seated) < MIN_PLAYERS:
        raise IllegalMoveError(f"a match needs at least {MIN_PLAYERS} players")
    contenders = [colour for colour in Colour if colour in seated]
    pawns = tuple(Pawn(colour) for colour in contenders)
    opening: list[OpeningRolls] = []
    rolled = 0
    while len(contenders) > 1:
        rolls = {colour: chance.die(seed, rolled + n) for n, colour in enumerate(contenders)}
        rolled += len(rolls)
        opening.append(rolls)
        contenders = [colour for colour in contenders if rolls[colour] == max(rolls.values())]
    return Match(mode, finish, seed, pawns, tuple(opening), contenders[0], dice_rolled=rolled)


def roll(match: Match) -> Match:
    """Roll for the player. This completes the turn unless the mode leaves a `draw` to decide."""
    die = chance.die(match.seed, match.dice_rolled)
    wanted = CARDS_OFFERED if match.mode is Mode.TACTICS else 1
    cards = tuple(chance.card(match.seed, match.mode.deck, match.cards_drawn + n) for n in range(wanted))
    return play(match, die, cards)


def play(match: Match, die: int, cards: tuple[Card, ...]) -> Match:
    """`roll` with a given die and top of the deck. The cards stay undrawn on the way home."""
    if match.winner or match.draw:
        raise IllegalMoveError("no roll is due")
    pawn = match.pawn(match.player)
    if pawn.homeward:
        at = _towards_centre(pawn, die, match.finish)
        return _complete(match, Turn(pawn.colour, die, pawn.at, at, None, at), cards_drawn=0)
    draw = Draw(pawn.colour, die, pawn.at, days_on(pawn.colour, pawn.at, die), cards)
    if match.mode is Mode.CLASSIC:
        return _follow_card(match, draw, cards[0])
    return replace(match, pawns=_moved(match, replace(pawn, at=draw.landed)), draw=draw)


def answer(match: Match, weekday: int | None) -> Match:
    """Name the card's day, or None if time ran out. Only the right day earns a piece."""
    if not match.draw or not match.mode.asks or (weekday is not None and weekday not in WEEKDAYS):
        raise IllegalMoveError("no such answer is due")
    return _follow_card(match, match.draw, match.draw.cards[0], weekday)


def pick(match: Match, index: int) -> Match:
    """Play one of the two offered cards."""
    if not match.draw or match.mode is not Mode.TACTICS or index not in range(CARDS_OFFERED):
        raise IllegalMoveError("no such choice is due")
    return _follow_card(match, match.draw, match.draw.cards[index])


def decide(match: Match, decision: int | None) -> Match:
    """Settle the open draw: `answer` or `pick`, whichever the mode calls for."""
    return answer(match, decision) if match.mode.asks or decision is None else pick(match, decision)


def _towards_centre(pawn: Pawn, die: int, finish: Finish) -> Position:
    route = route_home(pawn.colour, pawn.at)
    if die <= len(route):
        return route[die - 1]
    return CENTRE if finish is Finish.REACH else pawn.at


def _follow_card(match: Match, draw: Draw, card: Card, named: int | None = None) -> Match:
    at = draw.leads_to(card)
    earned = named == at.weekday or not match.mode.asks
    piece = at.weekday if earned and at.weekday not in match.pawn(draw.player).pieces else None
    offered = draw.cards if match.mode is Mode.TACTICS else ()
    turn = Turn(draw.player, draw.die, draw.start, draw.landed, card, at, piece, named, offered)
    return _complete(match, turn, cards_drawn=len(draw.cards))


def _complete(match: Match, turn: Turn, cards_drawn: int) -> Match:
    pawn = match.pawn(turn.player)
    pieces = pawn.pieces if turn.piece is None else pawn.pieces | {turn.piece}
    winner = turn.player if turn.at == CENTRE else None
    colours = [each.colour for each in match.pawns]
    return replace(
        match,
        pawns=_moved(match, Pawn(turn.player, turn.at, pieces)),
        player=winner or colours[(colours.index(turn.player) + 1) % len(colours)],
        turns=match.turns + 1,
        dice_rolled=match.dice_rolled + 1,
        cards_drawn=match.cards_drawn + cards_drawn,
        draw=None,
        last=turn,
        winner=winner,
    )


def _moved(match: Match, moved: Pawn) -> tuple[Pawn, ...]:
    return tuple(moved if pawn.colour is moved.colour else pawn for pawn in match.pawns)
