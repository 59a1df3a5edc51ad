"""The top-level commands: `/roll`, and `/dni`, which gathers every subject's commands."""

import logging

from discord import app_commands
from discord.ext import commands

from bot.client import DniBot
from bot.i18n.commands import phrase
from cogs.clicks import SUBJECTS
from cogs.interactions.boundary import serve
from cogs.interactions.caller import Interaction
from cogs.play import moves

log = logging.getLogger(__name__)


class Commands(commands.Cog):
    dni = app_commands.Group(name="dni", description=phrase("command-dni"))

    @app_commands.command(description=phrase("command-roll"))
    async def roll(self, interaction: Interaction) -> None:
        await serve(interaction, moves.roll)

    @app_commands.command(description=phrase("command-roll"))
    async def rzut(self, interaction: Interaction) -> None:
        await serve(interaction, moves.roll)


async def _answer_unparsed(interaction: Interaction, error: app_commands.AppCommandError) -> None:
    """Discord sent a command or a value that this version doesn't have."""
    await serve(interaction, lambda caller: caller.tell(caller.say("sorry-command")))
    log.warning("channel %s: %s", interaction.channel_id, error)


async def setup(bot: DniBot) -> None:
    bot.tree.error(_answer_unparsed)
    top = Commands()
    await bot.add_cog(top)
    for subject in SUBJECTS:
        cog = subject()
        await bot.add_cog(cog)
        # discord.py has no group that spans cogs, so each command is added at the top and then moved.
        for command in cog.get_app_commands():
            bot.tree.remove_command(command.name)
            top.dni.add_command(command)
