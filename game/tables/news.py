"""What happens at a table, as values for the messages to tell."""

from dataclasses import dataclass
from enum import StrEnum

from game.tables.seat import Seat
from game.turn import Turn


class Event(StrEnum):
    OPENED = "opened"
    REMATCH = "rematch"
    JOINED = "joined"
    LEFT_LOBBY = "left-lobby"
    KICKED_FROM_LOBBY = "kicked-from-lobby"
    ARRANGED = "arranged"  # a lobby's options or colours changed. Stored games have the next six for that
    MODE_CHANGED = "mode-changed"
    PACE_CHANGED = "pace-changed"
    CARDS_CHANGED = "cards-changed"
    TOPICS_CHANGED = "topics-changed"
    TOPICS_CLEARED = "topics-cleared"
    TEAMS_CHANGED = "teams-changed"
    NEW_HOST = "new-host"
    BEGAN = "began"
    DREW = "drew"
    PLAYED = "played"  # by the seat's own person, team or computer
    TIMED_OUT = "timed-out"
    REMINDED = "reminded"
    STOOD_IN = "stood-in"
    ROUND_CLOSED = "round-closed"
    WENT_AWAY = "went-away"
    CAME_BACK = "came-back"
    LEFT = "left"
    KICKED = "kicked"
    BARRED = "barred"  # kicked after leaving
    TOOK_OVER = "took-over"
    PAUSED = "paused"
    ALL_AWAY = "all-away"
    THREAD_LOCKED = "thread-locked"
    RESUMED = "resumed"  # with a fresh clock
    CARRIED_ON = "carried-on"  # after a pause so short that the clock runs on
    FINISHED = "finished"
    TIME_UP = "time-up"
    ABANDONED = "abandoned"
    RESET = "reset"
    REPLACED = "replaced"
    DESERTED = "deserted"
    EXPIRED = "expired"
    RESTORED = "restored"  # the game went back to where a backup had it
    CHANNEL_GONE = "channel-gone"


# The lobby shows how these turned out, so they are never told.
SHOWN_BY_LOBBY = frozenset(
    {Event.OPENED, Event.JOINED, Event.LEFT_LOBBY, Event.ARRANGED, Event.MODE_CHANGED, Event.PACE_CHANGED}
    | {Event.CARDS_CHANGED, Event.TOPICS_CHANGED, Event.TOPICS_CLEARED, Event.TEAMS_CHANGED}
)


@dataclass(frozen=True, slots=True)
class Notice:
    """Something that happened, with the seat as it was then."""

    event: Event
    seat: Seat | None = None
    by: int | None = None  # someone who acted on the table from outside the seat
    turn: Turn | None = None
    number: int = 0  # of the turn, from 1
    about: int | None = None  # whom it concerns, if they have no seat
