"""Decides what the board shows: one move or one decision, as stickers from the bottom up."""

from collections.abc import Iterator

from game.board import Zone
from game.cards import Card
from game.match import Draw, Match, Turn
from game.modes import rules_of
from game.turn import Verdict
from rendering.board import layout, panels, pawns, rounds, trails
from rendering.drawing import theme
from rendering.drawing.stickers import Placed
from rendering.labels import Labels
from rendering.names import Names


def scene(match: Match, labels: Labels, names: Names, stopped: bool = False) -> Iterator[Placed]:
    yield from pawns.seats(match.pawns)
    if match.winner:
        yield from panels.celebration(match.winner, names[match.winner], labels.winner)
    elif stopped:
        yield panels.title(labels.title)
        yield from panels.sign(labels.game_over, "emblem-6", labels.thanks)
    elif match.open_draws[1:]:
        yield from rounds.open_round(match, labels)
    elif match.draw:
        yield from _decision(match, match.draw, labels, names)
    elif match.latest[1:]:
        yield from rounds.reveal(match, labels)
    elif match.last:
        yield from _move(match, match.last, labels)
        yield from panels.rolled(match.last.player, match.last.die, names[match.last.player])
        yield from panels.acting(match.player, names[match.player], labels.rolls)
    else:
        yield panels.title(labels.title)
        yield from panels.opening_rolls(labels.opening, match.opening[-1])
        yield from panels.acting(match.player, names[match.player], labels.starts)
    yield from pawns.standing(match.pawns)


def _decision(match: Match, draw: Draw, labels: Labels, names: Names) -> Iterator[Placed]:
    """Where the player must work out a card's day, nothing here reads its offset."""
    if match.face_up:  # these cards are on the buttons
        yield from _today(draw, labels)
        yield from _take(match, labels)
    elif draw.cards[1:]:
        yield from _choice(draw, labels)
    elif draw.posed:
        yield from _paths(draw, draw.cards[0])
        yield from panels.played_card(draw, draw.cards[0], labels)
    else:
        yield from _today(draw, labels)
        yield from panels.card(labels.cards[draw.cards[0].key], labels.card_heading, "?")
    yield from panels.rolled(draw.player, draw.die)
    yield from panels.acting(
        draw.player, names[draw.player], labels.picks if draw.cards[1:] else labels.answers
    )


def _take(match: Match, labels: Labels) -> Iterator[Placed]:
    """The two fields of the last turn's take, marked alike because they are the same weekday."""
    turn, draw = match.last, match.draw
    if not turn or not turn.taken:
        return
    loser = turn.taken.rival
    lost_at = draw.start if draw and draw.player is loser else match.pawn(loser).at
    for colour, field in ((turn.player, turn.reached), (loser, lost_at)):
        yield pawns.field_ring(field, theme.ORANGE)
        yield trails.clash(field, labels.short_days[field.weekday])
        if match.pawn(colour).at != field:
            yield trails.ghost(colour, field)


def _today(draw: Draw, labels: Labels) -> Iterator[Placed]:
    day = draw.today
    yield pawns.field_ring(draw.landed, theme.PLAYERS[draw.player].main)
    yield from trails.path_over_days(draw)
    yield from panels.sign(
        labels.today_is[day], f"emblem-{day}", labels.days[day], theme.WEEKDAY_COLOURS[day]
    )


def _choice(draw: Draw, labels: Labels) -> Iterator[Placed]:
    targets = [draw.leads_to(card) for card in draw.cards]
    yield from (pawns.field_ring(target, theme.LOS) for target in targets)
    yield from trails.path_over_days(draw, targets)
    for card in draw.cards:
        yield from trails.card_path(draw.landed, card.offset)
    lawns = (layout.TOP_PANEL, layout.BOTTOM_PANEL)
    for number, (card, target, lawn) in enumerate(zip(draw.cards, targets, lawns, strict=True), 1):
        yield from panels.card(labels.cards[card.key], f"{number}.", labels.days[target.weekday], lawn)
        point = layout.choice_point(target.index, number, shared=targets.count(target) > 1)
        yield trails.numbered_disc(number, 25, theme.LOS, theme.WHITE).at(point)


def _paths(roll: Draw | Turn, card: Card) -> Iterator[Placed]:
    """The die's and the card's."""
    reached = roll.leads_to(card)
    yield pawns.field_ring(reached, theme.PLAYERS[roll.player].main)
    yield from trails.path_over_days(roll, [reached] if card.offset else [])
    yield from trails.card_path(roll.landed, card.offset)


def _move(match: Match, turn: Turn, labels: Labels) -> Iterator[Placed]:
    pawn, shades = match.pawn(turn.player), theme.PLAYERS[turn.player]
    if pawn.homeward:
        yield from trails.way_home(turn.player, turn.at)
    if turn.card:
        yield from trails.run_to_cat(turn)
        yield from _paths(turn, turn.card)
        yield from _take(match, labels)
        yield from panels.played_card(turn, turn.card, labels)
        yield from _outcome(match, turn, labels)
        return
    if turn.at.zone is Zone.DAY:
        yield pawns.field_ring(turn.at, shades.main)
    yield from trails.path_towards_home(turn)
    heading = labels.overshot if turn.at == turn.start else labels.way_home
    yield from panels.sign(heading, f"icon-flag-{turn.player}", labels.steps[pawn.steps_left], shades.tint)


def _outcome(match: Match, turn: Turn, labels: Labels) -> Iterator[Placed]:
    verdict = rules_of(match.mode).verdict(turn)
    missed = verdict in (Verdict.WRONG, Verdict.UNANSWERED)
    if missed:
        heading, icon, day = labels.correction, "icon-hint", turn.reached.weekday
    else:
        heading, icon, day = _earned(match, turn, labels)
    if verdict and turn.posed:  # a day's name could be taken for the answer
        heading = {Verdict.WRONG: labels.wrong, Verdict.UNANSWERED: labels.no_answer}.get(verdict, heading)
        yield from panels.sign(heading, panels.VERDICT_ICONS[verdict], missed=missed)
        return
    text = labels.days[day]
    if turn.spare and not turn.bought:  # the reason, and then the prize
        heading, text = labels.held_piece, labels.spare
    yield from panels.sign(heading, icon, text, theme.WEEKDAY_COLOURS[day], missed)
    if verdict:
        yield panels.verdict(panels.VERDICT_ICONS[verdict])


def _earned(match: Match, turn: Turn, labels: Labels) -> tuple[str, str, int]:
    """The heading, icon and weekday of the sign for a turn that missed nothing."""
    if turn.taken:
        return labels.taken_piece, f"icon-piece-{turn.taken.rival}", turn.taken.piece
    if turn.piece is None:
        heading, icon = (labels.spare, "icon-spare") if turn.spare else (labels.held_piece, "icon-held")
        return heading, icon, turn.reached.weekday
    if turn.bought:
        return labels.bought, "icon-spares", turn.piece
    heading = labels.last_piece if match.pawn(turn.player).homeward else labels.new_piece
    return heading, f"icon-piece-{turn.player}", turn.piece
