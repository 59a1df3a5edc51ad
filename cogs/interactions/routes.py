"""The two decorators that make a cog's method a handler. Either way, it gets a `Caller` first."""

import functools
import inspect
from collections.abc import Awaitable, Callable, Coroutine, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar, get_args

from discord import app_commands
from discord.ext import commands

from bot.i18n.commands import phrase
from cogs.interactions.boundary import Apologiser, serve
from cogs.interactions.caller import Caller, Interaction
from cogs.messages.buttons import ButtonAction, read_argument

Method = TypeVar("Method", bound=Callable[..., Coroutine[Any, Any, None]])


def slash_command(
    method: Callable[..., Awaitable[None]], *, at_once: bool = False, **about: str
) -> app_commands.Command[Any, ..., None]:
    """A subcommand of `/dni`, described by the catalogues' `command-<name>` and `option-<option>`.

    `about` names other messages to describe some of the options. A command that opens a modal is `at_once`.
    """

    @functools.wraps(method)  # so that discord.py reads the options from the method's own parameters
    async def callback(cog: commands.Cog, interaction: Interaction, **options: object) -> None:
        await serve(interaction, lambda caller: method(cog, caller, **options), at_once=at_once)

    _self, _caller, *names = inspect.signature(method).parameters
    about = {name: f"option-{name}.about" for name in names} | about
    app_commands.rename(**{name: phrase(f"option-{name}") for name in names})(callback)
    app_commands.describe(**{name: phrase(key) for name, key in about.items()})(callback)
    return app_commands.command(description=phrase(f"command-{method.__name__}"))(callback)


def button(
    action: ButtonAction,
    *words: str,
    at_once: bool = False,
    public: bool = False,
    apologise: Apologiser | None = None,
) -> Callable[[Method], Method]:
    """Answers the buttons, menus and modals whose id is `dni:<action>:<words>:<arguments>`.

    The arguments, and then whatever a menu chose, fill the method's parameters as their annotations say.
    `at_once`: the method chooses the first response, as a modal needs.
    `public`: unless it is refused, the answer is always for the whole channel.
    `apologise`: makes the message for whatever stops the method, where the words alone won't do.
    """

    def decorate(method: Method) -> Method:
        vars(method).setdefault("buttons", []).append((("dni", action, *words), at_once, public, apologise))
        return method

    return decorate


@dataclass(frozen=True, slots=True)
class Route:
    prefix: tuple[str, ...]
    at_once: bool
    public: bool
    apologise: Apologiser | None
    method: Callable[..., Awaitable[None]]
    parameters: tuple[inspect.Parameter, ...]  # after the caller

    def fits(self, parts: Sequence[str]) -> bool:
        if tuple(parts[: len(self.prefix)]) != self.prefix:
            return False
        named = [each for each in self.parameters if each.kind is each.POSITIONAL_OR_KEYWORD]
        required, given = sum(each.default is each.empty for each in named), len(parts) - len(self.prefix)
        return required <= given and (given <= len(named) or len(named) < len(self.parameters))

    async def follow(self, caller: Caller, parts: Sequence[str]) -> None:
        arguments = []
        for place, text in enumerate(parts[len(self.prefix) :]):
            annotation = self.parameters[min(place, len(self.parameters) - 1)].annotation
            kind, *_ = get_args(annotation) or [annotation]  # `int | None` is read as `int`
            arguments.append(read_argument(kind, text))
        await self.method(caller, *arguments)


def routes_of(cogs: Iterable[commands.Cog]) -> list[Route]:
    """Those with more words come first, so that a word is never taken for an argument."""
    routes = []
    for cog in cogs:
        for name, member in vars(type(cog)).items():
            for prefix, at_once, public, apologise in getattr(member, "buttons", ()):
                _self, _caller, *parameters = inspect.signature(member).parameters.values()
                routes.append(
                    Route(prefix, at_once, public, apologise, getattr(cog, name), tuple(parameters))
                )
    return sorted(routes, key=lambda route: -len(route.prefix))
