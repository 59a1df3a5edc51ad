"""The demo's simulated server: one channel, four seats and a database that is thrown away."""

import asyncio
import tempfile
from pathlib import Path

import discord
import simcord

from bot.cli.demo import appearance
from bot.cli.demo.live_preview import LivePreview
from bot.cli.stop_request import StopRequest
from bot.client import DniBot
from bot.runtime import logs
from bot.runtime.exits import CommandError

MODERATOR = "Player 1 (moderator)"
OTHER_PLAYERS = ("Player 2", "Player 3", "Player 4")
TOPIC = "Type /dni start to open a table. Change seats with “Viewing as”, above."
WELCOME = """\
## Dni Tygodnia
This is the real bot on a simulated server. Nothing leaves your computer, and nothing is kept.
1. Type `/dni start` in the box below, press **Enter**, then click the **send arrow** on the right.
2. Add a computer with the lobby's button. Or switch player in **Viewing as**, above, and press **Join**.
3. As the host, press **Begin**. Then **Roll** whenever it is your turn.

`/dni rules` explains the game. `/dni start` also offers other modes, and Polish."""
# Drawing a replay on a slow machine takes longer than simcord's default patience.
SETTLE_SECONDS = 60


def run(port: int, stop: StopRequest) -> None:
    logs.configure("WARNING")
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    with tempfile.TemporaryDirectory(prefix="dni-demo-") as folder:
        try:
            asyncio.run(_serve(Path(folder) / "demo.db", port, stop))
        except simcord.SetupError as error:
            raise CommandError(f"The demo cannot start: {error}") from error


async def _serve(database: Path, port: int, stop: StopRequest) -> None:
    bot = DniBot(database, shard_count=1)
    async with simcord.run(bot, check_errors=False, settle_timeout=SETTLE_SECONDS) as env:
        try:
            env.backend.bot_user.name = "Dni Tygodnia"
            guild = env.create_guild("Dni Tygodnia")
            channel = guild.create_text_channel("dni-tygodnia", topic=TOPIC)
            powers = discord.Permissions(manage_guild=True, manage_messages=True)
            moderators = guild.create_role("Moderators", permissions=powers)
            players = [guild.add_member(env.create_user(MODERATOR), roles=[moderators])]
            players += [guild.add_member(env.create_user(name)) for name in OTHER_PLAYERS]
            await guild.add_member(env.create_user("How to play", bot=True)).send(channel, WELCOME)
            preview = env.preview(channel, viewers=players, layout="channel", port=port)
            appearance.adjust(preview)
            async with preview:
                live = LivePreview(preview)
                print(f"The demo is at {preview.url}")
                print("Open it in a browser and type /dni start. Ctrl-C ends it.")
                await live.keep_time(stop)
        finally:
            await bot.release()
