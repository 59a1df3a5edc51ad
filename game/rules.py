"""The moves. Each takes a match and returns the next one."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

from game import chance
from game.board import Colour, Position
from game.cards import Card
from game.match import Draw, Finish, Match, Mode, OpeningRolls, Pace, Pawn, Turn
from game.modes import rules_of
from game.modes.classic import Decision
from game.turn import BLANK, Question

MIN_PLAYERS = 2
MAX_PLAYERS = len(Colour)


class IllegalMoveError(ValueError):
    """The move does not fit the match. Callers check first, so this marks a bug or a forged record."""


def movers(match: Match) -> tuple[Colour, ...]:
    """Who moves on the next roll."""
    return match.clockwise_from(match.player) if rules_of(match.mode).all_at_once else (match.player,)


def acting(match: Match) -> Colour | None:
    """Whose turn it is, if that is one colour's."""
    return None if rules_of(match.mode).all_at_once else match.player


def begin(
    colours: Iterable[Colour],
    seed: bytes,
    mode: Mode,
    finish: Finish,
    pace: Pace | None = None,
    topics: Sequence[str] = (),
) -> Match:
    """Put the pawns on their cats and roll for who starts. The pace defaults to the mode's first."""
    pace = pace or rules_of(mode).paces[0]
    if pace not in rules_of(mode).paces:
        raise IllegalMoveError(f"{mode} is not played at the pace {pace}")
    if topics and not rules_of(mode).takes_topics:
        raise IllegalMoveError(f"{mode} is not played with topics")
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
    match = Match(mode, finish, seed, pawns, tuple(opening), contenders[0], dice_rolled=rolled, pace=pace)
    return rules_of(mode).set_up(replace(match, topics=tuple(topics)))


def roll(match: Match) -> Match:
    """Roll for whoever moves next. This completes the turn unless the mode leaves a draw to decide."""
    dice = [chance.die(match.seed, match.dice_rolled + n) for n in range(len(movers(match)))]
    return play_dice(match, dice, rules_of(match.mode).cards(match))


def play(match: Match, die: int, cards: tuple[Card, ...]) -> Match:
    """`roll` with a given die and top of the deck."""
    return play_dice(match, [die] * len(movers(match)), cards)


def play_dice(match: Match, dice: Sequence[int], cards: tuple[Card, ...]) -> Match:
    """`roll` with a given die for each mover, and a given top of the deck."""
    if match.winner or match.open_draws:
        raise IllegalMoveError("no roll is due")
    mode, pawns = rules_of(match.mode), [match.pawn(colour) for colour in movers(match)]
    draws = tuple(
        draw for pawn, die in zip(pawns, dice, strict=True) if (draw := mode.draw(match, pawn, die, cards))
    )
    if not draws:
        [pawn], [die] = pawns, dice
        at = pawn.towards_centre(die, match.finish)
        return _complete(match, [Turn(pawn.colour, die, pawn.at, at, None, at)])
    if mode.decision is None:
        return _follow(match, draws, [None] * len(draws))
    landed = _placed(match, {draw.player: draw.landed for draw in draws})
    rolled = replace(match, pawns=landed, open_draws=draws)
    return pose(rolled, BLANK) if match.topics else rolled


def pose(match: Match, question: Question) -> Match:
    """Ask every mover this instead of the card's day. Its teaching is long, so only the first keeps that."""
    first, *others = match.open_draws
    bare = replace(question, teaching=None)
    draws = (replace(first, posed=question), *(replace(draw, posed=bare) for draw in others))
    return replace(match, open_draws=draws)


def settle(match: Match, decisions: Sequence[int | None]) -> Match:
    """Decide every open draw, in their order."""
    draws = match.open_draws
    if not draws or len(decisions) != len(draws):
        raise IllegalMoveError("no such decision is due")
    if any(
        each not in rules_of(match.mode).choices(draw) for draw, each in zip(draws, decisions, strict=True)
    ):
        raise IllegalMoveError("that decision is not on offer")
    return _follow(match, draws, decisions)


def play_out(match: Match, deciding: Callable[[Match, Draw], int | None]) -> Match:
    """Complete the current turn or round, from the roll or from its open draws."""
    rolled = match if match.open_draws else roll(match)
    if not rolled.open_draws:
        return rolled
    return settle(rolled, [deciding(rolled, draw) for draw in rolled.open_draws])


def decide(match: Match, decision: int | None) -> Match:
    """Settle the one open draw, whatever the mode asks."""
    return settle(match, [decision])


def answer(match: Match, weekday: int | None) -> Match:
    """Name the card's day, or None if time ran out. Only the right day earns a piece."""
    if rules_of(match.mode).decision is not Decision.ANSWER:
        raise IllegalMoveError("no answer is due")
    return decide(match, weekday)


def pick(match: Match, index: int) -> Match:
    """Play one of the offered cards."""
    if rules_of(match.mode).decision not in (Decision.PICK, Decision.PLAY):
        raise IllegalMoveError("no choice is due")
    return decide(match, index)


def take_back(match: Match) -> Match:
    """The match as it was before its open draws were rolled."""
    pawns = _placed(match, {draw.player: draw.start for draw in match.open_draws})
    return replace(match, pawns=pawns, open_draws=())


def _follow(match: Match, draws: Sequence[Draw], decisions: Sequence[int | None]) -> Match:
    decided = zip(draws, decisions, strict=True)
    return _complete(match, [rules_of(match.mode).turn(match, draw, decision) for draw, decision in decided])


def _complete(match: Match, turns: Sequence[Turn]) -> Match:
    after = rules_of(match.mode).after(match, turns)
    return replace(
        after,
        player=after.winner or match.clockwise_from(turns[-1].player)[1],
        turns=match.turns + len(turns),
        dice_rolled=match.dice_rolled + len(turns),
        open_draws=(),
        latest=tuple(turns),
    )


def _placed(match: Match, places: dict[Colour, Position]) -> tuple[Pawn, ...]:
    return tuple(
        replace(pawn, at=places[pawn.colour]) if pawn.colour in places else pawn for pawn in match.pawns
    )
