"""Decides what a match shows: the stickers on the board, bottom first."""

from collections.abc import Callable, Container, Iterator

from game.board import Colour, Position, Zone, days_on
from game.match import Draw, Match, Turn
from game.modes.classic import Decision
from game.turn import Verdict
from rendering import panels, pawns, rounds, theme, trails
from rendering.labels import Labels, signed
from rendering.stickers import Placed

__all__ = ["scene", "signed"]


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
            return _OPEN_DRAWS[match.mode.rules.decision](draw, labels)
        case [_, _, *_], _:
            return rounds.open_round(match.open_draws, labels)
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


def _roll_over_days(roll: Draw | Turn, taken: Container[Position] = ()) -> Iterator[Placed]:
    steps = [days_on(roll.player, roll.start, step + 1) for step in range(roll.die)]
    yield panels.die(roll.player, roll.die)
    yield from trails.die_path(roll.player, roll.start, steps, taken)


def _roll_towards_home(turn: Turn) -> Iterator[Placed]:
    yield panels.die(turn.player, turn.die)
    yield from trails.path_towards_home(turn)


def _open_question(draw: Draw, labels: Labels) -> Iterator[Placed]:
    """Reads only the card's words, never its offset, so that nothing gives the answer away."""
    yield pawns.field_ring(draw.landed, theme.PLAYERS[draw.player].main)
    yield from _roll_over_days(draw)
    yield panels.card(labels.cards[draw.cards[0].key], labels.card_heading, "?")
    yield panels.sign(labels.today_is[draw.today], "icon-question", labels.which_day, theme.WHITE)
    yield panels.next_player(draw.player, labels.answers)


def _open_choice(draw: Draw, labels: Labels) -> Iterator[Placed]:
    targets = [draw.leads_to(card) for card in draw.cards]
    yield from (pawns.field_ring(target, theme.LOS) for target in targets)
    yield from _roll_over_days(draw, targets)
    for card in draw.cards:
        yield from trails.card_path(draw.landed, card.offset)
    for number, (card, target) in enumerate(zip(draw.cards, targets, strict=True), 1):
        yield panels.offered_card(labels.cards[card.key], number, labels.days[target.weekday])
        yield trails.choice_marker(number, target, targets.count(target) > 1)
    yield panels.next_player(draw.player, labels.picks)


def _open_rivalry(draw: Draw, labels: Labels) -> Iterator[Placed]:
    yield pawns.field_ring(draw.landed, theme.PLAYERS[draw.player].main)
    yield from _roll_over_days(draw)
    yield panels.sign(labels.today_is[draw.today], "icon-question", labels.which_day, theme.WHITE)
    yield panels.next_player(draw.player, labels.picks)


def _completed_turn(match: Match, turn: Turn, labels: Labels) -> Iterator[Placed]:
    pawn = match.pawn(turn.player)
    if turn.at.zone is Zone.DAY:
        yield pawns.field_ring(turn.at, theme.PLAYERS[turn.player].main)
    if pawn.homeward:
        yield from trails.way_home(turn.player, turn.at)
    if turn.card:
        yield from _roll_over_days(turn, [turn.at] if turn.card.offset else [])
        yield from trails.card_path(turn.landed, turn.card.offset)
        yield panels.card(labels.cards[turn.card.key], labels.card_heading, signed(turn.card.offset))
        yield _outcome(turn, match.mode.rules.verdict(turn), pawn.homeward, labels)
    else:
        heading = labels.overshot if turn.at == turn.start else labels.way_home
        yield from _roll_towards_home(turn)
        yield panels.title(labels.title)
        yield panels.sign(
            heading,
            f"icon-flag-{turn.player}",
            labels.steps[pawn.steps_left],
            theme.PLAYERS[turn.player].tint,
        )
    yield panels.next_player(match.player, labels.rolls)


def _outcome(turn: Turn, verdict: Verdict | None, complete: bool, labels: Labels) -> Placed:
    day = turn.reached.weekday
    if turn.piece is not None:
        heading, icon = labels.last_piece if complete else labels.new_piece, f"icon-piece-{turn.player}"
    elif verdict is None:
        heading, icon = labels.held_piece, "icon-held"
    elif verdict is Verdict.RIGHT:
        heading, icon = labels.right_but_held, "icon-held"
    elif turn.answer is None:
        heading, icon = labels.no_answer, "icon-clock"
    else:
        heading, icon = labels.wrong_day[turn.answer], "icon-hint"
    missed = verdict in (Verdict.WRONG, Verdict.UNANSWERED)
    return panels.sign(heading, icon, labels.days[day], theme.WEEKDAY_COLOURS[day], missed)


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


_OPEN_DRAWS: dict[Decision | None, Callable[[Draw, Labels], Iterator[Placed]]] = {
    Decision.ANSWER: _open_question,
    Decision.PICK: _open_choice,
    Decision.PLAY: _open_rivalry,
}
