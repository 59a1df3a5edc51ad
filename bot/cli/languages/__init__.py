"""`dni languages`: how complete each language is, and every fault with its file."""

import asyncio
import logging
from pathlib import Path

import discord
from discord.ext import commands

from bot.cli.languages import slash_commands
from bot.cli.languages.report import Report, reports
from bot.cli.languages.source import Defect
from bot.i18n import folders, languages
from bot.i18n.catalogue import FALLBACK, CatalogueError
from bot.runtime.exits import CommandError


def main(missing: bool = False) -> None:
    logging.disable(logging.WARNING)  # what loading warns of is among the faults
    try:
        found = reports(asyncio.run(command_words()))
    except (CatalogueError, commands.ExtensionError) as error:
        # The commands are made from the English words. What else can be checked shows what is wrong there.
        _show(reports([]), missing)
        raise CommandError(f"The commands cannot be built: {error.__cause__ or error}") from error
    finally:
        logging.disable(logging.NOTSET)
    _show(found, missing)
    if count := sum(len(report.faults) for report in found):
        raise CommandError("1 fault." if count == 1 else f"{count:,} faults.")
    print("No faults.")


async def command_words() -> list[slash_commands.CommandWords]:
    async with commands.Bot(command_prefix=(), help_command=None, intents=discord.Intents.none()) as bot:
        await bot.load_extension("cogs.commands")
        return await slash_commands.collect(bot.tree)


def _show(found: list[Report], missing: bool) -> None:
    for report in found:
        print(_summary(report))
    for report in found:
        for key, file in report.missing.items() if missing else ():
            print(f"{_short(report.folder / file)}: {key} is not translated")
        for fault in report.faults:
            print(f"{_place(fault)}: {fault.problem}")


def _summary(report: Report) -> str:
    if not report.language:
        return f"{report.folder.name:<6}not offered"
    done = report.total - len(report.missing)
    name = languages.name(report.language, FALLBACK)
    share = f"{done * 100 // max(report.total, 1):>4}%  {done} of {report.total} messages"
    return f"{report.language:<6}{name:<14}{share}; {_use(report)}"


def _use(report: Report) -> str:
    if report.language in languages.for_cards():
        return "offered for messages and cards"
    if report.language not in languages.for_messages():
        return "not offered"
    lacking = {report.missing[key] for key in languages.PRINTED_KEYS if key in report.missing}
    if not (report.folder / folders.COURSE).is_file():
        lacking.add(folders.COURSE)
    return f"offered for messages only (to do: {', '.join(sorted(lacking))})"


def _place(fault: Defect) -> str:
    return f"{_short(fault.file)}:{fault.line}" if fault.line else str(_short(fault.file))


def _short(path: Path) -> Path:
    return path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path
