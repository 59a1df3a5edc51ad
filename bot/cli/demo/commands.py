"""Slash commands as one player's client shows them, and what that player typed as a call of one."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from discord import AppCommandOptionType as Kind

from bot.cli.demo.simulation import MistakeError, Simulation, Viewer

_OPTION_NAME = re.compile(r"(?:^|\s)([\w'’-]+):\s*")


@dataclass(frozen=True)
class Choice:
    key: str  # what the page sends
    label: str
    value: object  # what simcord takes


@dataclass(frozen=True)
class Option:
    name: str
    label: str
    about: str
    required: bool
    choices: list[Choice]
    numeric: bool
    autocomplete: bool

    def value_of(self, typed: str) -> object:
        if self.choices:
            return _meant(typed, self.label, self.choices)
        if self.numeric and not re.fullmatch(r"-?[0-9]{1,15}", typed):
            raise MistakeError(f"{self.label} needs a whole number, not “{typed}”.")
        return int(typed) if self.numeric else typed


def _meant(typed: str, option: str, choices: Sequence[Choice]) -> object:
    """As in Discord, a part of a label will do: "German" for "German (Deutsch)"."""
    wanted = typed.removeprefix("@").casefold()
    exact = [each for each in choices if wanted in (each.key.casefold(), each.label.casefold())]
    found = exact[:1] or [each for each in choices if wanted in each.label.casefold()]
    if len(found) != 1:
        labels = ", ".join(each.label for each in found or choices)
        raise MistakeError(f"“{typed}” is not a choice for {option}. Choose from: {labels}.")
    return found[0].value


@dataclass(frozen=True)
class Command:
    name: str
    about: str
    options: list[Option]

    def option(self, typed: str) -> Option:
        for option in self.options:
            if typed.casefold() in (option.name, option.label):
                return option
        raise MistakeError(f"/{self.name} has no option “{typed}”.")


def offered(simulation: Simulation, viewer: Viewer) -> list[Command]:
    def localised(part: Mapping[str, Any], field: str) -> str:
        return str((part.get(f"{field}_localizations") or {}).get(viewer.player.locale, part[field]))

    def choices(option: Mapping[str, Any]) -> list[Choice]:
        match Kind(option["type"]):
            case Kind.boolean:
                return [Choice(str(value).lower(), str(value), value) for value in (True, False)]
            case Kind.user:
                return [Choice(str(each.member.id), each.name, each.member) for each in simulation.players]
            case Kind.role:
                return [Choice(str(role.id), name, role) for name, role in simulation.guild.roles.items()]
        listed = option.get("choices") or []
        return [Choice(str(each["value"]), localised(each, "name"), each["value"]) for each in listed]

    def option(part: Mapping[str, Any]) -> Option:
        return Option(
            part["name"],
            localised(part, "name"),
            localised(part, "description"),
            bool(part.get("required")),
            choices(part),
            numeric=part["type"] == Kind.integer.value,
            autocomplete=bool(part.get("autocomplete")),
        )

    available = viewer.command_names()
    return [
        Command(name, localised(command, "description"), [*map(option, command.get("options") or [])])
        for name, command in _leaves(simulation.commands)
        if name in available
    ]


def _leaves(
    commands: Sequence[Mapping[str, Any]], group: str = ""
) -> Iterator[tuple[str, Mapping[str, Any]]]:
    """What can be typed, by its full name."""
    for command in commands:
        name, options = f"{group} {command['name']}".lstrip(), command.get("options") or []
        if options and Kind(options[0]["type"]) in (Kind.subcommand, Kind.subcommand_group):
            yield from _leaves(options, name)
        else:
            yield name, command


def parse(commands: list[Command], line: str, filled: Mapping[str, str]) -> tuple[Command, dict[str, object]]:
    """`line` is like `/dni start mode:quiz`; `filled` holds the options that were chosen in the form."""
    head, *pairs = _OPTION_NAME.split(line.removeprefix("/"))
    name = " ".join(head.lower().split())
    command = next((each for each in commands if each.name == name), None)
    if not command:
        if meant := next((each for each in commands if name.startswith(f"{each.name} ")), None):
            raise MistakeError(
                f"Write the options of /{meant.name} as name:value, or choose them above the box."
            )
        raise MistakeError(f"There is no command /{name} here. Type / to see them all.")
    values = {}
    for option_name, typed in [*filled.items(), *zip(pairs[::2], pairs[1::2], strict=True)]:
        if typed.strip():
            option = command.option(option_name)
            values[option.name] = option.value_of(typed.strip())
    return command, values
