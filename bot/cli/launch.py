"""`dni launch`, which is what `make run` runs: Discord if there is a token, otherwise the demo."""

from bot.cli import demo, run
from bot.runtime.exits import StopRequest

HOW_TO_GET_A_TOKEN = """\
There is no DISCORD_TOKEN. To host on Discord:
  1. Open https://discord.com/developers/applications and choose New Application.
  2. On its Bot page, choose Reset Token and copy the token.
  3. Paste it after DISCORD_TOKEN= in the file .env in this folder.
  4. Run this again, and open the invite link that it prints.
"""


def main() -> None:
    stop = StopRequest()
    from bot import settings  # slow, so after the signals are caught

    if settings.load().token:
        run.main(stop)
    else:
        print(HOW_TO_GET_A_TOKEN, flush=True)
        demo.main(stop=stop)
