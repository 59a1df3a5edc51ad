"""Runs an unmodified program with discord.py pointed at the loopback Discord.

python -m tests.support.loopback.launcher PORT bot.cli:main run
"""

import os
import pkgutil
import sys

import discord.gateway
import discord.http
import yarl

from tests.support.loopback import follower


def main():
    _, port, entry_point, *arguments = sys.argv
    discord.http.Route.BASE = f"http://127.0.0.1:{port}/api/v10"
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws://127.0.0.1:{port}/gateway")
    if file := os.environ.get(follower.VARIABLE):
        follower.follow(file)
    sys.argv = ["dni", *arguments]
    sys.exit(pkgutil.resolve_name(entry_point)())


if __name__ == "__main__":
    main()
