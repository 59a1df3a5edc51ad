"""The board picture: the empty board, and on it one move or one decision, as stickers from the bottom up."""

from collections.abc import Iterator
from functools import lru_cache

from PIL import Image

from game.board import DAYS, Colour, Zone
from game.cards import Card
from game.match import Draw, Match, Turn
from game.modes import rules_of
from game.turn import Verdict
from rendering import png
from rendering.board import layout, panels, rounds, track
from rendering.board.layout import SIZE
from rendering.drawing import art
from rendering.drawing.stickers import Placed, Sticker, compressed, pasted, strips, whole_image, words
from rendering.drawing.text import Slot, shared_by
from rendering.labels import Labels, Names, shown_names

SHORT_DAY = Slot(72, 62, largest=52, smallest=38)
FULL_DAY = Slot(72, 22, largest=18, smallest=14)
CENTRE_NAME = Slot(*layout.CENTRE_NAME.size, largest=38, smallest=34)

# The cuts are where stickers tend to begin and end, so that each band changes as seldom as it can.
_CUTS = (0, 88, 152, 176, 232, 288, 352, 376, 416, 480, 520, 576, 648, 696, 736, 792, 848, 872, 936, SIZE)
_MOST_STICKERS_KEPT = 6  # a band with more is seldom seen again
_kept_band = lru_cache(maxsize=1024)(compressed)  # about 6 KB each


def draw_board(
    match: Match,
    labels: Labels,
    stopped: bool = False,
    max_bytes: int | None = None,
    names: Names | None = None,
) -> bytes:
    """The board as a PNG; if `stopped`, of a game that ended before anyone won.

    To come within `max_bytes`, as many bands as it takes are compressed thoroughly.
    """
    parts = strips(_stickers(match, labels, stopped, names), SIZE, _CUTS)
    bands = [
        (_kept_band if len(part.stickers) <= _MOST_STICKERS_KEPT else compressed)(part) for part in parts
    ]
    picture = png.assemble((SIZE, SIZE), art.colours(), bands)
    if max_bytes is None or len(picture) <= max_bytes:
        return picture
    excess = len(picture) - max_bytes
    # The bands with the fewest stickers are the likeliest to be needed again.
    for number in sorted(range(len(parts)), key=lambda number: len(parts[number].stickers)):
        loose, bands[number] = bands[number], _kept_band(parts[number], thorough=True)
        excess -= len(loose.deflated) - len(bands[number].deflated)
        if excess <= 0:
            break
    return png.assemble((SIZE, SIZE), art.colours(), bands)


def board_image(
    match: Match, labels: Labels, stopped: bool = False, names: Names | None = None
) -> Image.Image:
    """The pixels that `draw_board` encodes."""
    return whole_image(_stickers(match, labels, stopped, names), (SIZE, SIZE))


def empty_board(labels: Labels) -> Placed:
    return _empty_board(labels.days, labels.short_days, labels.centre)


def _stickers(match: Match, labels: Labels, stopped: bool, names: Names | None) -> list[Placed]:
    return [empty_board(labels), *scene(match, labels, shown_names(match, labels, names), stopped)]


@lru_cache(maxsize=24)  # a megabyte for each language in use
def _empty_board(days: tuple[str, ...], short_days: tuple[str, ...], centre: str) -> Placed:
    ribbon, short_slot = art.PLAYERS[Colour.RED].main, shared_by(short_days, SHORT_DAY)
    parts = [
        Placed(Sticker(art.indexed(art.load("board"))), 0, 0),
        words(centre, CENTRE_NAME, ribbon, art.WHITE).at(layout.CENTRE_NAME.centre),
    ]
    for day in DAYS:
        (x, y), ground = layout.name_point(day.index), art.WEEKDAY_COLOURS[day.weekday]
        parts.append(words(short_days[day.weekday], short_slot, ground).at((x, y - 8)))
        parts.append(words(days[day.weekday], FULL_DAY, ground).at((x, y + 21)))
    return Placed(Sticker(pasted(parts, (0, 0, SIZE, SIZE))), 0, 0)


def scene(match: Match, labels: Labels, names: Names, stopped: bool = False) -> Iterator[Placed]:
    yield from track.seats(match.pawns)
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
    yield from track.standing(match.pawns)


def _decision(match: Match, draw: Draw, labels: Labels, names: Names) -> Iterator[Placed]:
    """Where the player must work out a card's day, nothing here reads its offset."""
    if match.face_up:  # these cards are on the buttons
        yield from _today(draw, labels)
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


def _today(draw: Draw, labels: Labels) -> Iterator[Placed]:
    day = draw.today
    yield track.field_ring(draw.landed, art.PLAYERS[draw.player].main)
    yield from track.path_over_days(draw)
    yield from panels.sign(labels.today_is[day], f"emblem-{day}", labels.days[day], art.WEEKDAY_COLOURS[day])


def _choice(draw: Draw, labels: Labels) -> Iterator[Placed]:
    targets = [draw.leads_to(card) for card in draw.cards]
    yield from (track.field_ring(target, art.LOS) for target in targets)
    yield from track.path_over_days(draw, targets)
    for card in draw.cards:
        yield from track.card_path(draw.landed, card.offset)
    lawns = (layout.TOP_PANEL, layout.BOTTOM_PANEL)
    for number, (card, target, lawn) in enumerate(zip(draw.cards, targets, lawns, strict=True), 1):
        yield from panels.card(labels.cards[card.key], f"{number}.", labels.days[target.weekday], lawn)
        point = layout.choice_point(target.index, number, shared=targets.count(target) > 1)
        yield track.numbered_disc(number, 25, art.LOS, art.WHITE).at(point)


def _paths(roll: Draw | Turn, card: Card) -> Iterator[Placed]:
    """The die's and the card's."""
    reached = roll.leads_to(card)
    yield track.field_ring(reached, art.PLAYERS[roll.player].main)
    yield from track.path_over_days(roll, [reached] if card.offset else [])
    yield from track.card_path(roll.landed, card.offset)


def _move(match: Match, turn: Turn, labels: Labels) -> Iterator[Placed]:
    pawn, shades = match.pawn(turn.player), art.PLAYERS[turn.player]
    if pawn.homeward:
        yield from track.way_home(turn.player, turn.at)
    if turn.card:
        yield from track.run_to_cat(turn)
        yield from _paths(turn, turn.card)
        yield from panels.played_card(turn, turn.card, labels)
        yield from _outcome(match, turn, labels)
        return
    if turn.at.zone is Zone.DAY:
        yield track.field_ring(turn.at, shades.main)
    yield from track.path_towards_home(turn)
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
    yield from panels.sign(heading, icon, text, art.WEEKDAY_COLOURS[day], missed)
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
