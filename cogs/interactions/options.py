"""Slash command options, localised from the catalogues."""

from collections.abc import Callable, Iterable
from enum import StrEnum
from typing import Any, TypeVar

import discord
from discord import app_commands

from bot.i18n.commands import phrase
from game.board import Colour
from game.computer import Level
from game.match import Finish, Mode
from game.options import MAX_TURN_SECONDS, Language

T = TypeVar("T")

AUTOMATIC = "auto"
Seconds = app_commands.Range[int, 0, MAX_TURN_SECONDS]


class _Choices(app_commands.Transformer[discord.Client]):
    """An enum's values as choices. discord.py's own support can't localise them."""

    def __init__(self, prefix: str, values: Iterable[str], convert: Callable[[str], Any]) -> None:
        self._prefix = prefix
        self._values = [str(value) for value in values]
        self._convert = convert

    @property
    def choices(self) -> list[app_commands.Choice[int | float | str]]:
        return [app_commands.Choice(name=phrase(f"{self._prefix}-{v}"), value=v) for v in self._values]

    async def transform(self, interaction: discord.Interaction, value: str) -> Any:
        return self._convert(value)


def _enum(prefix: str, kind: type[StrEnum]) -> _Choices:
    return _Choices(prefix, kind, kind)


ModeOption = app_commands.Transform[Mode, _enum("mode", Mode)]
FinishOption = app_commands.Transform[Finish, _enum("finish", Finish)]
LanguageOption = app_commands.Transform[Language, _enum("language", Language)]
ColourOption = app_commands.Transform[Colour, _enum("colour", Colour)]
LevelOption = app_commands.Transform[Level, _enum("level", Level)]
DefaultLanguageOption = app_commands.Transform[str, _Choices("language", [*Language, AUTOMATIC], str)]


def localised(*names: str) -> Callable[[T], T]:
    """Name and describe these options from the catalogues' `option-<name>`."""

    def decorate(command: T) -> T:
        command = app_commands.rename(**{name: phrase(f"option-{name}") for name in names})(command)
        return app_commands.describe(**{name: phrase(f"option-{name}.about") for name in names})(command)

    return decorate
