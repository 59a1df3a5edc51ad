"""A game is played in a server, or in one person's DM with the bot.

A DM is stored as a server of its own. Its `guild_id` is the negative of its person's id, which no server has.
"""

from game.match import Mode
from game.tables import sides


def dm_of(user_id: int) -> int:
    return -user_id


def is_dm(guild_id: int) -> bool:
    return guild_id < 0


def can_play(guild_id: int, mode: Mode) -> bool:
    """A DM has only one account to play with."""
    return not is_dm(guild_id) or sides.of_mode(mode).on_one_phone
