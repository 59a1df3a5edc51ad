"""What finished games leave: replays, records and the leaderboard."""

from bot.runtime.limits import Limit
from cogs.interactions.caller import Caller
from cogs.interactions.guards import spend
from cogs.interactions.replies import deliver, publish
from cogs.messages.outgoing import OutgoingMessage, Upload
from cogs.messages.play import ending, leaderboard
from cogs.messages.wording import Wording
from data import archive, games, players
from data.stored import Game
from game.record import Record
from game.refusal import Reason, RefusedError

LEADERS = 10
MAX_REPLAY_BYTES = 8 * 1024 * 1024  # whatever the server allows, this keeps memory and waiting small


async def replay_last(caller: Caller) -> None:
    """The command shares the replay with the channel."""
    game = await caller.bot.database.read(games.last_won, caller.channel_id)
    if not game:
        raise RefusedError(Reason.NO_FINISHED_GAME)
    await publish(caller, await _replay(caller, game, Wording.of(game.table.options)))


async def replay(caller: Caller, game_id: int) -> None:
    """The button shows it to whoever clicks, so that four players don't post four."""
    game = await _ended(caller, game_id)
    await deliver(caller, await _replay(caller, game, Wording(caller.language, game.table.options.cards)))


async def record(caller: Caller, game_id: int) -> None:
    spend(caller, Limit.READ)
    game = await _ended(caller, game_id)
    file = ending.record_file(Wording(caller.language, game.table.options.cards), await _record(caller, game))
    await deliver(caller, OutgoingMessage(caller.say("alt-record"), files=(file,)))


async def top(caller: Caller) -> None:
    spend(caller, Limit.READ)
    leaders = await caller.bot.database.scan(players.leaders, caller.guild_id, LEADERS)
    text = leaderboard.text(caller.language, leaders)
    await (publish(caller, OutgoingMessage(text)) if leaders else caller.tell(text))


async def _replay(caller: Caller, game: Game, wording: Wording) -> OutgoingMessage:
    spend(caller, Limit.REPLAY)
    played = await _record(caller, game)
    limit = min(caller.interaction.filesize_limit, MAX_REPLAY_BYTES)
    animation = await caller.bot.renderer.replay(played, wording.cards, limit)
    winner = game.table.require_match().winner
    alt_text = wording.say("alt-replay", turns=len(played.turns))
    if winner:
        alt_text += f" {wording.say('alt-winner', pawn=wording.say(f'colour-{winner}.pawn').lower())}"
    seats = " · ".join(wording.who(seat) for seat in game.table.seats)
    file = Upload(f"replay-{game.id}.gif", animation, alt_text)
    return OutgoingMessage(wording.say("replay", game=str(game.id), seats=seats), files=(file,))


async def _ended(caller: Caller, game_id: int) -> Game:
    game = await caller.bot.database.read(games.by_id, game_id)
    if not game or game.channel_id != caller.channel_id or game.table.phase.live:
        raise RefusedError(Reason.NO_FINISHED_GAME)
    return game


async def _record(caller: Caller, game: Game) -> Record:
    if found := await caller.bot.database.scan(archive.record, game.id):
        return found
    raise RefusedError(Reason.NO_FINISHED_GAME)
