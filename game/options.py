"""What a host chooses when opening a table."""

from dataclasses import dataclass

from game.language import Language as Language
from game.match import Finish, Mode
from game.refusal import Reason, RefusedError

NO_CLOCK = 0
DEFAULT_TURN_SECONDS = 120
MIN_TURN_SECONDS = 15
MAX_TURN_SECONDS = 7 * 24 * 3600


@dataclass(frozen=True, slots=True)
class Options:
    mode: Mode = Mode.CLASSIC
    finish: Finish = Finish.REACH
    language: Language = Language.PL  # of the messages
    cards: Language = Language.PL  # of the cards and pictures
    turn_seconds: int = DEFAULT_TURN_SECONDS


def require_valid_clock(seconds: int) -> None:
    if seconds != NO_CLOCK and not MIN_TURN_SECONDS <= seconds <= MAX_TURN_SECONDS:
        raise RefusedError(Reason.BAD_CLOCK, seconds=str(seconds))
