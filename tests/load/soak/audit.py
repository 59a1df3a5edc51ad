"""Compares what the channels were shown with what the bot has stored. Each check yields its complaints."""

import json
import math
import re
import sqlite3
from collections import defaultdict
from contextlib import closing

from tests.load.soak import clocks, disk, rounds, turns
from tests.support.loopback import reading
from tests.support.loopback.rest import INVALID_BODY

MOST_LEFT_WHEN_TIDY = 3
# discord.py reports a lost gateway connection as an error, and then mends it.
_LOGGED_ERROR = re.compile(r"^\S+ \S+ (?:ERROR|CRITICAL) (?!discord\.shard).*", re.MULTILINE)


async def complaints(discord, bot, records, unwritable=()):
    """Everything that is wrong once play has stopped.

    `records` is the output of `dni export`. `unwritable` has the spans of time in which the disk failed.
    """
    conduct = about_conduct(discord.traffic, bot.output)
    return [
        *about_channels(discord.channels.values(), records),
        *about_clocks(discord, unwritable),
        *await about_dice(bot, records),
        *about_database(bot.database),
        *(each for each in conduct if not (unwritable and disk.EXPECTED_ERRORS.search(each))),
    ]


def about_channels(channels, records):
    stored = {record["id"]: record for record in records}
    tidied = {each.guild_id for each in channels for asked in each.interactions if asked.options.get("tidy")}
    shown = defaultdict(list)
    for channel in channels:
        for message in channel.log.values():
            if edition := reading.edition(message.posted):
                shown[edition.game].append(message)
        if len(live := live_boards(channel)) != _boards_wanted(channel):
            yield f"channel {channel.id}: {len(live)} live boards: {live}"
    for game in sorted(stored.keys() | shown.keys(), key=int):
        yield from (f"game {game}: {fault}" for fault in _about_game(shown[game], stored.get(game), tidied))


def about_clocks(discord, unwritable):
    for channel in discord.channels.values():
        yield from clocks.about_pings(channel, discord.late_copies)
        reachable = discord.gateway.times_reaching(channel.guild_id)
        yield from clocks.about_timeouts(channel, clocks.without(reachable, unwritable))


def has_caught_up(channel, records):
    """Whether the channel has been told at least the turns that these records hold."""
    by_game = defaultdict(list)
    for message in channel.log.values():
        if edition := reading.edition(message.posted):
            by_game[edition.game].append(message)
    return all(
        _turns_told(by_game[record["id"]]) >= len(record["turns"])
        for record in records
        if record["id"] in by_game
    )


def live_boards(channel):
    """Messages that still have buttons or pictures, apart from each game's last, and from late copies."""
    return [m for m in _counted(channel.messages) if (m.buttons or m.files) and not m.buttons_for("replay")]


def _counted(messages):
    """A post that the bot gave up on may land as well as its repeat. It then stays until it is clicked."""
    return [message for message in messages if not (message.late and _is_spare(message))]


def _is_spare(late):
    def what(message):
        return reading.edition(message.posted) or message.posted.content

    others = (other for other in late.channel.log.values() if what(other) == what(late))
    return any(other.id < late.id or not other.late for other in others)


def is_tidy(channel):
    return len(live_boards(channel)) == _boards_wanted(channel)


def unfinished(records):
    return [f"game {record['id']}: not finished" for record in records if record["status"] != "won"]


async def about_dice(bot, records):
    won = [record for record in records if record["status"] == "won"]
    if not won:
        return []
    file = bot.database.with_name("records.jsonl")
    file.write_text("".join(f"{json.dumps(record)}\n" for record in won))
    exit_code, output = await bot.dni("verify", file)
    return [f"dni verify: {output.strip()[-500:]}"] if exit_code else []


def about_database(path):
    try:
        with closing(sqlite3.connect(path)) as connection:
            findings = [finding for (finding,) in connection.execute("PRAGMA integrity_check")]
    except sqlite3.DatabaseError as error:
        findings = [str(error)]
    return [f"integrity_check: {finding}" for finding in findings if finding != "ok"]


def about_conduct(traffic, output):
    invalid = [
        f"{n} invalid {kind} requests" for (kind, code), n in traffic.rejected.items() if code == INVALID_BODY
    ]
    return [*invalid, *(f"logged: {line}" for line in logged_errors(output))]


def logged_errors(output):
    return _LOGGED_ERROR.findall(output)


def _boards_wanted(channel):
    boards = [message for message in _counted(channel.messages) if message.buttons_for(*reading.ON_A_BOARD)]
    return int(bool(boards and not boards[-1].buttons_for("replay")))


def _turns_told(messages):
    if any(message.posted.buttons_for("replay") for message in messages):
        return math.inf  # the game's end is shown
    revealed = {shown.number: len(shown.marks) for _, shown in rounds.shown_rounds(messages) if shown.marks}
    return sum(revealed.values()) + sum(not each.open for _, told in turns.story(messages) for each in told)


def _about_game(messages, record, tidied):
    tables = [message for message in messages if not message.posted.buttons_for("begin")]
    if record is None or not messages:
        if tables or record:
            yield "shown but not stored" if tables else "stored but never shown"
        return
    channel = messages[0].channel
    is_tidied = channel.guild_id in tidied
    yield from _about_copies(tables, is_tidied)
    if record["mode"] == "party":
        yield from rounds.about_rounds(tables, record)
        yield from rounds.about_answers(channel, record)
    else:
        yield from turns.about_turns(tables, record["turns"])
    if record["status"] != "playing" and not any(message.buttons_for("replay") for message in tables):
        yield "its end is not shown"
    promises = [message for message in _counted(channel.messages) if record["commitment"] in message.content]
    if [message.edits for message in promises] != [0]:
        yield f"the commitment is not shown exactly once and unedited: {promises}"
    left = [*promises, *(message for message in _counted(messages) if not message.deleted)]
    if is_tidied and len(left) > MOST_LEFT_WHEN_TIDY:
        yield f"it leaves {len(left)} messages in a tidy channel: {left}"


def _about_copies(tables, is_tidied):
    """Every copy must tell the same, and only a late one may stay beside the first."""
    copies = defaultdict(list)
    for message in tables:
        copies[reading.edition(message.posted).version].append(message)
    for version, posts in copies.items():
        if len({tuple(reading.tellings(post.posted)) for post in posts}) > 1:
            yield f"version {version} changed between two copies: {posts}"
        kept = sum(not post.deleted for post in _counted(posts))
        if kept > 1 or not (is_tidied or any(not post.deleted for post in posts)):
            yield f"version {version} is in the channel {kept} times: {posts}"
