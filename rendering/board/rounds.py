"""The board when teams move at once: an open round, and its reveal. Each team has a plate near its cat."""

from collections.abc import Iterator

from game.board import Colour, Zone
from game.match import Match
from game.modes import rules_of
from game.turn import Verdict
from rendering.board import panels, track
from rendering.drawing import art
from rendering.drawing.art import Point
from rendering.drawing.stickers import Placed, artwork, words
from rendering.drawing.text import Slot
from rendering.labels import Labels

PLATES: dict[Colour, Point] = {
    Colour.RED: (312, 439),
    Colour.BLUE: (712, 439),
    Colour.GREEN: (712, 585),
    Colour.YELLOW: (312, 585),
}
HEIGHT = 142
TEAM = Slot(140, 58, largest=32, smallest=24)
TODAY = Slot(132, 26, largest=22, smallest=18)
DAY = Slot(136, 44, largest=40, smallest=24)


def open_round(match: Match, labels: Labels) -> Iterator[Placed]:
    """Where the card is the question, this reads only its words, so that nothing gives an answer away."""
    first = match.open_draws[0]
    [card] = first.cards
    for draw in match.open_draws:
        if draw.landed.zone is Zone.DAY:
            yield track.field_ring(draw.landed, art.PLAYERS[draw.player].main)
    for draw in match.open_draws:
        x, y = PLATES[draw.player]
        fill = art.WHITE if draw.posed else art.WEEKDAY_COLOURS[draw.today]
        yield from _plate(draw.player, fill, labels)
        if draw.posed:
            yield panels.die(draw.player, draw.die, 60).at((x, y + 27))
        else:
            yield words(labels.today, TODAY, fill).at((x, y + 6))
            yield words(labels.days[draw.today], DAY, fill).at((x, y + 36))
    if first.posed:
        yield from panels.played_card(first, card, labels)
    else:
        yield from panels.card(labels.cards[card.key], labels.card_heading, "?")


def reveal(match: Match, labels: Labels) -> Iterator[Placed]:
    """Four dice paths would tangle, so only the card's are drawn. What each team earned is on its puzzle."""
    for turn in match.latest:
        if turn.homeward:
            yield from track.path_towards_home(turn)
        elif turn.card:
            yield from track.run_to_cat(turn)
            yield track.field_ring(turn.reached, art.PLAYERS[turn.player].main)
            yield from track.card_path(turn.landed, turn.card.offset)
    for turn in match.latest:
        x, y = PLATES[turn.player]
        verdict = rules_of(match.mode).verdict(turn) or Verdict.UNANSWERED
        yield from _plate(turn.player, art.WHITE, labels)
        yield artwork(panels.VERDICT_ICONS[verdict], 78, art.WHITE).at((x, y + 27))
    if card := match.latest[0].card:
        yield from panels.played_card(match.latest[0], card, labels)


def _plate(colour: Colour, fill: str, labels: Labels) -> Iterator[Placed]:
    (x, y), main = PLATES[colour], art.PLAYERS[colour].main
    yield panels.plate(panels.SIDE_WIDTH, HEIGHT, main, fill, 64).at((x, y))
    yield words(labels.teams[colour], TEAM, main, art.ink_on(main)).at((x, y - 38))
