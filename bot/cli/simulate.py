"""`dni simulate`: games between computers, by the same rules as the bot's."""

from collections.abc import Iterator, Mapping
from random import Random

from bot.cli.output import print_records
from bot.runtime.exits import CommandError, Exit
from game import computer, rules
from game.board import Colour
from game.chance import SEED_BYTES
from game.computer import Level
from game.match import Finish, Match, Mode, Pace
from game.modes import rules_of
from game.record import Record, record_of


def main(
    games: int,
    players: int | None,
    mode: str,
    finish: str,
    levels: list[Level] | None,
    seed: str | None,
    pace: str | None = None,
) -> None:
    levels = levels or [Level.NORMAL] * (players or rules.MIN_PLAYERS)
    if players not in (None, len(levels)) or not rules.MIN_PLAYERS <= len(levels) <= rules.MAX_PLAYERS:
        wanted = players or f"{rules.MIN_PLAYERS} to {rules.MAX_PLAYERS}"
        raise CommandError(f"--levels needs one level for each of {wanted} players.", Exit.USAGE)
    if pace and pace not in (paces := rules_of(Mode(mode)).paces):
        raise CommandError(f"--mode {mode} is always played at --pace {paces[0]}.", Exit.USAGE)
    seats = dict(zip(Colour, levels, strict=False))
    print_records(
        _records(games, seats, Mode(mode), Finish(finish), Pace(pace) if pace else None, Random(seed)), games
    )


def _records(
    games: int, seats: Mapping[Colour, Level], mode: Mode, finish: Finish, pace: Pace | None, source: Random
) -> Iterator[Record]:
    for number in range(1, games + 1):
        match = rules.begin(seats, source.randbytes(SEED_BYTES), mode, finish, pace)
        # Each game has its own random choices, so that other levels are dealt the same dice and cards.
        rng = Random(source.getrandbits(64))
        yield record_of(str(number), _played_out(match, seats, rng))


def _played_out(match: Match, seats: Mapping[Colour, Level], rng: Random) -> Iterator[Match]:
    while not match.winner:
        match = computer.play(match, seats, rng)
        yield match
