"""All the checks together, for every folder."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import discord

from bot.cli.languages import course, messages, slash_commands
from bot.cli.languages.slash_commands import CommandWords
from bot.cli.languages.source import Defect, Source, read
from bot.i18n import folders, languages
from bot.i18n.catalogue import FALLBACK
from bot.i18n.labels import label_faults
from game.language import Language


@dataclass(frozen=True, slots=True)
class Report:
    folder: Path
    language: Language | None  # None if the folder can't be used at all
    faults: list[Defect]
    missing: dict[str, str]  # each message that English stands in for, and the name of its file
    total: int  # messages in English


def reports(commands: Sequence[CommandWords]) -> list[Report]:
    english = read(FALLBACK)
    found = [report(language, english, commands) for language in folders.declared()]
    for folder in folders.every_folder():
        try:
            folders.read_declaration(folder)
        except folders.FileError as error:
            faults = [Defect(folder / folders.DECLARATION, 0, problem) for problem in error.args]
            found.append(Report(folder, None, faults, {}, 0))
    return found


def report(language: Language, english: Source, commands: Sequence[CommandWords]) -> Report:
    source = english if language is english.language else read(language)
    faults = {
        *source.faults,
        *_declaration_faults(language),
        *messages.faults(source, english),
        *(fault for command in commands for fault in slash_commands.faults(source, command)),
        *(fault for key, problem in label_faults(language) for fault in source.fault(key, problem)),
        *(Defect(file, 0, problem) for file, problem in course.faults(language)),
    }
    missing = {key: english.texts[key].file.name for key in english.messages if key not in source.texts}
    return Report(folders.folder(language), language, sorted(faults), missing, len(english.messages))


def _declaration_faults(language: Language) -> Iterator[Defect]:
    file = folders.folder(language) / folders.DECLARATION
    if language not in languages.for_messages():
        yield Defect(file, 0, f"Discord's lists have room for only {languages.MOST_OFFERED} languages")
        return
    for locale in folders.declared()[language].locales:
        if (other := languages.of_client(discord.Locale(locale))) is not language:
            yield Defect(file, 0, f"the locale {locale} is already served by {other}")
