"""Matches worth looking at, played through the real rules. The contact sheet and the tests share them."""

import random
from collections.abc import Container, Iterator, Sequence
from dataclasses import replace

from game import rules
from game.board import WEEKDAYS, Colour, Position
from game.cards import CARDS
from game.match import Finish, Match, Mode, Pawn

ALL_PIECES = frozenset(WEEKDAYS)


def table(
    places: str,
    *,
    player: Colour = Colour.RED,
    pieces: frozenset[int] = frozenset(),
    mode: Mode = Mode.CLASSIC,
    finish: Finish = Finish.REACH,
) -> Match:
    """A match with pawns at `places`, such as "day:3 cat", clockwise from red. `player` holds `pieces`."""
    pawns = tuple(
        Pawn(colour, Position.parse(place), pieces if colour is player else frozenset())
        for colour, place in zip(Colour, places.split(), strict=False)
    )
    return replace(
        rules.begin((pawn.colour for pawn in pawns), b"table", mode, finish), pawns=pawns, player=player
    )


def play(match: Match, die: int, *cards: str) -> Match:
    return rules.play(match, die, tuple(CARDS[key] for key in cards))


def whole_game(seed: int, mode: Mode = Mode.CLASSIC, finish: Finish = Finish.REACH) -> Iterator[Match]:
    """Every position of a four-player game that the bot would draw, with random decisions."""
    decisions = random.Random(seed)
    match = rules.begin(Colour, seed.to_bytes(32), mode, finish)
    yield match
    while not match.winner:
        if draws := match.open_draws:
            match = rules.settle(match, [decisions.choice(mode.rules.choices(draw)) for draw in draws])
        else:
            match = rules.roll(match)
        yield match


def unanswered_game(mode: Mode) -> Iterator[Match]:
    """The positions after each turn of a game that never ends, because nobody answers."""
    match = rules.begin(Colour, b"silence", mode, Finish.REACH)
    while True:
        yield match
        match = rules.roll(match)
        match = rules.settle(match, [None] * len(match.open_draws))


def party_round(places: str, dice: Sequence[int], card: str, homeward: Container[Colour] = ()) -> Match:
    """An open round, which red starts."""
    match = table(places, mode=Mode.PARTY)
    pawns = tuple(
        replace(pawn, pieces=ALL_PIECES) if pawn.colour in homeward else pawn for pawn in match.pawns
    )
    return rules.play_dice(replace(match, pawns=pawns), dice, (CARDS[card],))


def all_right(match: Match) -> list[int | None]:
    return [draw.day_of(draw.cards[0]) for draw in match.open_draws]


def showcase() -> dict[str, Match]:
    blue, green, yellow = Colour.BLUE, Colour.GREEN, Colour.YELLOW
    riddle = play(table("day:2 day:9 day:16", player=green, mode=Mode.RIDDLES), 4, "three-before-yesterday")
    fortnight = play(table("day:24 day:9", mode=Mode.RIDDLES), 5, "two-weeks-from-tomorrow")
    quiz = play(table("day:12 day:26 day:3", player=blue, mode=Mode.QUIZ), 1, "today")
    tactics = table("day:2 day:9 day:16 day:19", player=yellow, mode=Mode.TACTICS)
    party = party_round("day:25 day:8 day:5 day:20", (3, 2, 5, 4), "after-tomorrow", homeward=[yellow])
    right = all_right(party)
    dead_heat = party_round("lane:3 lane:1 lane:2 lane:2", (3, 4, 5, 6), "today", homeward=list(Colour))
    return {
        "round": party,
        "reveal": rules.settle(party, [right[0], 0, None, right[3]]),
        "dead-heat": rules.settle(dead_heat, all_right(dead_heat)),
        "opening": rules.begin(Colour, b"opening", Mode.CLASSIC, Finish.REACH),
        "forward": play(table("cat day:10 day:17 day:24"), 3, "after-tomorrow"),
        "backward": play(
            table("day:1 day:8 day:20 day:20", player=blue, pieces=frozenset({2})), 4, "three-ago"
        ),
        "week": play(table("day:4 day:4 day:13 day:4", player=green), 5, "in-week"),
        "crowd": play(table("day:7 day:7 day:7 day:2", player=yellow), 6, "yesterday"),
        "question": riddle,
        "wrong": rules.answer(fortnight, 0),
        "unanswered": rules.answer(quiz, None),
        "choice": play(tactics, 4, "before-yesterday", "in-three"),
        "home": play(table("day:15 day:3 day:11 day:3", pieces=ALL_PIECES), 4),
        "overshot": play(
            table("day:15 lane:2 day:25", player=blue, pieces=ALL_PIECES, finish=Finish.EXACT), 5
        ),
        "win": play(table("day:15 day:3 day:13 day:22", player=green, pieces=ALL_PIECES), 5),
    }
