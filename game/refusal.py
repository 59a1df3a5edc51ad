"""Why an action is turned down. A reason is a key in the language catalogues, never prose."""

from enum import StrEnum


class Reason(StrEnum):
    NO_GAME = "no-game"
    LOBBY_OPEN = "lobby-open"
    GAME_RUNNING = "game-running"
    NOT_BEGUN = "not-begun"
    ALREADY_BEGUN = "already-begun"
    NOT_SEATED = "not-seated"
    ALREADY_SEATED = "already-seated"
    TABLE_FULL = "table-full"
    COLOUR_TAKEN = "colour-taken"
    NO_FREE_SEAT = "no-free-seat"
    SEAT_NOT_FREE = "seat-not-free"
    KICKED = "kicked"
    TOO_FEW_PLAYERS = "too-few-players"
    NOT_HOST = "not-host"
    NOT_HOST_YET = "not-host-yet"
    NO_COMPUTER = "no-computer"
    NOT_YOUR_TURN = "not-your-turn"
    COMPUTERS_TURN = "computers-turn"
    ANSWER_FIRST = "answer-first"
    PICK_FIRST = "pick-first"
    ALREADY_PAUSED = "already-paused"
    NOT_PAUSED = "not-paused"
    TARGET_NOT_SEATED = "target-not-seated"
    NOT_MODERATOR = "not-moderator"
    CANNOT_KICK = "cannot-kick"
    NOT_MANAGER = "not-manager"
    OLD_MOVE = "old-move"
    OLD_GAME = "old-game"
    UNKNOWN_BUTTON = "unknown-button"
    BAD_CLOCK = "bad-clock"
    EVERYONE_ROLE = "everyone-role"
    NO_FINISHED_GAME = "no-finished-game"
    REPLAY_TOO_LARGE = "replay-too-large"
    TOO_OFTEN = "too-often"
    BUSY = "busy"
    RESTARTING = "restarting"
    SERVERS_ONLY = "servers-only"


class RefusedError(Exception):
    """The action is not allowed now. Nothing has changed."""

    def __init__(self, reason: Reason, /, **details: str | int) -> None:
        super().__init__(reason.value)
        self.reason = reason
        self.details = details
