"""What a host chooses when opening a table."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Self

from game.board import Colour
from game.language import Language as Language
from game.match import Finish, Mode, Pace
from game.modes import rules_of
from game.refusal import Reason, RefusedError
from game.word_list import WordList

NO_CLOCK = 0
DEFAULT_TURN_SECONDS = 120
DEFAULT_ROUND_SECONDS = 20
MAX_MINUTES = 24 * 60
MIN_TURN_SECONDS = 15
MAX_TURN_SECONDS = 7 * 24 * 3600


@dataclass(frozen=True, slots=True)
class Options:
    mode: Mode = Mode.CLASSIC
    finish: Finish = Finish.REACH
    language: Language = Language.PL  # of the messages
    cards: Language = Language.PL  # of the cards and pictures
    turn_seconds: int = DEFAULT_TURN_SECONDS
    round_seconds: int = DEFAULT_ROUND_SECONDS  # the clock where teams answer at once
    minutes: int = 0  # the game's time limit, if any
    teams: int = len(Colour)  # how many of them Join fills
    seat: bool = True  # whether the host plays
    timed: bool = False  # whether the host or the server's limit asked for the clock
    chosen_pace: Pace | None = None  # until someone chooses, the pace follows the mode
    usual_pace: Pace = Pace.BOOK  # the server's, when the table was opened
    chosen_topics: tuple[str, ...] = ()  # units of the cards' course, and word lists
    word_lists: tuple[WordList, ...] = ()  # a copy of each list among them

    @property
    def pace(self) -> Pace:
        rules = rules_of(self.mode)
        wanted = self.chosen_pace or (Pace.BOOK if rules.ignores_server_pace else self.usual_pace)
        return wanted if wanted in rules.paces else rules.paces[0]

    @property
    def topics(self) -> tuple[str, ...]:
        """Those that the game asks about. Under another mode they wait, in case the host changes back."""
        return self.chosen_topics if rules_of(self.mode).takes_topics else ()

    @property
    def clock_name(self) -> str:
        """The option that times a move in this mode."""
        return "round_seconds" if rules_of(self.mode).all_at_once else "turn_seconds"

    @property
    def clock(self) -> int:
        return int(getattr(self, self.clock_name))

    def with_topics(self, topics: Sequence[str], lists: Iterable[WordList] = ()) -> Self:
        """A list that is not among `lists` keeps the copy that these options have."""
        known = {each.topic: each for each in (*self.word_lists, *lists)}
        copies = tuple(known[topic] for topic in topics if topic in known)
        return replace(self, chosen_topics=tuple(topics), word_lists=copies)

    def within(self, most_seconds: int | None) -> Self:
        """These options with no clock beyond a server's limit."""
        if not most_seconds:
            return self
        turn, round_ = (
            min(each or most_seconds, most_seconds) for each in (self.turn_seconds, self.round_seconds)
        )
        return replace(self, turn_seconds=turn, round_seconds=round_, timed=True)


def require_valid(options: Options) -> None:
    if options.chosen_pace not in (None, options.pace):
        raise RefusedError(Reason.ONLY_QUICK)
    if options.chosen_topics != options.topics:
        raise RefusedError(Reason.NO_TOPICS_IN_MODE)
    require_valid_clock(options.turn_seconds)
    require_valid_clock(options.round_seconds)


def require_valid_clock(seconds: int) -> None:
    if seconds != NO_CLOCK and not MIN_TURN_SECONDS <= seconds <= MAX_TURN_SECONDS:
        raise RefusedError(Reason.BAD_CLOCK, seconds=str(seconds))
