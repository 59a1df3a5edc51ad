"""The public record of a game, as `dni export` and `dni simulate` print it."""

from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Any, Self

from game import chance, rules
from game.board import CENTRE, Colour
from game.match import Finish, Match, Mode, OpeningRolls, Turn

FORMAT = 1


class Status(StrEnum):
    PLAYING = "playing"
    WON = "won"
    STOPPED = "stopped"


@dataclass(frozen=True, slots=True)
class LoggedTurn:
    """What a record keeps of a turn."""

    player: str
    die: int
    card: int | None
    at: str
    piece: int | None
    answer: int | None = None
    offered: tuple[int, ...] = ()

    @classmethod
    def of(cls, turn: Turn) -> Self:
        offset = turn.card.offset if turn.card else None
        offered = tuple(card.offset for card in turn.offered)
        return cls(str(turn.player), turn.die, offset, str(turn.at), turn.piece, turn.answer, offered)

    def as_json(self, mode: Mode) -> dict[str, Any]:
        fields: dict[str, Any] = {
            "player": self.player,
            "die": self.die,
            "card": self.card,
            "at": self.at,
            "piece": self.piece,
        }
        return fields if self.card is None else fields | mode.rules.to_record(self.answer, self.offered)


@dataclass(frozen=True, slots=True)
class Record:
    id: str
    mode: Mode
    finish: Finish
    status: Status
    seed: bytes
    opening: Sequence[OpeningRolls]
    turns: Sequence[LoggedTurn]

    @property
    def players(self) -> list[Colour]:
        return [colour for colour in Colour if colour in self.opening[0]]

    def as_json(self) -> dict[str, Any]:
        """The record in its published format. The seed stays secret while the game is being played."""
        return {
            "format": FORMAT,
            "id": self.id,
            "mode": str(self.mode),
            "finish": str(self.finish),
            "status": str(self.status),
            "players": [str(colour) for colour in self.players],
            "opening": [{str(colour): die for colour, die in rolls.items()} for rolls in self.opening],
            "turns": [turn.as_json(self.mode) for turn in self.turns],
            "winner": self._winner() if self.status is Status.WON else None,
            "commitment": chance.commitment(self.seed),
            "seed": None if self.status is Status.PLAYING else self.seed.hex(),
        }

    def positions(self) -> Iterator[Match]:
        """The match at its opening and after every turn, or every round of teams, replayed from the seed."""
        match = rules.begin(self.players, self.seed, self.mode, self.finish)
        yield match
        while turns := self.turns[match.turns : match.turns + len(match.movers)]:
            match = replay(match, [(turn.card, turn.answer) for turn in turns])
            yield match

    def _winner(self) -> str:
        arrived = [turn.player for turn in self.turns[-len(self.players) :] if turn.at == str(CENTRE)]
        return arrived[0] if len(arrived) == 1 else str(deque(self.positions(), maxlen=1)[0].winner)


def replay(match: Match, recorded: Sequence[tuple[int | None, int | None]]) -> Match:
    """Roll, and decide as a record did. It gives each mover's card, as an offset, and answer."""
    match = rules.roll(match)
    if not match.open_draws:
        return match
    decisions = zip(match.open_draws, recorded, strict=True)
    return rules.settle(match, [match.mode.rules.from_record(draw, *each) for draw, each in decisions])


def record_of(game_id: str, positions: Iterable[Match]) -> Record:
    """The record of a match, from its state after each turn."""
    turns: list[LoggedTurn] = []
    for match in positions:
        turns += map(LoggedTurn.of, match.latest)
    status = Status.WON if match.winner else Status.STOPPED
    return Record(game_id, match.mode, match.finish, status, match.seed, match.opening, turns)
