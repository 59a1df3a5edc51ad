"""Decides what a match shows: the stickers on the board, bottom first."""

from collections.abc import Container, Iterator

from game.board import Position, Zone, days_on, route_home
from game.match import Draw, Match, Mode, Turn
from rendering import panels, pawns, theme, trails
from rendering.labels import Labels
from rendering.stickers import Placed


def scene(match: Match, labels: Labels) -> list[Placed]:
    if match.draw:
        story = _open_question(match.draw, labels) if match.mode.asks else _open_choice(match.draw, labels)
    elif match.last is None:
        story = _opening(match, labels)
    elif match.winner:
        story = _victory(match, match.last, labels)
    else:
        story = _completed_turn(match, match.last, labels)
    return [*pawns.seats(match.pawns), *story, *pawns.standing(match.pawns)]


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
    if turn.at != turn.start:
        # The last step is left out, or the path would cross the centre's name.
        steps = route_home(turn.player, turn.start)[:-1][: turn.die]
        yield from trails.die_path(turn.player, turn.start, steps)


def _open_question(draw: Draw, labels: Labels) -> Iterator[Placed]:
    """Reads only the card's words, never its offset, so that nothing gives the answer away."""
    today = draw.landed.weekday
    yield pawns.field_ring(draw.landed, theme.PLAYERS[draw.player].main)
    yield from _roll_over_days(draw)
    yield panels.card(labels.cards[draw.cards[0].key], labels.card_heading, "?")
    yield panels.sign(labels.today_is[today], "icon-question", labels.which_day, theme.WHITE)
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
        yield _outcome(turn, match.mode, pawn.homeward, labels)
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


def signed(offset: int) -> str:
    return f"{offset:+}".replace("-", "−") if offset else "0"


def _outcome(turn: Turn, mode: Mode, complete: bool, labels: Labels) -> Placed:
    day = turn.at.weekday
    if turn.piece is not None:
        heading, icon = labels.last_piece if complete else labels.new_piece, f"icon-piece-{turn.player}"
    elif not mode.asks:
        heading, icon = labels.held_piece, "icon-held"
    elif turn.answer is None:
        heading, icon = labels.no_answer, "icon-clock"
    elif turn.answer == day:
        heading, icon = labels.right_but_held, "icon-held"
    else:
        heading, icon = labels.wrong_day[turn.answer], "icon-hint"
    missed = mode.asks and turn.answer != day
    return panels.sign(heading, icon, labels.days[day], theme.WEEKDAY_COLOURS[day], missed)


def _victory(match: Match, turn: Turn, labels: Labels) -> Iterator[Placed]:
    yield from panels.celebration(turn.player)
    yield from _roll_towards_home(turn)
    yield panels.sign(labels.game_over, "icon-trophy", labels.victory, theme.PLAYERS[turn.player].tint)
    yield panels.places(match.places)
