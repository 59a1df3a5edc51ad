"""The dice against docs/fair-dice.md. The checker here follows that page and uses none of the game's code."""

import hashlib
import hmac
import itertools
import re
from collections import Counter
from pathlib import Path

import pytest

from game import chance
from game.cards import PLAIN_DECK, RIDDLE_DECK
from tests.support.simulated import simulate

PAGE = (Path(__file__).parents[2] / "docs" / "fair-dice.md").read_text(encoding="utf-8")
PLAIN, RIDDLES = (
    [int(offset) for offset, copies in re.findall(r"(-?\d+)x(\d+)", block) for _ in range(int(copies))]
    for block in re.findall(r"```text\n(.*?)```", PAGE, re.DOTALL)
)
SEED = bytes(range(32))


def below(seed, bound, label):
    for attempt in itertools.count():
        x = int(hmac.new(seed, f"{label}:{attempt}".encode("ascii"), hashlib.sha256).hexdigest(), 16)
        if x < 2**256 - 2**256 % bound:
            return x % bound
    raise AssertionError


def rolls(seed):
    return (below(seed, 6, f"die:{n}") + 1 for n in itertools.count())


def cards(seed, deck):
    for s in itertools.count():
        order = list(deck)
        for i in range(59, 0, -1):
            j = below(seed, i + 1, f"deck:{s}:{i}")
            order[i], order[j] = order[j], order[i]
        yield from order


def check(record):
    seed = bytes.fromhex(record["seed"])
    assert hashlib.sha256(seed).hexdigest() == record["commitment"]
    dice, deck = rolls(seed), cards(seed, RIDDLES if record["mode"] == "riddles" else PLAIN)
    players = tied = record["players"]
    for shown in record["opening"]:
        assert shown == {player: next(dice) for player in tied}
        tied = [player for player in tied if shown[player] == max(shown.values())]
    [starter] = tied

    monday = {"red": 0, "blue": 7, "green": 14, "yellow": 21}
    # Fields are counted from the player's own Monday: 28 is the cat on the way home and 32 the centre.
    field = dict.fromkeys(players, -1)
    pieces = {player: set() for player in players}
    for number, turn in enumerate(record["turns"], start=players.index(starter)):
        player, die, card, piece = players[number % len(players)], next(dice), None, None
        if len(pieces[player]) < 7:
            drawn = [next(deck) for _ in range(2 if record["mode"] == "tactics" else 1)]
            card = turn["card"]
            assert card in drawn
            assert turn.get("offered", [card]) == drawn
            field[player] = (field[player] + die + card) % 28
            day = field[player] % 7
            if day not in pieces[player] and turn.get("answer", day) == day:
                pieces[player].add(piece := day)
        elif field[player] + die <= 32 or record["finish"] == "reach":
            field[player] = min(field[player] + die, 32)
        ring = [f"day:{(monday[player] + n) % 28}" for n in range(28)]
        at = [*ring, "cat", "lane:1", "lane:2", "lane:3", "centre"][field[player]]
        assert turn == turn | {"player": player, "die": die, "card": card, "at": at, "piece": piece}
    assert [player for player in players if field[player] == 32] == [record["winner"]]


@pytest.mark.parametrize("finish", ["reach", "exact"])
@pytest.mark.parametrize("mode", ["classic", "quiz", "riddles", "tactics"])
def test_a_checker_written_from_the_page_agrees_with_whole_games(mode, finish):
    records = [
        r for players in (2, 3, 4) for r in simulate(games=20, players=players, mode=mode, finish=finish)
    ]
    for record in records:
        check(record)
    drawn = [sum(len(t.get("offered", [0])) for t in r["turns"] if t["card"] is not None) for r in records]
    assert max(drawn) > 60, "no game reached a second shuffle"
    assert any(len(record["opening"]) > 1 for record in records), "no opening was tied"


def test_the_page_lists_the_decks_in_their_order():
    assert [card.offset for card in PLAIN_DECK] == PLAIN
    assert [card.offset for card in RIDDLE_DECK] == RIDDLES


@pytest.mark.parametrize(
    ("row", "values"),
    [
        ("commitment", [chance.commitment(SEED)]),
        ("rolls 0 to 9", [chance.die(SEED, n) for n in range(10)]),
        ("classic cards 0 to 9", [chance.card(SEED, PLAIN_DECK, n).offset for n in range(10)]),
        ("classic cards 60 to 69", [chance.card(SEED, PLAIN_DECK, n).offset for n in range(60, 70)]),
        ("riddle cards 0 to 9", [chance.card(SEED, RIDDLE_DECK, n).offset for n in range(10)]),
    ],
)
def test_the_published_values_never_change(row, values):
    assert f"| {row} | `{' '.join(map(str, values))}` |" in PAGE


def chi_squared(counts, kinds):
    expected = counts.total() / len(kinds)
    return sum((counts[kind] - expected) ** 2 / expected for kind in kinds)


def test_the_die_is_even_and_has_no_memory():
    dice = [chance.die(SEED, n) for n in range(36_000)]
    pairs = Counter(zip(dice[::2], dice[1::2], strict=True))
    assert chi_squared(pairs, list(itertools.product(range(1, 7), repeat=2))) < 66.6  # p = 0.001


@pytest.mark.parametrize("place", [0, 59])
def test_any_card_is_as_likely_as_another_at_the_top_and_the_bottom(place):
    seen = Counter(chance.card(SEED, tuple(range(60)), 60 * shuffle + place) for shuffle in range(1200))
    assert chi_squared(seen, range(60)) < 98.3  # p = 0.001


def test_every_shuffle_is_a_new_order_of_the_whole_deck():
    first, second = ([chance.card(SEED, PLAIN_DECK, 60 * s + n) for n in range(60)] for s in (0, 1))
    assert Counter(first) == Counter(second) == Counter(PLAIN_DECK)
    assert first != second


def test_a_digest_that_would_bias_the_die_is_passed_over(monkeypatch):
    digests = {b"die:0:0": b"\xff" * 32, b"die:0:1": (4).to_bytes(32)}
    monkeypatch.setattr(hmac, "digest", lambda _key, message, _name: digests[message])
    assert chance.die(SEED, 0) == 5
