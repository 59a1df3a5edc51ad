"""Sound games for the audit's tests to spoil."""

import asyncio
import copy
import signal
from types import SimpleNamespace

from tests.support.loopback.limits import NO_LIMITS
from tests.support.loopback.players import Party
from tests.support.loopback.process import BotProcess
from tests.support.loopback.server import LoopbackDiscord
from tests.support.loopback.timeline import Timeline


def played(folder, play, **options):
    """What is left once `play(party)` has run on the real process."""

    async def run():
        async with (
            LoopbackDiscord(NO_LIMITS, Timeline(folder / "time")) as discord,
            BotProcess(discord, folder / "dni.db", forked=True) as bot,
        ):
            party = Party(discord, **options)
            await bot.start()
            await play(party)
            bot.signal(signal.SIGTERM)
            await bot.exit_code()
            return SimpleNamespace(
                discord=discord, bot=bot, channel=party.channel, records=await bot.export()
            )

    return asyncio.run(run())


def copied(sound):
    channel = copy.copy(sound.channel)
    channel.log = {message.id: copy.copy(message) for message in channel.log.values()}
    channel.interactions = list(channel.interactions)
    for message in channel.log.values():
        message.channel = channel
    [record] = records = copy.deepcopy(sound.records)
    reachable = sound.discord.gateway.times_reaching(channel.guild_id)
    return SimpleNamespace(
        channel=channel, records=records, record=record, turns=record["turns"], reachable=reachable
    )
