"""The commands and buttons of moderators and server managers."""

from functools import partial
from typing import Any

import discord
from discord import app_commands

from cogs.interactions.boundary import serve
from cogs.interactions.caller import Interaction
from cogs.interactions.options import (
    AUTOMATIC,
    CardsOption,
    DefaultLanguageOption,
    FinishOption,
    LayoutOption,
    ModeOption,
    PaceOption,
    Seconds,
    slash_command,
)
from cogs.interactions.routes import Route, Subject
from cogs.messages.buttons import ButtonAction, number
from cogs.moderate import managing, tables
from game.language import Language

MOST_GAMES = 1000


class Moderate(Subject):
    routes = (
        Route(ButtonAction.CONFIRM, tables.reset, (number,), words=("reset",)),
        Route(ButtonAction.CONFIRM, tables.close_lobby, (number,), words=("close",)),
        Route(ButtonAction.CONFIRM, tables.finish, (number,), words=("finish",)),
        Route(ButtonAction.GAMES, tables.ask_to_reset_there, (number, number), words=("one",)),
        Route(ButtonAction.GAMES, tables.list_games, (number, number), words=("page",)),
        Route(ButtonAction.GAMES, tables.ask_to_reset_hosted, (number,), words=("hosted",)),
        Route(ButtonAction.CONFIRM, tables.reset_there, (number, number), words=("reset-there",)),
        Route(ButtonAction.CONFIRM, tables.reset_hosted, (number,), words=("reset-hosted",)),
        Route(ButtonAction.CONFIRM, managing.unrank, (number,), words=("unrank",)),
        Route(ButtonAction.CONFIRM, managing.unrank, words=("unrank-all",)),
    )

    @slash_command
    async def kick(self, interaction: Interaction, player: discord.User) -> None:
        await serve(interaction, partial(tables.kick, target=player.id))

    @slash_command
    async def reset(self, interaction: Interaction) -> None:
        await serve(interaction, tables.ask_to_reset)

    @slash_command
    async def finish(self, interaction: Interaction) -> None:
        await serve(interaction, tables.ask_to_finish)

    @slash_command
    async def games(self, interaction: Interaction, player: discord.User | None = None) -> None:
        await serve(interaction, partial(tables.list_games, host=player.id if player else None))

    @slash_command
    async def unrank(self, interaction: Interaction, player: discord.User | None = None) -> None:
        await serve(interaction, partial(managing.ask_to_unrank, user=player.id if player else None))

    @slash_command
    async def settings(
        self,
        interaction: Interaction,
        turn_seconds: Seconds | None = None,
        language: DefaultLanguageOption | None = None,
        mode: ModeOption | None = None,
        moderator_role: discord.Role | None = None,
        finish: FinishOption | None = None,
        cards: CardsOption | None = None,
        notify: bool | None = None,
        clear_role: bool = False,
        layout: LayoutOption | None = None,
        tidy: bool | None = None,
        threads: bool | None = None,
        max_turn_seconds: Seconds | None = None,
        games_per_member: app_commands.Range[int, 0, MOST_GAMES] | None = None,
        pace: PaceOption | None = None,
    ) -> None:
        given = {
            "turn_seconds": turn_seconds,
            "mode": mode,
            "finish": finish,
            "cards": cards,
            "notify": notify,
            "layout": layout,
            "tidy": tidy,
            "threads": threads,
            "max_turn_seconds": max_turn_seconds,
            "games_per_member": games_per_member,
            "pace": pace,
        }
        changes: dict[str, Any] = {name: value for name, value in given.items() if value is not None}
        if language:
            changes["language"] = None if language == AUTOMATIC else Language(language)
        if moderator_role or clear_role:
            changes["moderator_role"] = moderator_role.id if moderator_role else None
        await serve(interaction, partial(managing.settings, changes=changes))
