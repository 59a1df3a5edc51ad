"""The public record of a game, as `dni export` and `dni simulate` print it."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Any, Self

from game import chance, rules
from game.board import Colour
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
        if self.card is not None and mode.asks:
            fields["answer"] = self.answer
        if self.offered:
            fields["offered"] = list(self.offered)
        return fields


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
            "winner": self.turns[-1].player if self.status is Status.WON else None,
            "commitment": chance.commitment(self.seed),
            "seed": None if self.status is Status.PLAYING else self.seed.hex(),
        }

    def positions(self) -> Iterator[Match]:
        """The match at its opening and after every turn, replayed from the seed."""
        match = rules.begin(self.players, self.seed, self.mode, self.finish)
        yield match
        for turn in self.turns:
            match = replay_turn(match, turn.card, turn.answer)
            yield match


def replay_turn(match: Match, card: int | None, answer: int | None) -> Match:
    """Play the next turn with a record's decisions: the offset picked in tactics, the answer in a quiz.

    If `card` is not on offer the first one is played, so that the caller sees the difference.
    """
    match = rules.roll(match)
    if not match.draw:
        return match
    if match.mode.asks:
        return rules.answer(match, answer)
    offsets = [offered.offset for offered in match.draw.cards]
    return rules.pick(match, offsets.index(card) if card in offsets else 0)


def record_of(game_id: str, positions: Iterable[Match]) -> Record:
    """The record of a match, from its state after each turn."""
    turns = []
    for match in positions:
        if match.last:
            turns.append(LoggedTurn.of(match.last))
    status = Status.WON if match.winner else Status.STOPPED
    return Record(game_id, match.mode, match.finish, status, match.seed, match.opening, turns)
