"""`dni simulate`: games between computers, by the same rules as the bot's."""

from collections.abc import Iterator, Mapping
from random import Random

from bot.cli.output import print_records
from bot.runtime.exits import CommandError, Exit
from game import computer, rules
from game.board import Colour
from game.chance import SEED_BYTES
from game.computer import Level
from game.match import Finish, Match, Mode
from game.record import Record, record_of


def main(
    games: int, players: int | None, mode: str, finish: str, levels: list[Level] | None, seed: str | None
) -> None:
    levels = levels or [Level.NORMAL] * (players or rules.MIN_PLAYERS)
    if players not in (None, len(levels)) or not rules.MIN_PLAYERS <= len(levels) <= rules.MAX_PLAYERS:
        wanted = players or f"{rules.MIN_PLAYERS} to {rules.MAX_PLAYERS}"
        raise CommandError(f"--levels needs one level for each of {wanted} players.", Exit.USAGE)
    seats = dict(zip(Colour, levels, strict=False))
    print_records(_records(games, seats, Mode(mode), Finish(finish), Random(seed)), games)


def _records(
    games: int, seats: Mapping[Colour, Level], mode: Mode, finish: Finish, source: Random
) -> Iterator[Record]:
    for number in range(1, games + 1):
        match = rules.begin(seats, source.randbytes(SEED_BYTES), mode, finish)
        # Each game has its own whims, so that other levels are dealt the same dice and cards.
        whim = Random(source.getrandbits(64))
        yield record_of(str(number), _played_out(match, seats, whim))


def _played_out(match: Match, seats: Mapping[Colour, Level], whim: Random) -> Iterator[Match]:
    while not match.winner:
        match = computer.play(match, seats, whim)
        yield match
