"""A Discord on 127.0.0.1, for running the real bot process: kills, races, faults and benchmarks.

async with LoopbackDiscord() as discord, BotProcess(discord, folder / "dni.db") as bot:
    channel = discord.add_channel()
    await bot.start()
    discord.command(channel, user=1, name="dni start")
    await channel.until(lambda: channel.newest_with("join"))
"""
