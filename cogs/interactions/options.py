"""Slash command options, localised from the catalogues."""

from collections.abc import Callable, Mapping
from enum import StrEnum
from functools import partial
from typing import Any

import discord
from discord import app_commands

from bot.i18n import languages
from bot.i18n.commands import phrase, worded
from data.places import Layout
from game.board import Colour
from game.computer import Level
from game.match import Finish, Mode, Pace
from game.tables.options import MAX_TURN_SECONDS, Language

AUTOMATIC = "auto"
Seconds = app_commands.Range[int, 0, MAX_TURN_SECONDS]


class _Choices(app_commands.Transformer[discord.Client]):
    """Values with their localised names. discord.py's own support for enums can't localise them."""

    def __init__(self, names: Mapping[str, app_commands.locale_str], convert: Callable[[str], Any]) -> None:
        self._names = names
        self._convert = convert

    @property
    def choices(self) -> list[app_commands.Choice[int | float | str]]:
        return [app_commands.Choice(name=name, value=value) for value, name in self._names.items()]

    async def transform(self, interaction: discord.Interaction, value: str) -> Any:
        return self._convert(value)


def _enum(prefix: str, kind: type[StrEnum]) -> _Choices:
    return _Choices({each.value: phrase(f"{prefix}-{each}") for each in kind}, kind)


def _default_language(code: str) -> str:
    return code if code == AUTOMATIC else languages.of_messages(code)


_MESSAGES = {each.value: worded(partial(languages.both_names, each)) for each in languages.for_messages()}
_CARDS = {each.value: worded(partial(languages.name, each)) for each in languages.for_cards()}

ModeOption = app_commands.Transform[Mode, _enum("mode", Mode)]
PaceOption = app_commands.Transform[Pace, _enum("pace", Pace)]
FinishOption = app_commands.Transform[Finish, _enum("finish", Finish)]
LanguageOption = app_commands.Transform[Language, _Choices(_MESSAGES, languages.of_messages)]
CardsOption = app_commands.Transform[Language, _Choices(_CARDS, languages.of_cards)]
ColourOption = app_commands.Transform[Colour, _enum("colour", Colour)]
LayoutOption = app_commands.Transform[Layout, _enum("layout", Layout)]
LevelOption = app_commands.Transform[Level, _enum("level", Level)]
DefaultLanguageOption = app_commands.Transform[
    str, _Choices({**_MESSAGES, AUTOMATIC: phrase("language-auto")}, _default_language)
]
