"""What moderators and server managers may do, and the list of games."""

import asyncio
from typing import Any

import discord
from discord import app_commands
from discord.ext import commands

from bot.runtime.limits import Limit
from cogs.interactions import acting
from cogs.interactions.caller import Caller
from cogs.interactions.guards import is_moderator, require_manager, require_moderator, require_server, spend
from cogs.interactions.options import (
    AUTOMATIC,
    CardsOption,
    DefaultLanguageOption,
    FinishOption,
    LayoutOption,
    ModeOption,
    PaceOption,
    Seconds,
)
from cogs.interactions.replies import ask, publish
from cogs.interactions.routes import button, slash_command
from cogs.messages import moderate
from cogs.messages.buttons import ButtonAction
from cogs.messages.outgoing import OutgoingMessage
from cogs.messages.wording import Wording, mention
from data.errors import UnreadableGameError
from data.queries import games, guilds, players
from data.queries.games import LiveGame
from game.language import Language
from game.match import Mode
from game.refusal import Reason, RefusedError
from game.tables import lobby, play, seating
from game.tables.options import NO_CLOCK, require_valid_clock

MOST_GAMES = 1000


class Moderate(commands.Cog):
    @slash_command
    async def kick(self, caller: Caller, player: discord.User) -> None:
        moderator = await is_moderator(caller)
        await acting.act(
            caller, lambda table, now: seating.kick(table, player.id, caller.user, moderator, now), None
        )

    @slash_command
    async def reset(self, caller: Caller) -> None:
        await require_moderator(caller)
        try:
            game = await caller.bot.database.read(games.in_channel, caller.channel_id)
        except UnreadableGameError as error:
            await ask(caller, "reset", error.game_id)
            return
        if not game:
            raise RefusedError(Reason.NO_GAME)
        await ask(caller, "reset" if game.table.match else "close", game.id)

    @button(ButtonAction.CONFIRM, "reset")
    async def reset_confirmed(self, caller: Caller, game_id: int) -> None:
        await require_moderator(caller)
        if not await acting.reset(caller, game_id):
            await publish(caller, OutgoingMessage(caller.say("news-reset", by=mention(caller.user))))

    @button(ButtonAction.CONFIRM, "close")
    async def close_lobby(self, caller: Caller, game_id: int) -> None:
        """Closing a lobby is all that was agreed to, so ask again if its game has begun since."""
        moderator = await is_moderator(caller)
        try:
            await acting.stop(caller, lambda table, _: lobby.close(table, caller.user, moderator), game_id)
        except RefusedError as refusal:
            if refusal.reason is not Reason.ALREADY_BEGUN or not moderator:
                raise
            await ask(caller, "reset", game_id)

    @slash_command
    async def finish(self, caller: Caller) -> None:
        game = await caller.bot.database.read(games.in_channel, caller.channel_id)
        if not game:
            raise RefusedError(Reason.NO_GAME)
        play.finish(game.table, caller.user, await is_moderator(caller))  # a refusal comes first
        await ask(caller, "finish", game.id)

    @button(ButtonAction.CONFIRM, "finish")
    async def finish_confirmed(self, caller: Caller, game_id: int) -> None:
        moderator = await is_moderator(caller)
        await acting.stop(caller, lambda table, _: play.finish(table, caller.user, moderator), game_id)

    @slash_command
    async def games(self, caller: Caller, player: discord.User | None = None) -> None:
        await self.list_games(caller, player.id if player else None)

    @button(ButtonAction.GAMES, "page")
    async def list_games(self, caller: Caller, host: int | None, first: int = 0) -> None:
        """A moderator gets the server's games, and anyone else their own: in a DM, those of every server."""
        spend(caller, Limit.READ)
        database, wording = caller.bot.database, Wording(caller.language, caller.language)
        if caller.in_dm or (host in (None, 0, caller.user) and not await is_moderator(caller)):
            own = await database.scan(games.live_with, caller.user, None if caller.in_dm else caller.guild_id)
            await caller.tell(moderate.own_games(wording, own, caller.user, first))
            return
        live = [game for game in await _live(caller) if not host or host == game.host]
        cached = (caller.bot.get_channel(game.channel_id) for game in live)
        channels = {each.id: name for each in cached if each and (name := getattr(each, "name", None))}
        names = await caller.bot.names.of(caller.guild_id, {game.host for game in live if game.host})
        await caller.tell(moderate.servers_games(wording, live, caller.user, channels, names, host, first))

    @button(ButtonAction.GAMES, "one")
    async def ask_to_reset_there(self, caller: Caller, game_id: int, channel_id: int) -> None:
        await require_moderator(caller)
        await ask(caller, "reset-there", game_id, channel=channel_id)

    @button(ButtonAction.CONFIRM, "reset-there")
    async def reset_there(self, caller: Caller, game_id: int, _channel_id: int) -> None:
        if not (chosen := [game for game in await _live(caller) if game.id == game_id]):
            raise RefusedError(Reason.OLD_GAME)
        await _reset_all(caller, chosen)

    @button(ButtonAction.GAMES, "hosted")
    async def ask_to_reset_hosted(self, caller: Caller, host: int) -> None:
        await require_moderator(caller)
        await ask(caller, "reset-hosted", user=host)

    @button(ButtonAction.CONFIRM, "reset-hosted")
    async def reset_hosted(self, caller: Caller, host: int) -> None:
        await _reset_all(caller, [game for game in await _live(caller) if game.host == host])

    @slash_command
    async def unrank(self, caller: Caller, player: discord.User | None = None) -> None:
        require_manager(caller)
        if player is None:
            ranked = bool(await caller.bot.database.scan(players.leaders, caller.guild_id, 1))
        else:
            found = await caller.bot.database.scan(players.find, caller.guild_id, player.id)
            ranked = found is not None and found.rating is not None
        if not ranked:
            raise RefusedError(Reason.NOT_RANKED)
        await (ask(caller, "unrank-all") if player is None else ask(caller, "unrank", user=player.id))

    @button(ButtonAction.CONFIRM, "unrank")
    @button(ButtonAction.CONFIRM, "unrank-all")
    async def unrank_confirmed(self, caller: Caller, user: int | None = None) -> None:
        require_manager(caller)
        await caller.bot.database.commit(players.unrank, caller.guild_id, user)
        await caller.tell(
            caller.say("unranked-all") if user is None else caller.say("unranked", user=str(user))
        )

    @slash_command
    async def settings(
        self,
        caller: Caller,
        turn_seconds: Seconds | None = None,
        language: DefaultLanguageOption | None = None,
        mode: ModeOption | None = None,
        moderator_role: discord.Role | None = None,
        finish: FinishOption | None = None,
        cards: CardsOption | None = None,
        notify: bool | None = None,
        clear_role: bool = False,
        layout: LayoutOption | None = None,
        tidy: bool | None = None,
        threads: bool | None = None,
        max_turn_seconds: Seconds | None = None,
        games_per_member: app_commands.Range[int, 0, MOST_GAMES] | None = None,
        pace: PaceOption | None = None,
        round_seconds: Seconds | None = None,
    ) -> None:
        require_manager(caller, Reason.NOT_MANAGER)
        if round_seconds is None and (mode or (await caller.settings()).mode) is Mode.PARTY:
            # A time given alone is meant for the server's own mode.
            turn_seconds, round_seconds = None, turn_seconds
        given = {
            "turn_seconds": turn_seconds,
            "round_seconds": round_seconds,
            "mode": mode,
            "finish": finish,
            "cards": cards,
            "notify": notify,
            "layout": layout,
            "tidy": tidy,
            "threads": threads,
            "max_turn_seconds": max_turn_seconds,
            "games_per_member": games_per_member,
            "pace": pace,
        }
        changes: dict[str, Any] = {name: value for name, value in given.items() if value is not None}
        if language:
            changes["language"] = None if language == AUTOMATIC else Language(language)
        if moderator_role or clear_role:
            changes["moderator_role"] = moderator_role.id if moderator_role else None
        for clock in ("turn_seconds", "round_seconds", "max_turn_seconds"):
            require_valid_clock(changes.get(clock, NO_CLOCK))
        if changes.get("moderator_role") == caller.guild_id:
            raise RefusedError(Reason.EVERYONE_ROLE)
        if changes:
            await caller.bot.database.commit(
                guilds.change_settings, caller.guild_id, changes, caller.bot.clock.now()
            )
        await caller.tell(moderate.summary(caller.language, await caller.settings(), changed=bool(changes)))


async def _live(caller: Caller) -> list[LiveGame]:
    """Only this server's, whatever game a button names."""
    require_server(caller)
    await require_moderator(caller)
    return await caller.bot.database.scan(games.live_in_server, caller.guild_id)


async def _reset_all(caller: Caller, chosen: list[LiveGame]) -> None:
    async def reset_one(game: LiveGame) -> bool:
        try:
            await acting.reset(caller, game.id, game.channel_id)
        except RefusedError:
            return False  # it ended meanwhile
        return True

    # Together, so that one stuck channel delays no other.
    ended = await asyncio.gather(*map(reset_one, chosen))
    await caller.tell(caller.say("games-were-reset", count=sum(ended)))
