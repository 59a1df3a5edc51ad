"""The bot's one source of the time."""

import discord


def now() -> float:
    """Seconds since the epoch, through discord.py so that a simulated server can move it."""
    return discord.utils.utcnow().timestamp()
