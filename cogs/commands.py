"""Loads the cogs, and gathers their commands under `/dni`."""

import logging

from discord import app_commands

from bot.client import DniBot
from bot.i18n.commands import phrase
from cogs.interactions.caller import Interaction
from cogs.interactions.routes import Clicks, serve
from cogs.learn import Learn
from cogs.lobby import Lobby
from cogs.lobby_options import LobbyOptions
from cogs.moderate import Moderate
from cogs.play import Play
from cogs.practice import Practice
from cogs.privacy import Privacy
from cogs.results import Results
from cogs.start import Start
from cogs.teach import Teach
from cogs.word_lists import WordLists

log = logging.getLogger(__name__)

COGS = (Start, Lobby, LobbyOptions, Play, Results, Learn, Practice, Teach, WordLists, Moderate, Privacy)
TOP_LEVEL = ("roll", "rzut")


async def _answer_unparsed(interaction: Interaction, error: app_commands.AppCommandError) -> None:
    """Discord sent a command or a value that this version doesn't have."""
    await serve(interaction, lambda caller: caller.tell(caller.say("sorry-command")))
    log.warning("channel %s: %s", interaction.channel_id, error)


async def setup(bot: DniBot) -> None:
    bot.tree.error(_answer_unparsed)
    dni = app_commands.Group(name="dni", description=phrase("command-dni"))
    bot.tree.add_command(dni)
    cogs = [kind() for kind in COGS]
    for cog in (*cogs, Clicks(cogs)):
        await bot.add_cog(cog)
        # discord.py has no group that spans cogs, so each command is added at the top and then moved.
        for command in cog.get_app_commands():
            if command.name not in TOP_LEVEL:
                bot.tree.remove_command(command.name)
                dni.add_command(command)
