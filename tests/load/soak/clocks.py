"""The audit of people's turns: each is announced once, and none runs out while its player cannot act."""

from collections import defaultdict
from dataclasses import dataclass, field

from tests.load.soak import rounds, turns
from tests.support.loopback import reading

# A clock starts when its turn is stored, a moment before it is on screen.
SLACK_SECONDS = 2
# One click can be lost with a kill or with its acknowledgement. Its player then clicks again.
FORGIVEN_CLICKS = 2


@dataclass
class Move:
    """The messages that offered the same move buttons."""

    posts: list = field(default_factory=list)
    clicks: list = field(default_factory=list)  # acknowledged ones, by whoever had to act


def about_pings(channel, late_copies):
    """`late_copies` are the messages that landed after the bot was gone or had given up on them."""
    alone = not any(":join:" in asked.button or asked.command == "dni join" for asked in channel.interactions)
    deserted = any("🚪" in message.posted.content for message in channel.log.values())  # so perhaps alone
    last_to_move = None
    for buttons, move in _moves(channel).items():
        actor = reading.actor(move.posts[0])
        is_looking, last_to_move = (
            alone or deserted or actor == last_to_move,
            actor,
        )  # as after their guest's turn
        pings = [person for post in move.posts for person in post.posted.pings]
        resumptions = sum(reading.is_paused(post.posted) for post in move.posts)
        if len(pings) > 1 + resumptions + sum(post in late_copies for post in move.posts):
            yield f"channel {channel.id}: {len(pings)} pings for {buttons[0]}: {move.posts}"
        if not (pings or is_looking) and any(reading.begins_a_turn(post.posted) for post in move.posts):
            yield f"channel {channel.id}: no ping for {buttons[0]}: {move.posts}"
        for post in move.posts:
            if post.posted.pings not in ((), () if alone else (reading.actor(post),)):
                yield f"channel {channel.id}: a ping for someone who need not act: {post}"


def about_timeouts(channel, reachable):
    """`reachable` holds the spans of time in which a click would have been heard and stored."""
    moves = _moves(channel)
    turn_seconds = max((asked.options.get("turn_seconds", 0) for asked in channel.interactions), default=0)
    for move, told in (*_timed_out_turns(channel, moves), *_timed_out_rounds(channel, moves)):
        for fault in _about_timeout(move, told.at, turn_seconds, reachable):
            yield f"channel {channel.id}: timed out {fault}: {told.content!r}"


def without(spans, gaps):
    """What is left of some spans of time once others are cut out."""
    for start, end in gaps:
        parts = (
            part for since, until in spans for part in ((since, min(until, start)), (max(since, end), until))
        )
        spans = [(since, until) for since, until in parts if since < until]
    return spans


def count_timeouts(channel):
    moves = _moves(channel)
    return len([*_timed_out_turns(channel, moves), *_timed_out_rounds(channel, moves)])


def _timed_out_turns(channel, moves):
    waiting = None
    for message, told in turns.story(channel.log.values()):
        for telling in told:
            if telling.timed_out:
                yield waiting, message.posted
            waiting = None
        waiting = moves.get(reading.move_buttons(message.posted.buttons), waiting)


def _timed_out_rounds(channel, moves):
    """Rounds that closed without a team which had answered the one before, and so was waited for."""
    waiting, silent, revealed = None, set(), set()
    for state, shown in rounds.shown_rounds(channel.log.values()):
        key = (reading.edition(state).game, shown.number)
        if not shown.marks:
            waiting = moves.get(reading.move_buttons(state.buttons))
        elif key not in revealed:
            revealed.add(key)
            unanswered = {team for team, marks in shown.marks.items() if marks == "⏰"}
            if unanswered - silent:
                yield waiting, state
            waiting, silent = None, unanswered


def _about_timeout(move, told_at, turn_seconds, reachable):
    if not move:
        yield "without being shown"
        return
    on_screen = (move.posts[0].posted.at, max(map(_offered_until, move.posts)))

    def able_until(moment):
        start, end = on_screen[0], min(on_screen[1], moment)
        return sum(max(min(end, until) - max(start, since), 0) for since, until in reachable)

    if (able := able_until(told_at)) < turn_seconds - SLACK_SECONDS:
        yield f"after {able:.1f} s of {turn_seconds} in which its player could act"
    heard = [
        click for click in move.clicks if any(since <= click.sent_at <= until for since, until in reachable)
    ]
    in_time = [click for click in heard if able_until(click.sent_at) < turn_seconds - SLACK_SECONDS]
    if len(in_time) > FORGIVEN_CLICKS:
        yield f"though its player clicked in time, {len(in_time)} times"


def _offered_until(post):
    folds = [state.at for state in post.history if not reading.move_buttons(state.buttons)]
    return min([*folds, post.deleted_at or float("inf")])


def _moves(channel):
    moves = defaultdict(Move)
    for message in channel.log.values():
        if buttons := reading.move_buttons(message.posted.buttons):
            moves[buttons].posts.append(message)
    for click in channel.interactions:
        move = click.clicked and moves.get(reading.move_buttons(click.clicked.posted.buttons))
        if move and click.acknowledged_at and click.user == reading.actor(click.clicked):
            move.clicks.append(click)
    return dict(moves)
