"""What the board shows when teams move at once: the open round, and its reveal."""

from collections.abc import Iterator, Sequence

from game.board import Zone
from game.match import Draw, Match, Turn
from game.turn import Verdict
from rendering import layout, panels, pawns, teams, theme, trails
from rendering.labels import Labels, signed
from rendering.stickers import Placed

_GHOST_PITCH = 30
_ICONS = {Verdict.RIGHT: "icon-right", Verdict.WRONG: "icon-wrong", Verdict.UNANSWERED: "icon-clock"}


def open_round(draws: Sequence[Draw], labels: Labels) -> Iterator[Placed]:
    """Reads only the card's words, never its offset, so that nothing gives an answer away."""
    for draw in draws:
        if draw.landed.zone is Zone.DAY:
            yield pawns.field_ring(draw.landed, theme.PLAYERS[draw.player].main)
        day, fill = labels.days[draw.today], theme.WEEKDAY_COLOURS[draw.today]
        yield teams.question(draw.player, draw.die, labels.today, day, fill)
    yield panels.card(labels.cards[draws[0].cards[0].key], labels.card_heading, "?")
    yield panels.sign(labels.everyone, "icon-question", labels.which_day, theme.WHITE)


def reveal(match: Match, labels: Labels) -> Iterator[Placed]:
    """Four dice paths would tangle, so a team's way starts from its hollow shape, where it read the card."""
    collecting = [turn for turn in match.latest if not turn.homeward]
    for turn in collecting:
        yield pawns.field_ring(turn.reached, theme.PLAYERS[turn.player].main)
        yield from trails.card_path(turn.landed, turn.card.offset if turn.card else 0)
    for turn in match.latest:
        if turn.homeward:
            yield from trails.path_towards_home(turn)
    for turn in collecting:
        together = [each.player for each in collecting if each.landed == turn.landed]
        if turn.reached != turn.landed:
            along = _GHOST_PITCH * (together.index(turn.player) - (len(together) - 1) / 2)
            yield trails.ghost(turn.player, turn.landed, along)
    yield from (_result(match, turn, labels) for turn in match.latest)
    if card := match.latest[0].card:
        yield panels.card(labels.cards[card.key], labels.card_heading, signed(card.offset))
    yield panels.title(labels.title, layout.BOTTOM_PANEL)


def _result(match: Match, turn: Turn, labels: Labels) -> Placed:
    """The day that was right, and a piece if it earned one."""
    verdict = match.mode.rules.verdict(turn) or Verdict.UNANSWERED
    icon = _ICONS[verdict] if turn.piece is None else f"icon-piece-{turn.player}"
    day = turn.day_of(turn.card) if turn.card else turn.today
    missed = verdict is not Verdict.RIGHT
    return teams.result(turn.player, turn.die, icon, labels.days[day], theme.WEEKDAY_COLOURS[day], missed)
