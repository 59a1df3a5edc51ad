"""Gives the pictures their words from the catalogues."""

from functools import cache

from bot.language import say
from game import rules
from game.board import WEEKDAYS, Colour
from game.cards import CARDS
from game.match import Finish, Match, Mode, Pawn
from game.options import Language
from rendering.board import draw_board
from rendering.labels import Labels


@cache
def picture_labels(cards: Language) -> Labels:
    days = tuple(say(cards, f"day-{day}") for day in WEEKDAYS)
    return Labels(
        days,
        tuple(day[:3] for day in days),
        days[6].upper(),
        {key: say(cards, f"card-{key}") for key in CARDS},
    )


@cache
def example_picture(language: Language, cards: Language) -> bytes:
    match = Match(Mode.CLASSIC, Finish.REACH, b"", (Pawn(Colour.RED), Pawn(Colour.BLUE)), (), Colour.RED)
    return draw_board(rules.play(match, 3, (CARDS["tomorrow"],)), picture_labels(cards))
