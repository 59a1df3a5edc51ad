"""The simulated server: its people, its channels and its time."""

import asyncio
import sys
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Any

import discord
import simcord

from bot.discord_api.registration import Payload
from bot.i18n import languages
from bot.runtime.exits import StopRequest
from game.language import Language

NAME = "Dni Tygodnia"
PLAYERS = 6
DIRECT = "dm"  # in place of a channel's id: each player's own conversation with the bot
MESSAGES_SHOWN = 120
TICK_SECONDS = 0.2
# After the computer has slept, the game goes on from where it was.
LONGEST_STEP_SECONDS = 5
MOVES = ("dni:roll:", "dni:answer:", "dni:pick:", "dni:option:")

Control = discord.Button | discord.SelectMenu | discord.TextInput


class MistakeError(Exception):
    """Something that a Discord client would not let its user do. The text is for that user."""


@dataclass
class Persona:
    member: simcord.MemberActor
    name: str
    roles: Sequence[simcord.RoleHandle]  # only a moderator has any
    locale: str = discord.Locale.american_english.value
    replies: frozenset[int] = frozenset()  # the private messages that answered their last action
    moves_then: frozenset[str] = frozenset()  # those on offer after that action
    modal: simcord.InteractionResult | None = None
    dismissed: set[int] = field(default_factory=set)


@dataclass(frozen=True)
class Viewer:
    """The player that a page shows, and the channel that they are looking at."""

    player: Persona
    channel: simcord.ChannelHandle
    shown: int  # how many of the latest messages

    @property
    def actor(self) -> simcord.MemberActor | simcord.UserHandle:
        return self.player.member if self.channel.guild else self.player.member.user

    def _here(self, method: str) -> Callable[..., Any]:
        """simcord's members are told in which channel to act, and its users act in their DM."""
        return partial(getattr(self.actor, method), *([self.channel] if self.channel.guild else []))

    def messages(self) -> list[discord.Message]:
        visible = self.channel.history(viewer=self.actor)
        return [message for message in visible if message.id not in self.player.dismissed][-self.shown :]

    def command_names(self) -> tuple[str, ...]:
        return tuple(self._here("available_commands")())

    async def run(self, command: str, options: dict[str, Any]) -> simcord.InteractionResult:
        result: simcord.InteractionResult = await self._here("slash")(command, **options)
        return result

    async def suggestions(
        self, command: str, option: str, typed: str, others: dict[str, Any]
    ) -> dict[str, Any]:
        """What the bot offers for an option as it is typed: each value, by its label."""
        offered = await self._here("autocomplete")(command, option, typed, **others)
        return {each["name"]: each["value"] for each in offered}

    async def say(self, text: str) -> None:
        if isinstance(self.actor, simcord.MemberActor):
            await self.actor.send(self.channel, text)
        else:
            await self.actor.send_dm(text)


class Simulation:
    def __init__(self, env: simcord.Env, commands: Sequence[Payload]) -> None:
        self.env = env
        # simcord refuses a click while time is moving; here the click waits.
        self.one_at_a_time = asyncio.Lock()
        self.actions = 0
        self.commands = commands  # as they were registered, with their translations
        self.files: dict[str, bytes] = {}  # every attachment that a page has shown, by its address
        self.guild = env.create_guild(NAME)
        self.channel = self.guild.create_text_channel("dni-tygodnia")
        powers = discord.Permissions(manage_guild=True, manage_messages=True)
        moderators = self.guild.create_role("Moderators", permissions=powers)
        self.players = [self._add_player("Player 1", moderators)]
        self.players += [self._add_player(f"Player {number}") for number in range(2, PLAYERS + 1)]
        # simcord's clients are all American, with no public way to change that, so it is pinned exactly.
        env.backend.subscribers.insert(0, self._localise)

    def _localise(self, event: str, payload: Any) -> None:
        if event == "INTERACTION_CREATE":
            user_id = int(payload.get("member", payload)["user"]["id"])
            payload["locale"] = next(each.locale for each in self.players if each.member.id == user_id)

    def _add_player(self, name: str, *roles: simcord.RoleHandle) -> Persona:
        return Persona(self.guild.add_member(self.env.create_user(name), roles=roles), name, roles)

    def rename(self, player: Persona, name: str) -> None:
        player.name = name
        self.guild.add_member(player.member.user, roles=player.roles, nick=name)

    @property
    def revision(self) -> int:
        """Grows whenever a page may have something new to show."""
        return self.actions + len(self.env.http_requests)

    @property
    def now(self) -> float:
        return self.env.now().timestamp()

    @property
    def channels(self) -> list[simcord.ChannelHandle]:
        return [self.channel, *self.channel.threads]

    def names(self) -> dict[int, str]:
        """Of all that can be mentioned."""
        return (
            {player.member.id: player.name for player in self.players}
            | {role.id: name for name, role in self.guild.roles.items()}
            | {channel.id: channel.name or "" for channel in self.channels}
            | {self.env.bot.user.id if self.env.bot.user else 0: NAME}
        )

    def viewer(self, player_id: str, channel_id: str, whole_history: bool = False) -> Viewer:
        """A page that names nobody, or a thread that has gone, gets the first player or the main channel."""
        player = next((each for each in self.players if str(each.member.id) == player_id), self.players[0])
        shown = sys.maxsize if whole_history else MESSAGES_SHOWN
        if channel_id == DIRECT:
            return Viewer(player, player.member.user.dm_channel, shown)
        channel = next((each for each in self.channels if str(each.id) == channel_id), self.channel)
        return Viewer(player, channel, shown)

    async def keep_time(self, stop: StopRequest) -> None:
        """Move the simulated clock at real speed, until the demo ends."""
        before = time.monotonic()
        while not stop.made:
            await asyncio.sleep(TICK_SECONDS)
            async with self.one_at_a_time:
                now = time.monotonic()
                await self.env.advance_time(min(now - before, LONGEST_STEP_SECONDS))
                before = now


def controls(message: discord.Message) -> list[list[Control]]:
    return [row.children for row in message.components if isinstance(row, discord.ActionRow)]


def moves_in(messages: Sequence[discord.Message]) -> frozenset[str]:
    """The ids of the buttons that play a move. They change with every move."""
    ids = (each.custom_id or "" for message in messages for row in controls(message) for each in row)
    return frozenset(each for each in ids if each.startswith(MOVES))


def client_languages() -> dict[str, str]:
    """One of Discord's locales for each language that the bot has, and that language's own name."""
    first: dict[Language, str] = {}
    for locale in discord.Locale:
        first.setdefault(languages.of_client(locale), locale.value)
    return {first[each]: languages.own_name(each) for each in languages.for_messages() if each in first}
