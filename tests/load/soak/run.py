"""One soak: a storm of kills and faults, a calm in which the games end, and the audit."""

import asyncio
import signal
from collections import Counter
from dataclasses import dataclass
from random import Random

from tests.load.soak import audit, crowd
from tests.support.loopback import reading
from tests.support.loopback.faults import BRIEF_FAULTS
from tests.support.loopback.process import BotProcess
from tests.support.loopback.server import LoopbackDiscord
from tests.support.loopback.waiting import PATIENCE

SPOILED_KINDS = {
    "acknowledge",
    "follow_up",
    "edit_reply",
    "delete_reply",
    "post",
    "history",
    "edit",
    "delete",
}
SPOILED_SHARE = 0.03
MEAN_LIFE_SECONDS = 1.2
LONGEST_LIFE_SECONDS = 6
KILLED_WHILE_STARTING = 0.1
GATEWAY_TROUBLE = 0.4  # of the lives


@dataclass(frozen=True)
class Outcome:
    figures: dict
    complaints: list


async def soak(folder, kills, tables, seed, quick=False, on_kill=lambda: None):
    whim = Random(seed)
    async with (
        LoopbackDiscord(seconds_to_acknowledge=3) as discord,
        BotProcess(discord, folder / "dni.db") as bot,
        asyncio.TaskGroup() as tasks,
    ):
        calm = asyncio.Event()
        parties = crowd.gather(discord, tables, seed, quick)
        playing = [tasks.create_task(party.keep_playing(calm)) for party in parties]
        discord.faults.at_random(Random(f"{seed}:faults"), dict.fromkeys(BRIEF_FAULTS, 0.006), SPOILED_KINDS)
        complaints, upsets = [], Counter()
        for _ in range(kills):
            await _one_life(discord.gateway, bot, whim, upsets)
            if not bot.running:
                complaints.append(f"the bot ended by itself with {await bot.exit_code()}")
            await bot.kill()
            on_kill()

        discord.faults.stop()
        stormy = _turns(await bot.export()) if bot.database.exists() else 0
        figures = {"SIGKILLs": kills, "turns before the last kill": stormy}
        await bot.start()
        calm.set()
        for party, task in zip(parties, playing, strict=True):
            if not await task:
                complaints.append(f"channel {party.channel.id}: stuck at {party.board}")
        await asyncio.gather(*(_tidied(party.channel) for party in parties))
        bot.signal(signal.SIGTERM)
        if exit_code := await bot.exit_code():
            complaints.append(f"SIGTERM ended the bot with {exit_code}")

        records = await bot.export()
        complaints += audit.unfinished(records) + await audit.complaints(discord, bot, records)
        return Outcome(figures | _figures(discord, parties, records, upsets), complaints)


async def _one_life(gateway, bot, whim, upsets):
    if whim.random() < KILLED_WHILE_STARTING:
        await bot.spawn()
        await asyncio.sleep(whim.random())
        return
    await bot.start()
    life = min(whim.expovariate(1 / MEAN_LIFE_SECONDS), LONGEST_LIFE_SECONDS)
    before_trouble = whim.random()
    await asyncio.sleep(life * before_trouble)
    if whim.random() < GATEWAY_TROUBLE:
        trouble = whim.choice([gateway.cut, gateway.ask_to_reconnect, gateway.invalidate_sessions])
        trouble()
        upsets[trouble.__name__.replace("_", " ")] += 1
    await asyncio.sleep(life * (1 - before_trouble))


async def _tidied(channel):
    await channel.within(PATIENCE, lambda: audit.is_tidy(channel))


def _turns(records):
    return sum(len(record["turns"]) for record in records)


def _figures(discord, parties, records, upsets):
    messages = [message for party in parties for message in party.channel.log.values()]
    tables = [message for message in messages if reading.edition(message.posted.buttons)]
    return {
        "games": Counter(record["mode"] for record in records),
        "turns": _turns(records),
        "turns played by the clock": sum("⏰" in message.posted.content for message in tables),
        "boards posted unasked": sum(not message.by_webhook for message in tables),
        "second copies removed": sum(message.deleted for message in messages),
        "interactions": len(discord.interactions),
        "racing interactions": sum((party.races for party in parties), Counter()),
        "requests": discord.traffic.by_kind.total(),
        "spoiled requests": Counter({fault.value: n for fault, n in discord.faults.injected.items()}),
        "gateway upsets": upsets,
        "gateway resumes": discord.gateway.resumes,
    }
