"""From a component's id to its handler. Each subject's cog lists its own routes."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from typing import TypeVar

from discord.ext import commands

from cogs.interactions.caller import Caller
from cogs.messages.buttons import ButtonAction
from game.refusal import Reason, RefusedError

Choice = TypeVar("Choice")
Reader = Callable[[str], object]


@dataclass(frozen=True, slots=True)
class Route:
    """Ids of the form `dni:<action>:<words>:<arguments>`. What a menu chose follows the arguments."""

    action: ButtonAction
    handler: Callable[..., Awaitable[object]]  # takes the caller, then each argument as its reader gives it
    readers: tuple[Reader, ...] = ()
    words: tuple[str, ...] = ()
    rest: bool = False  # any further arguments are passed on as text
    at_once: bool = False  # the handler chooses the first response, as a modal needs
    public: bool = False  # unless it is refused, its answer is always for the whole channel

    def fits(self, arguments: Sequence[str]) -> bool:
        spare = len(arguments) - len(self.words) - len(self.readers)
        return tuple(arguments[: len(self.words)]) == self.words and (spare >= 0 if self.rest else spare == 0)

    async def follow(self, caller: Caller, arguments: Sequence[str]) -> None:
        given = arguments[len(self.words) :]
        read = [reader(argument) for reader, argument in zip(self.readers, given, strict=False)]
        await self.handler(caller, *read, *given[len(read) :])


class Subject(commands.Cog):
    """A cog whose commands become subcommands of `/dni`."""

    routes: Sequence[Route] = ()


def find(routes: Sequence[Route], custom_id: str) -> tuple[Route, list[str]]:
    """An id that none of them fits gets a route that refuses it."""
    parts = custom_id.split(":")
    for route in routes:
        if parts[:2] == ["dni", route.action] and route.fits(parts[2:]):
            return route, parts[2:]
    return Route(ButtonAction.CANCEL, _refuse), []


async def _refuse(caller: Caller) -> None:
    raise RefusedError(Reason.UNKNOWN_BUTTON)


def one_of(kind: Callable[[str], Choice]) -> Callable[[str], Choice]:
    def read(argument: str) -> Choice:
        try:
            return kind(argument)
        except ValueError:
            raise RefusedError(Reason.UNKNOWN_BUTTON) from None

    return read
