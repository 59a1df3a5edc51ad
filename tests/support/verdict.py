"""How every test of the real process ends."""

import signal

from tests.load.soak import audit


async def audited_turns(discord, *bots):
    """Stop the bots, hold the channels against the export, and return each game's number of turns."""
    for channel in discord.channels.values():
        await channel.until(lambda channel=channel: audit.is_tidy(channel))
    for bot in bots:
        bot.signal(signal.SIGTERM)
    for bot in bots:
        assert await bot.exit_code() == 0
        assert audit.about_conduct(discord.traffic, bot.output) == []
    records = await bots[0].export()
    complaints = await audit.complaints(discord, bots[0], records)
    assert not complaints, complaints
    return [len(record["turns"]) for record in records]
