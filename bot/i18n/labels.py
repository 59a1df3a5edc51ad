"""Gives the pictures their words from the catalogues."""

from functools import cache

from bot.i18n.catalogue import say
from game.board import DAYS, WEEKDAYS, Colour, route_home
from game.cards import CARDS
from game.options import Language
from rendering.example import Captions, draw_example
from rendering.labels import Labels

MOST_STEPS = len(route_home(Colour.RED, DAYS[0]))


@cache
def picture_labels(cards: Language) -> Labels:
    """Pictures are wholly in the cards' language."""

    def word(name: str, **arguments: str | int) -> str:
        return say(cards, f"picture-{name}", **arguments)

    days = tuple(say(cards, f"day-{day}") for day in WEEKDAYS)
    return Labels(
        days=days,
        short_days=tuple(word(f"short-day-{day}") for day in WEEKDAYS),
        today_is=tuple(word("today-is", day=day) for day in days),
        wrong_day=tuple(word("wrong-day", day=day) for day in days),
        steps=tuple(word("steps", steps=steps) for steps in range(MOST_STEPS + 1)),
        cards={key: say(cards, f"card-{key}") for key in CARDS},
        title=word("title"),
        centre=word("centre"),
        card_heading=word("card-heading"),
        opening=word("opening"),
        starts=word("starts"),
        rolls=word("rolls"),
        answers=word("answers"),
        picks=word("picks"),
        which_day=word("which-day"),
        new_piece=word("new-piece"),
        last_piece=word("last-piece"),
        held_piece=word("held-piece"),
        right_but_held=word("right-but-held"),
        no_answer=word("no-answer"),
        way_home=word("way-home"),
        overshot=word("overshot"),
        game_over=word("game-over"),
        victory=word("victory"),
    )


@cache
def example_picture(language: Language, cards: Language) -> bytes:
    """One example turn as a PNG, with captions in `language`."""
    captions = Captions(*(say(language, f"picture-example-{step}") for step in Captions._fields))
    return draw_example(picture_labels(cards), captions)
