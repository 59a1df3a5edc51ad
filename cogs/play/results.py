"""What finished games leave: replays, records, reports and the leaderboard."""

import asyncio

from bot.runtime.limits import Limit
from cogs.interactions.caller import Caller
from cogs.interactions.guards import may_share, require_server, spend
from cogs.interactions.replies import deliver, publish
from cogs.messages.learn import statistics
from cogs.messages.outgoing import OutgoingMessage, Upload
from cogs.messages.play import ending
from cogs.messages.play.alt_text import winner_is
from cogs.messages.play.report import scores, summaries
from cogs.messages.play.sides import narrator
from cogs.messages.wording import Wording
from data.queries import archive, games, players, reports
from data.stored import Game
from game.record import Record
from game.refusal import Reason, RefusedError

LEADERS = 10
MAX_REPLAY_BYTES = 8 * 1024 * 1024  # whatever the server allows, this keeps memory and waiting small


async def replay_last(caller: Caller) -> None:
    """The command shares the replay with the channel."""
    game_id = await caller.bot.database.scan(archive.last_finished, caller.guild_id, caller.channel_id)
    game = await _ended(caller, game_id or 0)
    animation = await _replay(caller, game, Wording.of(game.table.options))
    await (publish if may_share(caller, Limit.SHARE_REPLAY) else deliver)(caller, animation)


async def replay(caller: Caller, game_id: int) -> None:
    """The button shows it to whoever clicks, so that four players don't post four."""
    game = await _ended(caller, game_id)
    await deliver(caller, await _replay(caller, game, _wording(caller, game)))


async def record(caller: Caller, game_id: int) -> None:
    spend(caller, Limit.READ)
    game = await _ended(caller, game_id)
    await deliver(caller, ending.proof(_wording(caller, game), await _record(caller, game)))


async def report(caller: Caller, game_id: int) -> None:
    spend(caller, Limit.READ)
    game = await _ended(caller, game_id)
    if caller.user != game.table.host:
        raise RefusedError(Reason.NOT_YOUR_REPORT)
    tallies = await caller.bot.database.scan(reports.of_game, game_id)
    names = await caller.bot.names.of(caller.guild_id, scores.teams(game.table, tallies))
    wording, locale = _wording(caller, game), caller.interaction.locale.value
    await deliver(caller, await asyncio.to_thread(summaries.for_host, wording, game, tallies, names, locale))


async def own_results(caller: Caller, game_id: int) -> None:
    spend(caller, Limit.READ)
    game = await _ended(caller, game_id)
    tallies = await caller.bot.database.read(reports.of_person, caller.guild_id, caller.user, game_id)
    await caller.tell(summaries.for_member(_wording(caller, game), game, caller.user, tallies))


async def top(caller: Caller) -> None:
    require_server(caller)
    spend(caller, Limit.READ)
    leaders = await caller.bot.database.scan(players.leaders, caller.guild_id, LEADERS)
    text = statistics.leaderboard(caller.language, leaders)
    shared = leaders and may_share(caller, Limit.SHARE_TOP)
    await (publish(caller, OutgoingMessage(text)) if shared else caller.tell(text))


async def _replay(caller: Caller, game: Game, wording: Wording) -> OutgoingMessage:
    spend(caller, Limit.REPLAY)
    await caller.require_acknowledged()
    played = await _record(caller, game)
    limit = min(caller.interaction.filesize_limit, MAX_REPLAY_BYTES)
    animation = await caller.bot.renderer.replay(played, wording.cards, limit)
    winner = game.table.require_match().winner
    alt_text = wording.say("alt-replay", turns=len(played.turns))
    if winner:
        alt_text += f" {winner_is(wording, winner)}"
    seats = " · ".join(narrator(game.table, wording).side(seat.colour) for seat in game.table.seats)
    file = Upload(f"replay-{game.id}.gif", animation, alt_text)
    return OutgoingMessage(wording.say("replay", game=str(game.id), seats=seats), files=(file,))


def _wording(caller: Caller, game: Game) -> Wording:
    return Wording.of(game.table.options).read_in(caller.language)


async def _ended(caller: Caller, game_id: int) -> Game:
    game = await caller.bot.database.read(games.by_id, game_id)
    if not game or game.channel_id != caller.channel_id or game.table.phase.live:
        raise RefusedError(Reason.NO_FINISHED_GAME)
    return game


async def _record(caller: Caller, game: Game) -> Record:
    if found := await caller.bot.database.scan(archive.record, game.id):
        return found
    raise RefusedError(Reason.NO_FINISHED_GAME)
