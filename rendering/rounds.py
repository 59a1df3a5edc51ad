"""What the board shows when teams move at once: the open round, and its reveal."""

from collections.abc import Iterator, Sequence

from game.board import Zone
from game.match import Draw, Match, Turn
from game.modes import rules_of
from game.turn import Verdict
from rendering import layout, panels, pawns, teams, theme, trails
from rendering.labels import Labels, signed
from rendering.outcomes import earned_icon
from rendering.stickers import Placed, Sticker

_GHOST_PITCH = 30
_ICONS = {Verdict.RIGHT: "icon-right", Verdict.WRONG: "icon-wrong", Verdict.UNANSWERED: "icon-clock"}


def open_round(match: Match, labels: Labels) -> Iterator[Placed]:
    draws = match.open_draws
    return _topic_question(match, labels) if draws[0].posed else _card_question(draws, labels)


def _card_question(draws: Sequence[Draw], labels: Labels) -> Iterator[Placed]:
    """Reads only the card's words, never its offset, so that nothing gives an answer away."""
    for draw in draws:
        if draw.landed.zone is Zone.DAY:
            yield pawns.field_ring(draw.landed, theme.PLAYERS[draw.player].main)
        day, fill = labels.days[draw.today], theme.WEEKDAY_COLOURS[draw.today]
        yield teams.question(draw.player, draw.die, labels.today, day, fill).at(teams.PLATES[draw.player])
    yield panels.card(labels.cards[draws[0].cards[0].key], labels.card_heading, "?")
    yield panels.sign(labels.everyone, "icon-question", labels.which_day, theme.WHITE)


def _topic_question(match: Match, labels: Labels) -> Iterator[Placed]:
    """Each team's move is no secret here, so it is shown, and its plate says where it leads."""
    [card], plates = match.open_draws[0].cards, []
    for draw in match.open_draws:
        pawn, shades = match.pawn(draw.player), theme.PLAYERS[draw.player]
        if pawn.homeward:
            words, fill = labels.steps[pawn.steps_left], shades.tint
        else:
            words, fill = labels.days[draw.day_of(card)], theme.WEEKDAY_COLOURS[draw.day_of(card)]
            yield pawns.field_ring(draw.leads_to(card), shades.main)
            yield from trails.card_path(draw.landed, card.offset)
        plates.append(teams.move(draw.player, draw.die, words, fill).at(teams.PLATES[draw.player]))
    yield from plates
    yield panels.wordless_card(signed(card.offset), labels.card_heading)
    yield panels.sign(labels.everyone, "icon-question", labels.question, theme.WHITE)


def reveal(match: Match, labels: Labels) -> Iterator[Placed]:
    """Four dice paths would tangle, so a team's way starts from its hollow shape, where it read the card."""
    collecting = [turn for turn in match.latest if not turn.homeward]
    for turn in collecting:
        yield from trails.run_to_cat(turn)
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
    yield from (_result(match, turn, labels).at(teams.PLATES[turn.player]) for turn in match.latest)
    if card := match.latest[0].card:
        yield panels.card(labels.cards[card.key], labels.card_heading, signed(card.offset))
    yield panels.title(labels.title, layout.BOTTOM_PANEL)


def _result(match: Match, turn: Turn, labels: Labels) -> Sticker:
    """What the answer earned, above the day that was right. A topic's answer is no day, and gets a word."""
    verdict = rules_of(match.mode).verdict(turn) or Verdict.UNANSWERED
    day = turn.day_of(turn.card) if turn.card else turn.today
    words, fill = labels.days[day], theme.WEEKDAY_COLOURS[day]
    if turn.posed:
        words, fill = (
            {Verdict.RIGHT: labels.right, Verdict.WRONG: labels.wrong}.get(verdict, "—"),
            theme.WHITE,
        )
    elif turn.answer is not None and verdict is Verdict.WRONG:
        return teams.correction(turn.player, labels.short_days[turn.answer], words, fill)
    icon = earned_icon(turn) or _ICONS[verdict]
    if turn.piece is not None and (turn.bought or turn.posed):
        piece = f"+{labels.short_days[turn.piece]}", theme.WEEKDAY_COLOURS[turn.piece]
        return teams.named_piece(turn.player, icon, *piece, words, fill)
    return teams.result(turn.player, turn.die, icon, words, fill, verdict is not Verdict.RIGHT)
