"""Words of the slash commands that Discord would refuse."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

import discord
from discord import app_commands
from discord.app_commands import TranslationContextLocation, locale_str

from bot.cli.languages.source import Defect, Source
from bot.i18n import folders, languages
from bot.i18n.commands import LONGEST_NAME, LONGEST_TEXT, is_option_name, namesakes, translation
from game.language import Language

LARGEST_COMMAND = 8000  # characters, with its subcommands


@dataclass
class CommandWords(app_commands.Translator):
    """Everything that a top-level command says, collected by standing in for its translator."""

    name: str
    names: list[tuple[locale_str, app_commands.Parameter]] = field(default_factory=list)  # of its options
    texts: list[locale_str] = field(default_factory=list)
    values: int = 0  # characters in the values of its choices

    async def translate(
        self, string: locale_str, locale: discord.Locale, context: app_commands.TranslationContextTypes
    ) -> None:
        if locale is not discord.Locale.american_english:  # asked once for each locale
            return
        if context.location is TranslationContextLocation.parameter_name:
            self.names.append((string, context.data))
        else:
            self.texts.append(string)
        if context.location is TranslationContextLocation.choice_name:
            self.values += len(str(context.data.value))

    def size(self, among: Sequence[Language]) -> int:
        """As Discord counts: of each field, the longest translation."""
        fields = (*(words for words, _ in self.names), *self.texts)
        return self.values + sum(max(len(translation(words, each)) for each in among) for words in fields)


async def collect(tree: app_commands.CommandTree[discord.Client]) -> list[CommandWords]:
    collected = []
    for command in tree.get_commands():
        collected.append(CommandWords(command.name))
        await command.get_translated_payload(tree, collected[-1])
    return collected


def faults(source: Source, command: CommandWords) -> Iterator[Defect]:
    language = source.language
    for words, option in command.names:
        name = translation(words, language)
        if not is_option_name(name):
            rule = f"1 to {LONGEST_NAME} lower-case letters, digits, - and _"
            yield from source.fault(_key(words), f'"{name}" is no name for an option: Discord allows {rule}')
        elif others := namesakes(option, language):
            yield from source.fault(_key(words), f'"{name}" is also the name of option-{others[0]}')
    for words in command.texts:
        if not 0 < (length := len(translation(words, language))) <= LONGEST_TEXT:
            problem = f"{length} characters, and Discord allows 1 to {LONGEST_TEXT} in a command"
            yield from source.fault(_key(words), problem)

    offered = languages.for_messages()
    total = command.size(offered)
    if total > LARGEST_COMMAND and language is max(offered, key=lambda each: command.size([each])):
        problem = f"/{command.name} has {total:,} characters, and Discord allows {LARGEST_COMMAND:,}"
        yield Defect(folders.folder(language) / "commands.ftl", 0, f"{problem}; this language has the most")


def _key(words: locale_str) -> str:
    return str(words.extras.get("key", ""))
