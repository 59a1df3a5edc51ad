"""Matches worth looking at, played through the real rules. The contact sheet and the tests share them."""

import random
from collections.abc import Container, Iterator, Sequence
from dataclasses import replace

from game import rules
from game.board import WEEKDAYS, Colour, Position
from game.cards import CARDS
from game.match import Finish, Match, Mode, Pace, Pawn
from game.modes import rules_of
from game.turn import Question

ALL_PIECES = frozenset(WEEKDAYS)
TOPIC_QUESTION = Question("on-wednesday", 1, ("w środa", "w środę", "na środę", "we środzie"))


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


def quick(match: Match, **holdings: str) -> Match:
    """At the quick pace. A colour's holding lists its weekdays, and a + for a spare: `red="025+"`."""

    def holding(pawn: Pawn) -> Pawn:
        held = holdings.get(pawn.colour, "")
        return replace(pawn, pieces=frozenset(map(int, held.rstrip("+"))), spares=held.count("+"))

    return replace(match, pace=Pace.QUICK, pawns=tuple(map(holding, match.pawns)))


def rivals_turn(match: Match, die: int, card: str) -> Match:
    """The player rolls `die` and plays `card`, which lies beside two others."""
    return rules.pick(play(match, die, card, "before-yesterday", "in-three"), 0)


def play(match: Match, die: int, *cards: str) -> Match:
    return rules.play(match, die, tuple(CARDS[key] for key in cards))


def whole_game(seed: int, mode: Mode = Mode.CLASSIC, finish: Finish = Finish.REACH) -> Iterator[Match]:
    """Every position of a four-player game that the bot would draw, with random decisions."""
    decisions = random.Random(seed)
    match = rules.begin(Colour, seed.to_bytes(32), mode, finish)
    yield match
    while not match.winner:
        if draws := match.open_draws:
            match = rules.settle(match, [decisions.choice(rules_of(mode).choices(draw)) for draw in draws])
        else:
            match = rules.roll(match)
        yield match


def party_round(places: str, dice: Sequence[int], card: str, homeward: Container[Colour] = ()) -> Match:
    """An open round, which red starts."""
    match = table(places, mode=Mode.PARTY)
    pawns = tuple(
        replace(pawn, pieces=ALL_PIECES) if pawn.colour in homeward else pawn for pawn in match.pawns
    )
    return rules.play_dice(replace(match, pawns=pawns), dice, (CARDS[card],))


def all_right(match: Match) -> list[int | None]:
    return [draw.question.right for draw in match.open_draws]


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
        **_quick_pace(),
        **_rivals(),
        **_topics(),
    }


def _quick_pace() -> dict[str, Match]:
    start = table("day:5 day:10 day:17 day:24")
    teams = table("day:18 day:8 day:5 day:20", mode=Mode.PARTY)
    teams = quick(teams, red="013456", blue="05", green="156+", yellow="2+")
    party = rules.play_dice(teams, (3, 2, 6, 4), (CARDS["after-tomorrow"],))
    return {
        "spare": play(quick(start, red="013", green="26+"), 2, "tomorrow"),
        "swap": play(quick(start, red="012+", blue="4+"), 2, "tomorrow"),
        "run": play(quick(start, red="012345", yellow="126"), 6, "after-tomorrow"),
        "quick-reveal": rules.settle(party, [*all_right(party)[:3], 2]),
    }


def _rivals() -> dict[str, Match]:
    start = table("day:26 day:8 day:11 day:16", mode=Mode.RIVALS)
    taken = rivals_turn(quick(start, red="0", blue="56", green="134+", yellow="025"), 3, "tomorrow")
    safe = quick(table("day:8 cat day:11 day:22", mode=Mode.RIVALS), red="04", blue="0123456", green="1346+")
    return {
        "rivals-opening": rules.roll(rules.begin(Colour, b"opening", Mode.RIVALS, Finish.REACH)),
        "rivals": rules.roll(rivals_turn(quick(start, red="0", green="134+"), 6, "after-tomorrow")),
        "taken": rules.roll(taken),
        "taken-before-home": rivals_turn(safe, 5, "before-yesterday"),
        "rivals-after-home": rules.roll(rules.play(replace(safe, player=Colour.BLUE), 2, ())),
        "taken-from-next": rules.roll(rivals_turn(quick(start, red="0", blue="0356"), 2, "tomorrow")),
        "taken-last": rules.roll(rivals_turn(quick(start, red="01346", yellow="025"), 3, "tomorrow")),
    }


def _topics() -> dict[str, Match]:
    quiz = rules.pose(play(table("day:2 day:9 day:16", mode=Mode.QUIZ), 4, "after-tomorrow"), TOPIC_QUESTION)
    party = party_round("day:25 day:8 day:5 day:20", (3, 2, 5, 4), "yesterday", homeward=[Colour.YELLOW])
    party = rules.pose(party, TOPIC_QUESTION)
    return {
        "topic": quiz,
        "topic-right": rules.answer(quiz, TOPIC_QUESTION.right),
        "topic-wrong": rules.answer(quiz, 0),
        "topic-round": party,
        "topic-reveal": rules.settle(party, [TOPIC_QUESTION.right, 0, None, TOPIC_QUESTION.right]),
    }
