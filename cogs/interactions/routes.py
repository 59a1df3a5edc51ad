"""The one way in: a command or a click reaches its handler with a `Caller`, and any failure is explained."""

import asyncio
import functools
import inspect
import logging
import re
from collections.abc import Awaitable, Callable, Coroutine, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import takewhile
from typing import Any, TypeVar, get_args

import discord
from discord import app_commands
from discord.ext import commands

from bot.i18n.commands import phrase
from bot.runtime import metrics
from bot.runtime.admission import CROWD
from bot.tables.service import ChannelBusyError
from cogs.interactions import threads
from cogs.interactions.caller import Caller, Interaction, UnacknowledgedError
from cogs.messages.buttons import ButtonAction, read_argument
from cogs.messages.outgoing import OutgoingMessage
from cogs.messages.wording import colour_name
from data.errors import StorageError, UnreadableGameError
from game.board import Colour
from game.refusal import Reason, RefusedError

log = logging.getLogger(__name__)

Method = TypeVar("Method", bound=Callable[..., Coroutine[Any, Any, None]])
Handler = Callable[[Caller], Awaitable[object]]
Apologiser = Callable[[Caller, str], OutgoingMessage]

CHOOSING_SECONDS = 1  # of the 3 that Discord allows
MAX_WAITING = 25  # one person's interactions in one channel; more than that are repeats
# After these a private prompt keeps its buttons, so that it can be tried again.
_PASSING = (Reason.RESTARTING, Reason.BUSY, Reason.TOO_OFTEN)
_BETWEEN_PARTS = re.compile(r"(?<!:list):")  # a topic such as `list:17` is one argument
_waiting: dict[int, dict[Caller, asyncio.Task[object] | None]] = {}  # by person, oldest first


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
    `public`: its answer is always a table message, so a burst can acknowledge the click without asking it.
    `apologise`: makes the message for whatever stops the method, where the words alone won't do.
    """

    def decorate(method: Method) -> Method:
        _self, _caller, *parameters = inspect.signature(method).parameters.values()
        route = _Route(("dni", action, *words), method, parameters, at_once, public, apologise)
        vars(method).setdefault("routes", []).append(route)
        return method

    return decorate


@dataclass(frozen=True, slots=True)
class _Route:
    prefix: tuple[str, ...]
    method: Callable[..., Awaitable[None]]
    parameters: Sequence[inspect.Parameter]  # after the caller
    at_once: bool
    public: bool
    apologise: Apologiser | None

    def fits(self, parts: Sequence[str]) -> bool:
        if tuple(parts[: len(self.prefix)]) != self.prefix:
            return False
        named = [each for each in self.parameters if each.kind is each.POSITIONAL_OR_KEYWORD]
        required, given = sum(each.default is each.empty for each in named), len(parts) - len(self.prefix)
        return required <= given and (given <= len(named) or len(named) < len(self.parameters))

    async def follow(self, cog: commands.Cog, parts: Sequence[str], caller: Caller) -> None:
        arguments = []
        for place, text in enumerate(parts[len(self.prefix) :]):
            annotation = self.parameters[min(place, len(self.parameters) - 1)].annotation
            kind, *_ = get_args(annotation) or [annotation]  # `int | None` is read as `int`
            arguments.append(read_argument(kind, text))
        await self.method(cog, caller, *arguments)


class Clicks(commands.Cog):
    """One listener rather than views: a button works after a restart, and an unknown one is answered."""

    def __init__(self, cogs: Sequence[commands.Cog]) -> None:
        members = [(cog, member) for cog in (self, *cogs) for member in vars(type(cog)).values()]
        self._routes = [(cog, route) for cog, member in members for route in getattr(member, "routes", ())]
        # Those with more words come first, so that a word is never taken for an argument.
        self._routes.sort(key=lambda each: -len(each[1].prefix))

    @commands.Cog.listener()
    async def on_interaction(self, interaction: Interaction) -> None:
        if interaction.type not in (discord.InteractionType.component, discord.InteractionType.modal_submit):
            return
        data: dict[str, Any] = dict(interaction.data or {})
        parts = _BETWEEN_PARTS.split(":".join([data["custom_id"], *data.get("values", ())]))
        if parts[2:3] == [""]:  # the id has no arguments
            del parts[2]
        for cog, route in self._routes:
            if route.fits(parts):
                handler = functools.partial(route.follow, cog, parts)
                await serve(interaction, handler, route.at_once, route.public, route.apologise)
                return
        log.info("channel %s: no handler fits %r", interaction.channel_id, parts[:2])
        await serve(interaction, lambda caller: caller.tell(caller.say("refused-unknown-button")))

    @button(ButtonAction.CANCEL)
    async def cancel(self, caller: Caller, *_: str) -> None:
        await caller.tell(caller.say("cancelled"))


async def serve(
    interaction: Interaction,
    handler: Handler,
    at_once: bool = False,
    public: bool = False,
    apologise: Apologiser | None = None,
) -> None:
    """`at_once`: the handler chooses the first response, as a modal needs.

    So does the handler of any click on a public message, since its answer may be public or private.
    In a burst there is no time for that, and the answer is taken to be private unless `public`.
    """
    caller = Caller(interaction)
    admission = caller.bot.admission
    turned_away = Reason.RESTARTING if admission.closing else Reason.BUSY if admission.full else None
    with admission.working():
        try:
            in_public = caller.clicked is not None and not caller.clicked_in_private
            if at_once or (in_public and admission.unacknowledged < CROWD):
                caller.acknowledge_within(CHOOSING_SECONDS)
            else:
                await caller.require_acknowledged(thinking=in_public and not public)
            if apology := await _attempt(caller, handler, turned_away):
                await caller.tell(apologise(caller, apology) if apologise else apology)
            await caller.finish()
        except UnacknowledgedError:
            log.warning("%s: an interaction could not be acknowledged, so nothing was played", caller)


async def after_their_others(caller: Caller, seconds: float) -> None:
    """Wait for what the same person asked for before this, in any channel."""
    theirs = filter(None, _waiting[caller.user].values())
    if earlier := list(takewhile(lambda task: task is not asyncio.current_task(), theirs)):
        await asyncio.wait(earlier, timeout=seconds)


async def _attempt(caller: Caller, handler: Handler, turned_away: Reason | None) -> str | None:
    """The words for whatever stopped the handler."""
    try:
        if turned_away:
            raise RefusedError(turned_away)
        caller.bot.clock.notice_jumps()
        with _queued(caller):
            await _learn_names(caller)
            await handler(caller)
    except UnacknowledgedError:
        raise
    except RefusedError as refusal:
        if refusal.reason is Reason.NO_GAME and (pointer := await threads.point_to_games(caller)):
            return pointer
        if refusal.reason in _PASSING:
            caller.keep_clicked()
        details = dict(refusal.details)
        if "colour" in details:
            details["colour"] = colour_name(caller.language, Colour(str(details["colour"])))
        return caller.say(f"refused-{refusal.reason}", **details)
    except ChannelBusyError:
        log.warning("%s: turned away, because an earlier change is still waiting", caller)
        caller.keep_clicked()
        return caller.say("sorry-waiting")
    except UnreadableGameError as error:
        metrics.ERRORS.labels("unreadable").inc()
        log.error("%s: %s", caller, error)
        return caller.say("sorry-unreadable")
    except StorageError as error:
        metrics.ERRORS.labels("storage").inc()
        log.error("%s: the database refused: %s", _where(caller, error), error)
        caller.keep_clicked()
        return caller.say("sorry-storage")
    except Exception as error:
        metrics.ERRORS.labels("bug").inc()
        log.exception("%s: a handler failed", _where(caller, error))
        return caller.say("sorry-bug")
    return None


async def _learn_names(caller: Caller) -> None:
    """The caller's, and that of anyone whom a command's options name."""
    options = () if caller.clicked else (value for _, value in caller.interaction.namespace)
    for person in (caller.interaction.user, *options):
        if isinstance(person, discord.User | discord.Member):
            await caller.bot.names.seen(caller.guild_id, person.id, person.display_name)


def _where(caller: Caller, error: Exception) -> str:
    """The game and channel, which the service notes on an error once it has loaded a game."""
    return ", ".join(getattr(error, "__notes__", [str(caller)]))


@contextmanager
def _queued(caller: Caller) -> Iterator[None]:
    theirs = _waiting.setdefault(caller.user, {})
    if sum(each.channel_id == caller.channel_id for each in theirs) >= MAX_WAITING:
        raise RefusedError(Reason.BUSY)
    theirs[caller] = asyncio.current_task()
    try:
        yield
    finally:
        del theirs[caller]
        if not theirs:
            del _waiting[caller.user]
