"""Compares what the channels were shown with what the bot has stored. Each check yields its complaints."""

import json
import re
import sqlite3
from collections import defaultdict
from contextlib import closing

from tests.support.loopback import reading
from tests.support.loopback.reading import Telling
from tests.support.loopback.rest import INVALID_BODY

# discord.py reports a lost gateway connection as an error, and then mends it.
_LOGGED_ERROR = re.compile(r"^\S+ \S+ (?:ERROR|CRITICAL) (?!discord\.shard).*", re.MULTILINE)


async def complaints(discord, bot, records):
    """Everything that is wrong once play has stopped. `records` is the output of `dni export`."""
    return [
        *about_channels(discord.channels.values(), records),
        *await about_dice(bot, records),
        *about_database(bot.database),
        *about_conduct(discord.traffic, bot.output),
    ]


def about_channels(channels, records):
    stored = {record["id"]: record for record in records}
    shown = defaultdict(list)
    for channel in channels:
        for message in channel.log.values():
            if edition := reading.edition(message.posted.buttons):
                shown[edition.game].append(message)
        if len(live := live_boards(channel)) != _boards_wanted(channel):
            yield f"channel {channel.id}: {len(live)} live boards: {live}"
    for game in sorted(stored.keys() | shown.keys(), key=int):
        yield from (f"game {game}: {fault}" for fault in _about_game(shown[game], stored.get(game)))


def live_boards(channel):
    """Messages that still have buttons or pictures, apart from each game's last."""
    return [m for m in channel.messages if (m.buttons or m.files) and not m.buttons_for("replay")]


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
    return [*invalid, *(f"logged: {line}" for line in _LOGGED_ERROR.findall(output))]


def _boards_wanted(channel):
    newest = channel.newest_with("rules", "replay")
    return int(bool(newest and newest.buttons_for("rules")))


def _about_game(messages, record):
    tables = [message for message in messages if not _is_lobby(message)]
    if record is None:
        if tables:
            yield "shown but not stored"
        return
    copies = defaultdict(list)
    for message in tables:
        copies[reading.edition(message.posted.buttons).version].append(message)
    told = []
    for version, posts in copies.items():
        # A retry can post a second copy. That must tell the same, and must be removed.
        if len({tuple(reading.tellings(post)) for post in posts}) > 1:
            yield f"version {version} changed between two copies: {posts}"
        kept = [post for post in posts if not post.deleted]
        if len(kept) != 1:
            yield f"version {version} is in the channel {len(kept)} times"
        told += reading.tellings(posts[0])
    yield from _about_turns(told, record["turns"])
    if record["status"] == "won" and not any(message.buttons_for("replay") for message in tables):
        yield "its end is not shown"
    promises = (
        [m for m in messages[0].channel.messages if record["commitment"] in m.content] if messages else []
    )
    if [message.edits for message in promises] != [0]:
        yield f"the commitment is not shown exactly once and unedited: {promises}"


def _about_turns(told, turns):
    number = 0
    for telling in told:
        if number == len(turns):
            if not telling.open:
                yield f"turn {number + 1} was shown, but is lost or doubled: {telling}"
                return
        elif telling != _as_told(turns[number], telling.open):
            yield f"turn {number + 1} changed: shown {telling}, stored {turns[number]}"
            return
        number += not telling.open
    if number < len(turns):
        yield f"turn {number + 1} was never shown"


def _as_told(turn, is_open):
    cards = () if turn["card"] is None else (turn["card"],)
    if is_open:
        return Telling(turn["player"], turn["die"], tuple(turn.get("offered", cards)), open=True)
    return Telling(turn["player"], turn["die"], cards, turn["piece"])


def _is_lobby(message):
    return any(button.startswith("dni:join:") for button in message.posted.buttons)
