"""The public record of a game, as `dni export` and `dni simulate` print it."""

from collections import deque
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any, Self

from game import chance, rules
from game.board import CENTRE, Colour
from game.match import Finish, Match, Mode, OpeningRolls, Pace, Turn
from game.modes import rules_of
from game.rules import movers

FORMAT = 1
EXTENDED_FORMAT = 2  # only for a game that the first can't describe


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
    details: Mapping[str, Any] = field(default_factory=dict, hash=False)  # the mode's own

    @classmethod
    def of(cls, turn: Turn, mode: Mode) -> Self:
        card, details = (turn.card.offset, rules_of(mode).to_record(turn)) if turn.card else (None, {})
        return cls(str(turn.player), turn.die, card, str(turn.at), turn.piece, details=details)

    def as_json(self) -> dict[str, Any]:
        played = {"player": self.player, "die": self.die, "card": self.card, "at": self.at}
        return {**played, "piece": self.piece, **self.details}


@dataclass(frozen=True, slots=True)
class Record:
    id: str
    mode: Mode
    finish: Finish
    status: Status
    seed: bytes
    opening: Sequence[OpeningRolls]
    turns: Sequence[LoggedTurn]
    pace: Pace = Pace.BOOK
    topics: tuple[str, ...] = ()

    @property
    def extensions(self) -> dict[str, Any]:
        """The fields that the first format lacks, if the game needs any."""
        if self.topics:
            return {"pace": str(self.pace), "topics": list(self.topics)}
        return {} if self.pace is Pace.BOOK else {"pace": str(self.pace)}

    @property
    def players(self) -> list[Colour]:
        return [colour for colour in Colour if colour in self.opening[0]]

    def as_json(self) -> dict[str, Any]:
        """The record in its published format. The seed stays secret while the game is being played."""
        return {
            "format": EXTENDED_FORMAT if self.extensions else FORMAT,
            "id": self.id,
            "mode": str(self.mode),
            "finish": str(self.finish),
            **self.extensions,
            "status": str(self.status),
            "players": [str(colour) for colour in self.players],
            "opening": [{str(colour): die for colour, die in rolls.items()} for rolls in self.opening],
            "turns": [turn.as_json() for turn in self.turns],
            "winner": self._winner() if self.status is Status.WON else None,
            "commitment": chance.commitment(self.seed),
            "seed": None if self.status is Status.PLAYING else self.seed.hex(),
        }

    def positions(self) -> Iterator[Match]:
        """The match at its opening and after every turn, or every round of teams, replayed from the seed."""
        match = rules.begin(self.players, self.seed, self.mode, self.finish, self.pace, self.topics)
        yield match
        while turns := self.turns[match.turns : match.turns + len(movers(match))]:
            match = replay(match, [turn.as_json() for turn in turns])
            yield match

    def excerpt(self, most: int) -> list[Match]:
        """At most `most` of the positions, evenly spread, with the first and the last."""
        positions = self.positions()
        first = next(positions)
        last = len(self.turns) // len(movers(first))
        kept = {number * last // (most - 1) for number in range(most)}
        return [first, *(match for number, match in enumerate(positions, 1) if number in kept)]

    def _winner(self) -> str:
        arrived = [turn.player for turn in self.turns[-len(self.players) :] if turn.at == str(CENTRE)]
        return arrived[0] if len(arrived) == 1 else str(deque(self.positions(), maxlen=1)[0].winner)


def replay(match: Match, recorded: Sequence[Mapping[str, Any]]) -> Match:
    """Roll, and decide as the recorded turns did. There is one for each mover."""
    turns = dict(zip(movers(match), recorded, strict=True))
    return rules.play_out(match, lambda _, draw: rules_of(match.mode).from_record(draw, turns[draw.player]))


def record_of(game_id: str, positions: Iterable[Match]) -> Record:
    """The record of a match, from its state after each turn."""
    turns: list[LoggedTurn] = []
    for match in positions:
        turns += (LoggedTurn.of(turn, match.mode) for turn in match.latest)
    status = Status.WON if match.winner else Status.STOPPED
    return Record(
        game_id, match.mode, match.finish, status, match.seed, match.opening, turns, match.pace, match.topics
    )
