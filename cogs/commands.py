"""The slash commands. Each parses its options and hands over to a handler."""

import logging
from functools import partial
from typing import Any

import discord
from discord import app_commands
from discord.ext import commands

from bot.client import DniBot
from bot.discord_api.registration import phrase
from cogs.interactions.boundary import serve
from cogs.interactions.caller import Interaction
from cogs.interactions.options import (
    AUTOMATIC,
    ColourOption,
    DefaultLanguageOption,
    FinishOption,
    LanguageOption,
    LevelOption,
    ModeOption,
    Seconds,
    localised,
)
from cogs.moderate import moderation
from cogs.play import moves, opening, results
from cogs.privacy import forgetting
from game.computer import Level
from game.options import Language

log = logging.getLogger(__name__)


class Commands(commands.Cog):
    dni = app_commands.Group(name="dni", description=phrase("command-dni"))

    @app_commands.command(description=phrase("command-roll"))
    async def roll(self, interaction: Interaction) -> None:
        await serve(interaction, moves.roll)

    @app_commands.command(description=phrase("command-roll"))
    async def rzut(self, interaction: Interaction) -> None:
        await serve(interaction, moves.roll)

    @dni.command(description=phrase("command-start"))
    @localised("mode", "finish", "language", "cards", "turn_seconds")
    async def start(
        self,
        interaction: Interaction,
        mode: ModeOption | None = None,
        finish: FinishOption | None = None,
        language: LanguageOption | None = None,
        cards: LanguageOption | None = None,
        turn_seconds: Seconds | None = None,
    ) -> None:
        await serve(
            interaction, lambda caller: opening.start(caller, mode, finish, language, cards, turn_seconds)
        )

    @dni.command(description=phrase("command-join"))
    @localised("colour")
    async def join(self, interaction: Interaction, colour: ColourOption | None = None) -> None:
        await serve(interaction, partial(moves.join, colour=colour))

    @dni.command(description=phrase("command-computer"))
    @localised("level")
    async def computer(self, interaction: Interaction, level: LevelOption | None = None) -> None:
        await serve(interaction, partial(moves.computer, level=level or Level.NORMAL))

    @dni.command(description=phrase("command-begin"))
    async def begin(self, interaction: Interaction) -> None:
        await serve(interaction, moves.begin)

    @dni.command(description=phrase("command-board"))
    async def board(self, interaction: Interaction) -> None:
        await serve(interaction, moves.board)

    @dni.command(description=phrase("command-rules"))
    async def rules(self, interaction: Interaction) -> None:
        await serve(interaction, results.rules)

    @dni.command(description=phrase("command-leave"))
    async def leave(self, interaction: Interaction) -> None:
        await serve(interaction, moves.leave)

    @dni.command(description=phrase("command-pause"))
    async def pause(self, interaction: Interaction) -> None:
        await serve(interaction, moves.pause)

    @dni.command(description=phrase("command-resume"))
    async def resume(self, interaction: Interaction) -> None:
        await serve(interaction, moves.resume)

    @dni.command(description=phrase("command-kick"))
    @localised("player")
    async def kick(self, interaction: Interaction, player: discord.User) -> None:
        await serve(interaction, partial(moderation.kick, target=player.id))

    @dni.command(description=phrase("command-reset"))
    async def reset(self, interaction: Interaction) -> None:
        await serve(interaction, moderation.ask_to_reset)

    @dni.command(description=phrase("command-settings"))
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
        await serve(interaction, partial(moderation.settings, changes=changes))

    @dni.command(description=phrase("command-stats"))
    @localised("player")
    async def stats(self, interaction: Interaction, player: discord.User | None = None) -> None:
        await serve(interaction, partial(results.stats, user=(player or interaction.user).id))

    @dni.command(description=phrase("command-top"))
    async def top(self, interaction: Interaction) -> None:
        await serve(interaction, results.top)

    @dni.command(description=phrase("command-replay"))
    async def replay(self, interaction: Interaction) -> None:
        await serve(interaction, results.replay_last)

    @dni.command(description=phrase("command-forget"))
    async def forget(self, interaction: Interaction) -> None:
        await serve(interaction, forgetting.ask_to_forget)


async def _answer_unparsed(interaction: Interaction, error: app_commands.AppCommandError) -> None:
    """Discord sent a command or a value that this version doesn't have."""
    await serve(interaction, lambda caller: caller.tell(caller.say("sorry-command")))
    log.warning("channel %s: %s", interaction.channel_id, error)


async def setup(bot: DniBot) -> None:
    bot.tree.error(_answer_unparsed)
    await bot.add_cog(Commands())
