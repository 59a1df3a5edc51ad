"""A game is played in a server, or in one person's DM with the bot. Each has its shard and its settings.

A DM is stored as a server of its own. Its `guild_id` is the negative of its person's id, which no server has.
"""

from dataclasses import dataclass, replace
from enum import StrEnum

from game.match import Finish, Mode, Pace
from game.tables import sides
from game.tables.options import DEFAULT_ROUND_SECONDS, DEFAULT_TURN_SECONDS, Language, Options


def dm_of(user_id: int) -> int:
    return -user_id


def is_dm(guild_id: int) -> bool:
    return guild_id < 0


def can_play(guild_id: int, mode: Mode) -> bool:
    """A DM has only one account to play with."""
    return not is_dm(guild_id) or sides.of_mode(mode).on_one_phone


def shard_of(guild_id: int, count: int) -> int:
    """Discord's own formula. Every DM is on shard 0."""
    return (max(guild_id, 0) >> 22) % count


@dataclass(frozen=True, slots=True)
class Shards:
    """The servers and DMs that a process is responsible for. The default is all there are."""

    count: int = 1
    ids: frozenset[int] = frozenset({0})

    @property
    def share(self) -> float:
        return len(self.ids) / self.count

    def condition(self, column: str = "guild_id") -> str:
        """SQL that holds where `shard_of` the column is one of these."""
        ids = ", ".join(f"{n:d}" for n in sorted(self.ids))
        return f"(max({column}, 0) >> 22) % {self.count:d} IN ({ids})"


class Layout(StrEnum):
    COMPACT = "compact"  # a turn fits one phone screen
    FULL = "full"


@dataclass(frozen=True, slots=True)
class GuildSettings:
    turn_seconds: int = DEFAULT_TURN_SECONDS
    language: Language | None = None  # None: follow the host's client and the server
    cards: Language = Language.PL
    mode: Mode = Mode.CLASSIC
    finish: Finish = Finish.REACH
    moderator_role: int | None = None
    notify: bool = True
    layout: Layout = Layout.COMPACT
    tidy: bool = False
    threads: bool = False
    max_turn_seconds: int | None = None
    games_per_member: int = 10  # 0: no limit
    pace: Pace = Pace.QUICK  # of every mode but classic
    round_seconds: int = DEFAULT_ROUND_SECONDS

    def options(self) -> Options:
        """A new table's, before its host has chosen any."""
        chosen = Options(self.mode, self.finish, self.language or Language.EN, self.cards, self.turn_seconds)
        chosen = replace(chosen, usual_pace=self.pace, round_seconds=self.round_seconds)
        return chosen.within(self.max_turn_seconds)
