"""Decides what a match shows: the stickers on the board, bottom first."""

from collections.abc import Callable, Container, Iterator

from game.board import Colour, Position, Zone
from game.cards import Card
from game.match import Draw, Match, Turn
from game.modes import rules_of
from game.modes.classic import Decision
from game.turn import Verdict
from rendering import panels, pawns, rivals, rounds, theme, trails
from rendering.labels import Labels, signed
from rendering.outcomes import outcome
from rendering.stickers import Placed


def scene(match: Match, labels: Labels, stopped: bool = False) -> list[Placed]:
    """`stopped` if the game ended before anyone won."""
    return [*pawns.seats(match.pawns), *_story(match, labels, stopped), *pawns.standing(match.pawns)]


def _story(match: Match, labels: Labels, stopped: bool) -> Iterator[Placed]:
    if match.winner:
        return _victory(match, match.winner, labels)
    if stopped:
        return _early_end(match, labels)
    match match.open_draws, match.latest:
        case [draw], _:
            return _OPEN_DRAWS[rules_of(match.mode).decision](match, draw, labels)
        case [_, _, *_], _:
            return rounds.open_round(match, labels)
        case _, [turn]:
            return _completed_turn(match, turn, labels)
    return rounds.reveal(match, labels) if match.latest else _opening(match, labels)


def _opening(match: Match, labels: Labels) -> Iterator[Placed]:
    yield panels.title(labels.title)
    if match.opening:
        deciding_round = match.opening[-1]
        yield from panels.opening_rolls(labels.opening, deciding_round)
        yield panels.die(match.player, deciding_round[match.player])
    yield panels.next_player(match.player, labels.starts)


def _roll_over_days(roll: Draw | Turn, marked: Container[Position] = ()) -> Iterator[Placed]:
    yield panels.die(roll.player, roll.die)
    yield from trails.path_over_days(roll, marked)


def _roll_towards_home(turn: Turn) -> Iterator[Placed]:
    yield panels.die(turn.player, turn.die)
    yield from trails.path_towards_home(turn)


def _move(roll: Draw | Turn, card: Card) -> Iterator[Placed]:
    """The die's path and the card's."""
    reached = roll.leads_to(card)
    yield pawns.field_ring(reached, theme.PLAYERS[roll.player].main)
    yield from _roll_over_days(roll, [reached] if card.offset else [])
    yield from trails.card_path(roll.landed, card.offset)


def _open_question(match: Match, draw: Draw, labels: Labels) -> Iterator[Placed]:
    """Where the card is the question, this reads only its words, so that nothing gives the answer away."""
    [card] = draw.cards
    if draw.posed:
        yield from _move(draw, card)
        yield panels.wordless_card(signed(card.offset), labels.card_heading)
        yield panels.sign(labels.choose, "icon-question", labels.question, theme.WHITE)
    else:
        yield pawns.field_ring(draw.landed, theme.PLAYERS[draw.player].main)
        yield from _roll_over_days(draw)
        yield panels.card(labels.cards[card.key], labels.card_heading, "?")
        yield panels.sign(labels.today_is[draw.today], "icon-question", labels.which_day, theme.WHITE)
    yield panels.next_player(draw.player, labels.answers)


def _open_choice(match: Match, draw: Draw, labels: Labels) -> Iterator[Placed]:
    targets = [draw.leads_to(card) for card in draw.cards]
    yield from (pawns.field_ring(target, theme.LOS) for target in targets)
    yield from _roll_over_days(draw, targets)
    for card in draw.cards:
        yield from trails.card_path(draw.landed, card.offset)
    for number, (card, target) in enumerate(zip(draw.cards, targets, strict=True), 1):
        yield panels.offered_card(labels.cards[card.key], number, labels.days[target.weekday])
        yield trails.choice_marker(number, target, targets.count(target) > 1)
    yield panels.next_player(draw.player, labels.picks)


def _completed_turn(match: Match, turn: Turn, labels: Labels) -> Iterator[Placed]:
    if turn.card:
        yield from _turn_with_card(match, turn, turn.card, labels)
    else:
        yield from _turn_towards_home(match, turn, labels)
    yield panels.next_player(match.player, labels.rolls)


def _turn_with_card(match: Match, turn: Turn, card: Card, labels: Labels) -> Iterator[Placed]:
    if match.pawn(turn.player).homeward:
        yield from trails.way_home(turn.player, turn.at)
    if turn.taken:
        yield from rivals.taking(turn.player, turn.taken, labels)
        yield rivals.played_card(card, labels)
    else:
        yield panels.card(labels.cards[card.key], labels.card_heading, signed(card.offset))
    yield from trails.run_to_cat(turn)
    yield from _move(turn, card)
    verdict, sign = rules_of(match.mode).verdict(turn), outcome(match, turn, labels)
    if turn.answer is not None and verdict is Verdict.WRONG and not turn.posed:
        yield panels.correction(sign.heading, labels.days[turn.answer], sign.words, sign.fill)
    else:
        yield panels.sign(*sign)
    if verdict is Verdict.RIGHT:
        yield panels.tick()


def _turn_towards_home(match: Match, turn: Turn, labels: Labels) -> Iterator[Placed]:
    if turn.at.zone is Zone.DAY:
        yield pawns.field_ring(turn.at, theme.PLAYERS[turn.player].main)
    yield from trails.way_home(turn.player, turn.at)
    yield from _roll_towards_home(turn)
    yield panels.title(labels.title)
    yield panels.sign(*outcome(match, turn, labels))


def _victory(match: Match, winner: Colour, labels: Labels) -> Iterator[Placed]:
    yield from panels.celebration(winner)
    for turn in match.latest:
        if turn.player is winner:
            yield from _roll_towards_home(turn)
    yield panels.sign(labels.game_over, "icon-trophy", labels.victory, theme.PLAYERS[winner].tint)
    yield panels.places(match.places)


def _early_end(match: Match, labels: Labels) -> Iterator[Placed]:
    yield panels.title(labels.title)
    yield panels.sign(labels.game_over, "emblem-6", labels.thanks, theme.WHITE)
    yield panels.places(match.places)


_OPEN_DRAWS: dict[Decision | None, Callable[[Match, Draw, Labels], Iterator[Placed]]] = {
    Decision.ANSWER: _open_question,
    Decision.PICK: _open_choice,
    Decision.PLAY: rivals.open_draw,
}
