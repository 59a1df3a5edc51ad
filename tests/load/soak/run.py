"""One soak: a storm of kills and faults, a lull in which nobody acts, a calm, and the audit."""

import asyncio
import math
import signal
from collections import Counter
from dataclasses import dataclass

from tests.load.bench import stock
from tests.load.soak import audit, clocks, crowd
from tests.load.soak.storm import Storm
from tests.support.loopback import reading
from tests.support.loopback.faults import BRIEF_FAULTS, LASTING_FAULTS
from tests.support.loopback.limits import REPORTED
from tests.support.loopback.process import BotProcess
from tests.support.loopback.server import LoopbackDiscord
from tests.support.loopback.timeline import Timeline

LULL_SECONDS = 400  # the bot's longest pause between two attempts is 300 s


@dataclass(frozen=True)
class Plan:
    seed: int
    kills: int = 200
    faults: int = 200
    disk_faults: int = 4
    tables: int = 48
    speed: float = math.inf


@dataclass(frozen=True)
class Outcome:
    figures: dict
    complaints: list


async def soak(folder, plan, on_kill=lambda: None):
    async with (
        LoopbackDiscord(REPORTED, Timeline(folder / "time", plan.speed)) as discord,
        BotProcess(discord, folder / "dni.db", forked=True) as bot,
        asyncio.TaskGroup() as tasks,
    ):
        mood, storm = crowd.Mood(), Storm(discord, bot, plan.seed)
        parties = crowd.gather(discord, plan.tables, plan.seed, mood)
        with stock.opened(bot.database) as connection:
            for party in parties:
                if party.options.get("topic") == stock.LIST:
                    stock.word_list(connection, party.channel.guild_id)
        await bot.start()
        await asyncio.gather(*(party.choose_settings() for party in parties))
        await bot.kill()
        playing = [tasks.create_task(party.keep_playing()) for party in parties]
        await storm.rage(plan.kills, plan.faults, plan.disk_faults, on_kill)

        mood.turn_to(crowd.STILL)
        stormy = await bot.export()
        await bot.start()
        complaints = storm.complaints + await _settled(discord, stormy)

        mood.turn_to(crowd.CALM)
        for party, task in zip(parties, playing, strict=True):
            if not await task:
                complaints.append(f"channel {party.channel.id}: stuck at {party.board}")
        await _settled(discord, [])
        bot.signal(signal.SIGTERM)
        if exit_code := await bot.exit_code():
            complaints.append(f"SIGTERM ended the bot with {exit_code}")

        records = await bot.export()
        complaints += audit.unfinished(records) + await audit.complaints(
            discord, bot, records, storm.unwritable
        )
        if complaints:
            (folder / "channels.txt").write_text("\n".join(_transcript(discord)), encoding="utf-8")
        return Outcome(_figures(discord, parties, storm, stormy, records), complaints)


async def _settled(discord, records):
    """With nobody asking, each channel must come to show all that was stored, on one live board."""

    async def settled(channel):
        if await discord.time.within_seconds(
            LULL_SECONDS, channel, lambda: audit.is_tidy(channel) and audit.has_caught_up(channel, records)
        ):
            return []
        return [f"channel {channel.id}: not mended unasked: {audit.live_boards(channel)}"]

    found = await asyncio.gather(*map(settled, discord.channels.values()))
    return [complaint for complaints in found for complaint in complaints]


def _transcript(discord):
    for channel in discord.channels.values():
        for message in channel.log.values():
            where = f"{channel.id} {message.id}"
            for state in message.history:
                yield f"{where} {state.at:.1f} {state.content!r} {state.buttons} {state.pings}"
            if message.deleted:
                yield f"{where} {message.deleted_at:.1f} deleted"


def _turns(records):
    return sum(len(record["turns"]) for record in records)


def _figures(discord, parties, storm, stormy, records):
    messages = [message for party in parties for message in party.channel.log.values()]
    tables = [(edition, m) for m in messages if (edition := reading.edition(m.posted))]
    injected = discord.faults.injected
    return {
        "SIGKILLs": storm.kills,
        "Lasting faults": Counter({fault.value: injected[fault] for fault in LASTING_FAULTS}),
        "Brief faults": Counter({fault.value: injected[fault] for fault in BRIEF_FAULTS}),
        "Faults of the disk": storm.disk_faults,
        "Gateway upsets": storm.upsets,
        "Games": Counter(record["mode"] for record in records),
        "Games in record format 2": sum(record["format"] == 2 for record in records),
        "Games with a topic": sum("topics" in record for record in records),
        "Turns": _turns(records),
        "Turns before the last kill": _turns(stormy),
        "Turns and rounds that timed out": sum(clocks.count_timeouts(party.channel) for party in parties),
        "Commands and clicks": len(discord.interactions),
        "Racing clicks": sum((party.races for party in parties), Counter()).total(),
        "Requests": discord.traffic.by_kind.total(),
        "429s that the bot brought on itself": discord.traffic.over_limit.total(),
        "Boards posted through the channel": sum(not message.reply_to for _, message in tables),
        "Second copies": len(tables) - len({edition for edition, _ in tables}),
    }
