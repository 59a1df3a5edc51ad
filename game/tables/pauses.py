"""Stopping and restarting the clock. A pause uses up neither the turn nor the game's time limit."""

from dataclasses import replace

from game.refusal import Reason, RefusedError
from game.tables.options import MIN_TURN_SECONDS
from game.tables.seat import Seat, fingerprint
from game.tables.table import CLOCKS_A_TURN, Event, Pauser, Table

SECONDS_BETWEEN_PAUSES = 60
SHORT_PAUSE_SECONDS = 60


def pause(table: Table, user: int, now: float, freely: bool, held: bool) -> Table:
    """Unless they may pause `freely`, they need a new turn and a minute of play before they pause again.

    Players can't end a pause that is `held`. It can take the place of another, and then dates from that.
    """
    turn = table.require_match().turns
    # A moderator's pause outlasts the host, so it takes the place of the host's too.
    outranked = ("", fingerprint(table.host)) if table.host and table.host != user else ("",)
    if table.paused and held and table.pause_holder in outranked:
        return _held_by(table, user).noting(Event.PAUSED, table.seat_of(user), user)
    if table.paused:
        raise RefusedError(Reason.ALREADY_PAUSED)
    pausers = [
        p for p in table.pausers if p.turn == turn or now < (p.resumed_at or now) + SECONDS_BETWEEN_PAUSES
    ]
    if not freely and any(each.person == fingerprint(user) for each in pausers):
        raise RefusedError(Reason.PAUSING_AGAIN)
    pausers = [
        *(each for each in pausers if each.person != fingerprint(user)),
        Pauser(fingerprint(user), turn),
    ]
    paused = replace(table, paused_at=now, deadline=None, pausers=tuple(pausers), touched_at=now)
    return (_held_by(paused, user) if held else paused).noting(Event.PAUSED, table.seat_of(user), user)


def unheld(table: Table) -> Table:
    return replace(table, pause_held=False, pause_holder="")


def unheld_by(table: Table, user: int) -> Table:
    """A host who goes lets go of their own pause, but not of a moderator's."""
    return unheld(table) if table.pause_holder in ("", fingerprint(user)) else table


def end(table: Table, seat: Seat | None, user: int, now: float) -> Table:
    """Restart the clock: afresh, unless the player themselves carries on after a short break."""
    if table.pause_held:
        raise RefusedError(Reason.HOSTS_PAUSE)
    paused_at, acting = table.paused_at or now, table.acting
    left = table.clock - (paused_at - table.active_at)
    after = replace(
        table.with_elapsed_time(now),
        paused_at=None,
        touched_at=now,
        ends_at=table.ends_at and table.ends_at + max(now - paused_at, 0),
        pausers=tuple(replace(each, resumed_at=each.resumed_at or now) for each in table.pausers),
    )
    if not _paused_by_player(table):
        after = replace(after, spent=min(after.spent, table.clock))
    elif acting and acting.user != user:
        after = replace(after, spent=min(after.spent, CLOCKS_A_TURN * table.clock - MIN_TURN_SECONDS))
    after = after.with_fresh_clock(now)
    if acting and acting.user == user and now - paused_at < SHORT_PAUSE_SECONDS:
        if table.clock and after.deadline:  # with no clock, the deadline is the game's time limit
            after = replace(after, deadline=min(after.deadline, now + max(left, MIN_TURN_SECONDS)))
        return after.noting(Event.CARRIED_ON, seat, user)
    return after.noting(Event.RESUMED, seat, user)


def _held_by(table: Table, user: int) -> Table:
    return replace(table, pause_held=True, pause_holder=fingerprint(user))


def _paused_by_player(table: Table) -> bool:
    """Whether the pause was the doing of whoever must act, who then gains no time by it."""
    user, latest = table.acting and table.acting.user, table.pausers[-1] if table.pausers else None
    return bool(user and latest and latest.resumed_at is None and latest.person == fingerprint(user))
