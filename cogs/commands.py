"""Loads the cogs, gathers their commands under `/dni`, and sends each click to its handler."""

import logging
import re
from collections.abc import Sequence

import discord
from discord import app_commands
from discord.ext import commands

from bot.client import DniBot
from bot.i18n.commands import phrase
from cogs.interactions.boundary import serve
from cogs.interactions.caller import Caller, Interaction
from cogs.interactions.routes import button, routes_of
from cogs.learn import Learn
from cogs.lobby import Lobby
from cogs.lobby_options import LobbyOptions
from cogs.messages.buttons import ButtonAction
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
_BETWEEN_PARTS = re.compile(r"(?<!:list):")  # a topic such as `list:17` is one argument


class Clicks(commands.Cog):
    """One listener rather than views: a button works after a restart, and an unknown one is answered."""

    def __init__(self, cogs: Sequence[commands.Cog]) -> None:
        self._routes = routes_of([self, *cogs])

    @commands.Cog.listener()
    async def on_interaction(self, interaction: Interaction) -> None:
        if interaction.type not in (discord.InteractionType.component, discord.InteractionType.modal_submit):
            return
        data: dict[str, object] = dict(interaction.data or {})
        chosen = data.get("values")
        whole = ":".join([str(data["custom_id"]), *(chosen if isinstance(chosen, list) else ())])
        parts = _BETWEEN_PARTS.split(whole)
        if route := next((each for each in self._routes if each.fits(parts)), None):
            await serve(
                interaction,
                lambda caller: route.follow(caller, parts),
                at_once=route.at_once,
                public=route.public,
                apologise=route.apologise,
            )
        else:
            await serve(interaction, lambda caller: caller.tell(caller.say("refused-unknown-button")))

    @button(ButtonAction.CANCEL)
    async def cancel(self, caller: Caller, *_: str) -> None:
        await caller.tell(caller.say("cancelled"))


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
