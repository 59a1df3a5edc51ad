"""The commands and buttons of moderators and server managers."""

from functools import partial
from typing import Any

import discord
from discord import app_commands

from bot.i18n.commands import phrase
from cogs.interactions.boundary import serve
from cogs.interactions.buttons import ButtonAction, number
from cogs.interactions.caller import Interaction
from cogs.interactions.options import (
    AUTOMATIC,
    DefaultLanguageOption,
    FinishOption,
    LanguageOption,
    ModeOption,
    Seconds,
    localised,
)
from cogs.interactions.routes import Route, Subject
from cogs.moderate import settings, tables
from game.options import Language


class Moderate(Subject):
    routes = (Route(ButtonAction.CONFIRM, tables.reset, (number,), words=("reset",)),)

    @app_commands.command(description=phrase("command-kick"))
    @localised("player")
    async def kick(self, interaction: Interaction, player: discord.User) -> None:
        await serve(interaction, partial(tables.kick, target=player.id))

    @app_commands.command(description=phrase("command-reset"))
    async def reset(self, interaction: Interaction) -> None:
        await serve(interaction, tables.ask_to_reset)

    @app_commands.command(description=phrase("command-settings"))
    @localised(
        "turn_seconds", "language", "mode", "moderator_role", "finish", "cards", "notify", "clear_role"
    )
    async def settings(
        self,
        interaction: Interaction,
        turn_seconds: Seconds | None = None,
        language: DefaultLanguageOption | None = None,
        mode: ModeOption | None = None,
        moderator_role: discord.Role | None = None,
        finish: FinishOption | None = None,
        cards: LanguageOption | None = None,
        notify: bool | None = None,
        clear_role: bool = False,
    ) -> None:
        given = {
            "turn_seconds": turn_seconds,
            "mode": mode,
            "finish": finish,
            "cards": cards,
            "notify": notify,
        }
        changes: dict[str, Any] = {name: value for name, value in given.items() if value is not None}
        if language:
            changes["language"] = None if language == AUTOMATIC else Language(language)
        if moderator_role or clear_role:
            changes["moderator_role"] = moderator_role.id if moderator_role else None
        await serve(interaction, partial(settings.settings, changes=changes))
