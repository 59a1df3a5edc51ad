"""What moderators may do to the tables of their server."""

import asyncio

from bot.runtime.limits import Limit
from cogs.interactions.caller import Caller
from cogs.interactions.guards import is_moderator, require_moderator, require_server, spend
from cogs.interactions.replies import ask, publish
from cogs.messages import moderate
from cogs.messages.outgoing import OutgoingMessage
from cogs.messages.wording import Wording, mention
from cogs.play import acting
from data.errors import UnreadableGameError
from data.queries import games
from data.queries.games import LiveGame
from game.refusal import Reason, RefusedError
from game.tables import lobby, play, seating
from game.tables.table import Event


async def ask_to_reset(caller: Caller) -> None:
    await require_moderator(caller)
    try:
        game = await caller.bot.database.read(games.in_channel, caller.channel_id)
    except UnreadableGameError as error:
        await ask(caller, "reset", error.game_id)
        return
    if not game:
        raise RefusedError(Reason.NO_GAME)
    await ask(caller, "reset" if game.table.match else "close", game.id)


async def reset(caller: Caller, game_id: int) -> None:
    await require_moderator(caller)
    if not await acting.reset(caller, game_id):
        await publish(caller, OutgoingMessage(caller.say("news-reset", by=mention(caller.user))))


async def close_lobby(caller: Caller, game_id: int) -> None:
    """Closing a lobby is all that was agreed to, so ask again if its game has begun since."""
    await require_moderator(caller)
    try:
        await acting.stop(
            caller, lambda table, _: lobby.require_lobby(table).stopped(Event.RESET, caller.user), game_id
        )
    except RefusedError as refusal:
        if refusal.reason is not Reason.ALREADY_BEGUN:
            raise
        await ask(caller, "reset", game_id)


async def ask_to_finish(caller: Caller) -> None:
    game = await caller.bot.database.read(games.in_channel, caller.channel_id)
    if not game:
        raise RefusedError(Reason.NO_GAME)
    play.require_finisher(game.table, caller.user, await is_moderator(caller))
    await ask(caller, "finish", game.id)


async def finish(caller: Caller, game_id: int) -> None:
    moderator = await is_moderator(caller)
    await acting.stop(caller, lambda table, _: play.finish(table, caller.user, moderator), game_id)


async def kick(caller: Caller, target: int) -> None:
    moderator = await is_moderator(caller)
    await acting.act(
        caller, lambda table, now: seating.kick(table, target, caller.user, moderator, now), None
    )


async def list_games(caller: Caller, host: int | None, first: int = 0) -> None:
    spend(caller, Limit.READ)
    live = [game for game in await _live(caller) if not host or host == game.host]
    if not live:
        await caller.tell(
            caller.say("games-none-hosted", user=str(host)) if host else caller.say("games-none")
        )
        return
    channels = caller.bot.link.channel_names(game.channel_id for game in live)
    names = await caller.bot.names.of(caller.guild_id, {game.host for game in live if game.host})
    wording = Wording(caller.language, caller.language)
    await caller.tell(moderate.games_page(wording, live, channels, names, host, first))


async def ask_to_reset_there(caller: Caller, game_id: int, channel_id: int) -> None:
    await require_moderator(caller)
    await ask(caller, "reset-there", game_id, channel=channel_id)


async def ask_to_reset_hosted(caller: Caller, host: int) -> None:
    await require_moderator(caller)
    await ask(caller, "reset-hosted", user=host)


async def reset_there(caller: Caller, game_id: int, _channel_id: int) -> None:
    if not (chosen := [game for game in await _live(caller) if game.id == game_id]):
        raise RefusedError(Reason.OLD_GAME)
    await _reset_all(caller, chosen)


async def reset_hosted(caller: Caller, host: int) -> None:
    await _reset_all(caller, [game for game in await _live(caller) if game.host == host])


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
