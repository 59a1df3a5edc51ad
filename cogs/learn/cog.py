"""The commands and buttons of learning."""

from functools import partial

import discord
from discord import app_commands

from bot.i18n.commands import phrase
from cogs.interactions.boundary import serve
from cogs.interactions.buttons import ButtonAction
from cogs.interactions.caller import Interaction
from cogs.interactions.options import (
    localised,
)
from cogs.interactions.routes import Route, Subject
from cogs.learn import rules, statistics


class Learn(Subject):
    routes = (Route(ButtonAction.RULES, lambda caller, *_: rules.rules(caller), rest=True),)

    @app_commands.command(description=phrase("command-rules"))
    async def rules(self, interaction: Interaction) -> None:
        await serve(interaction, rules.rules)

    @app_commands.command(description=phrase("command-stats"))
    @localised("player")
    async def stats(self, interaction: Interaction, player: discord.User | None = None) -> None:
        await serve(interaction, partial(statistics.stats, user=(player or interaction.user).id))
