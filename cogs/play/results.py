"""Commands that change nothing: rules, replays, records and statistics."""

from contextlib import suppress

from bot.runtime.limits import Limit
from cogs.interactions.caller import Caller
from cogs.interactions.replies import deliver, publish, spend
from cogs.messages.learn import rules as rules_message
from cogs.messages.learn import statistics
from cogs.messages.outgoing import OutgoingMessage, Upload
from cogs.messages.play import ending
from cogs.messages.wording import Wording
from data import archive, games, guilds, learners, players
from data.errors import UnreadableGameError
from data.stored import Game
from game.options import Options
from game.record import Record
from game.refusal import Reason, RefusedError

LEADERS = 10
MISSES = 5
MAX_REPLAY_BYTES = 8 * 1024 * 1024  # whatever the server allows, this keeps memory and waiting small


async def rules(caller: Caller) -> None:
    """The rules of the game being played here, or else of the server's default."""
    spend(caller, Limit.READ)
    defaults = await caller.bot.database.read(guilds.settings, caller.guild_id)
    options = Options(defaults.mode, defaults.finish, cards=defaults.cards)
    with suppress(UnreadableGameError):
        if game := await caller.bot.database.read(games.in_channel, caller.channel_id):
            options = game.table.options
    example = await caller.bot.renderer.example(caller.language, options.cards)
    await deliver(caller, rules_message.message(Wording(caller.language, options.cards), options, example))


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


async def stats(caller: Caller, user: int) -> None:
    spend(caller, Limit.READ)
    database = caller.bot.database
    player = await database.scan(players.find, caller.guild_id, user)
    progress = await database.scan(learners.progress, caller.guild_id, user)
    misses = await database.scan(learners.most_missed, caller.guild_id, user, MISSES)
    await caller.tell(statistics.personal(caller.language, user, player, progress, misses))


async def top(caller: Caller) -> None:
    spend(caller, Limit.READ)
    leaders = await caller.bot.database.scan(players.leaders, caller.guild_id, LEADERS)
    text = statistics.leaderboard(caller.language, leaders)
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
