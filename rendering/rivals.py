"""The board of rivals, which tells two turns: above the sun the last one, and around it the open one."""

from collections.abc import Iterator

from PIL import Image

from game.board import Colour
from game.cards import Card
from game.match import Draw, Match, Turn
from game.turn import Taken
from rendering import art, layout, panels, pawns, props, theme, trails
from rendering.labels import Labels
from rendering.layout import MIDDLE
from rendering.outcomes import outcome
from rendering.pen import Pen
from rendering.stickers import Layer, Placed, collage, sticker
from rendering.text import Slot

CARD_WORDS = Slot(252, 44, largest=40, smallest=24)
TODAY = Slot(132, 30, largest=27, smallest=22)
DAY = Slot(136, 44, largest=40, smallest=24)
PIECE = Slot(76, 46, largest=40, smallest=22)

_CARD_WIDTH, _CARD_HEIGHT = 288, 54
_FACE_UP_TOP, _FACE_UP_PITCH = 667, 51
_PLAYED_ROW = 258
_GAIN_WIDTH, _GAIN_HEIGHT = 252, 84
_PLAYER_WIDTH = 156
_BURST_WIDTH, _BURST_HEIGHT = 600, 300
_BURST_FILL = theme.PLAYERS[Colour.YELLOW].tint  # pale enough for the yellow cat to stand out

_tag = sticker(props.tag)


def open_draw(match: Match, draw: Draw, labels: Labels) -> Iterator[Placed]:
    """Reads only the words of the cards that lie face up: working out where they lead is the game."""
    for turn in match.latest:
        yield from _last_result(match, turn, labels)
        yield from _last_move(turn)
    if not match.latest:
        yield from panels.opening_rolls(labels.opening, match.opening[-1], layout.TOP_PANEL)
    yield pawns.field_ring(draw.landed, theme.PLAYERS[draw.player].main)
    yield from trails.path_over_days(draw)
    yield panels.die(draw.player, draw.die)
    today = labels.today, labels.days[draw.today], theme.WEEKDAY_COLOURS[draw.today]
    yield _player(draw.player, *today).at(layout.RIGHT_PANEL)
    for row, card in enumerate(draw.cards):
        yield _card(labels.plain_cards[card.key]).at((MIDDLE, _FACE_UP_TOP + _FACE_UP_PITCH * row))


def played_card(card: Card, labels: Labels, beside_die: bool = False) -> Placed:
    """Dark, so that nobody takes it for one of those on offer."""
    return _card(labels.plain_cards[card.key], theme.LOS, theme.WHITE).at(
        (MIDDLE + 50 * beside_die, _PLAYED_ROW)
    )


def taking(player: Colour, taken: Taken, labels: Labels) -> Iterator[Placed]:
    day = taken.piece
    yield _snatch(taken.rival, player).at((MIDDLE, 362))
    yield _gain(f"icon-piece-{taken.rival}", labels.days[day], theme.WEEKDAY_COLOURS[day]).at((MIDDLE, 474))


def _last_move(turn: Turn) -> Iterator[Placed]:
    """Two dice paths would tangle, so a card's hops start from a hollow shape, where the card was read."""
    if not turn.card:
        yield from trails.path_towards_home(turn)
        return
    yield from trails.run_to_cat(turn)
    yield pawns.field_ring(turn.reached, theme.PLAYERS[turn.player].main)
    yield from trails.card_path(turn.landed, turn.card.offset)
    if turn.card.offset:
        yield trails.ghost(turn.player, turn.landed)


def _last_result(match: Match, turn: Turn, labels: Labels) -> Iterator[Placed]:
    if turn.taken:
        yield from taking(turn.player, turn.taken, labels)
        if turn.piece is not None:
            name, fill = labels.short_days[turn.piece], theme.WEEKDAY_COLOURS[turn.piece]
            yield _tag(f"+{name}", fill, PIECE).at((MIDDLE + 242, _PLAYED_ROW))
    else:
        sign = outcome(match, turn, labels)
        words = labels.spare if turn.spare and not turn.bought else sign.words
        yield _gain(sign.icon, words, sign.fill).at((MIDDLE, 331))
    left = MIDDLE - (144 if turn.card else 0)
    yield _small_die(turn.player, turn.die).at((left, _PLAYED_ROW))
    if turn.card:
        yield played_card(turn.card, labels, beside_die=True)


@sticker
def _small_die(colour: Colour, face: int) -> Image.Image:
    image = Image.new("RGBA", (112, 68))
    art.stamp(image, props.die(colour, face, 52), (78, 34))
    art.stamp(image, art.sprite(f"badge-{colour}", 54), (28, 34))
    return image


def _blank_card(face: str) -> Image.Image:
    pen = props.plate(_CARD_WIDTH, _CARD_HEIGHT, theme.LOS)
    pen.box((12, 7, _CARD_WIDTH - 12, _CARD_HEIGHT - 10), 12, face)
    return pen.finish()


@collage
def _card(words: str, face: str = theme.WHITE, ink: str = theme.INK) -> Iterator[Layer]:
    yield Layer(_blank_card, (face,), (_CARD_WIDTH / 2, _CARD_HEIGHT / 2))
    yield props.words_layer(words, CARD_WORDS, (_CARD_WIDTH / 2, 24), face, ink)


@collage
def _gain(icon: str, words: str, fill: str) -> Iterator[Layer]:
    yield Layer(props.blank_plate, (_GAIN_WIDTH, _GAIN_HEIGHT, fill), (_GAIN_WIDTH / 2, _GAIN_HEIGHT / 2))
    yield Layer(art.sprite, (icon, 68), (41, 41), fill)
    yield props.words_layer(words, props.SIGN_WORDS, (160, 40), fill)


def _blank_player(colour: Colour) -> Image.Image:
    pen = props.plate(_PLAYER_WIDTH, 190, theme.PLAYERS[colour].main)
    image = Image.new("RGBA", (_PLAYER_WIDTH, 190))
    art.stamp(image, pen.finish(), (_PLAYER_WIDTH / 2, 95))
    art.stamp(image, art.sprite(f"head-of-{colour}", 92), (_PLAYER_WIDTH / 2, 52))
    return image


def _day_field(fill: str) -> Image.Image:
    pen = Pen(_PLAYER_WIDTH - 12, 80)
    pen.box((0, 0, _PLAYER_WIDTH - 13, 79), 14, fill, outline=2)
    return pen.finish()


@collage
def _player(colour: Colour, today: str, day: str, fill: str) -> Iterator[Layer]:
    middle = _PLAYER_WIDTH / 2
    yield Layer(_blank_player, (colour,), (middle, 95))
    yield Layer(_day_field, (fill,), (middle, 140), theme.INK)
    yield props.words_layer(today, TODAY, (middle, 118), fill)
    yield props.words_layer(day, DAY, (middle, 151), fill)


def _arrow(colour: Colour) -> Image.Image:
    corners = [(-38, -13), (0, -13), (0, -33), (38, 0), (0, 33), (0, 13), (-38, 13)]
    pen = Pen(96, 88, origin=(-48, -44))
    pen.line([*corners, corners[0]], 8, theme.INK)
    pen.polygon(corners, theme.PLAYERS[colour].main)
    return pen.finish()


@collage
def _snatch(loser: Colour, taker: Colour) -> Iterator[Layer]:
    """An arrow from the cat who cries to the cat who laughs."""
    x, y = _BURST_WIDTH / 2, _BURST_HEIGHT / 2
    yield Layer(props.burst, (_BURST_WIDTH, _BURST_HEIGHT, _BURST_FILL, theme.MISSED, 18), (x, y))
    for side, mood, colour in ((-1, "crying", loser), (1, "glad", taker)):
        yield Layer(art.sprite, (f"cat-{mood}-{colour}", 148), (x + 112 * side, y - 4), _BURST_FILL)
        yield Layer(art.sprite, (f"badge-{colour}", 68), (x + 196 * side, y - 4), _BURST_FILL)
    yield Layer(_arrow, (taker,), (x, y - 4), _BURST_FILL)
