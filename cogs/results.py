"""What finished games leave: replays, records and the leaderboard."""

from functools import partial

from discord.ext import commands

from bot.i18n.labels import picture_labels
from bot.runtime.limits import Limit
from bot.tables.renderer import names_by_colour
from cogs.interactions.acting import ended_game, wording_for
from cogs.interactions.caller import Caller
from cogs.interactions.guards import may_share, require_server, spend
from cogs.interactions.replies import deliver, publish
from cogs.interactions.routes import button, slash_command
from cogs.messages.buttons import ButtonAction
from cogs.messages.learn import statistics
from cogs.messages.outgoing import OutgoingMessage, Upload
from cogs.messages.play import ending
from cogs.messages.play.sides import narrator
from cogs.messages.wording import Wording
from data.queries import archive, players
from data.stored import Game
from game.record import Record
from game.refusal import Reason, RefusedError

LEADERS = 10
MAX_REPLAY_BYTES = 8 * 1024 * 1024  # whatever the server allows, this keeps memory and waiting small


class Results(commands.Cog):
    @slash_command
    async def replay(self, caller: Caller) -> None:
        """The command shares the replay with the channel."""
        game_id = await caller.bot.database.scan(archive.last_finished, caller.guild_id, caller.channel_id)
        if game_id is None:
            raise RefusedError(Reason.NO_FINISHED_GAME)
        game = await ended_game(caller, game_id)
        spend(caller, Limit.REPLAY)
        wording = Wording.of(game.table.options)
        animation = await _replay(caller, game, wording)
        if may_share(caller, Limit.SHARE_REPLAY):
            await publish(caller, animation, nameless=partial(_replay, caller, game, wording, named=False))
        else:
            await deliver(caller, animation)

    @button(ButtonAction.REPLAY)
    async def replay_in_private(self, caller: Caller, game_id: int, *_version: str) -> None:
        """The button shows it to whoever clicks, so that four players don't post four."""
        if caller.tapped_twice:
            return
        game = await ended_game(caller, game_id)
        spend(caller, Limit.REPLAY)
        await deliver(caller, await _replay(caller, game, wording_for(caller, game)))

    @button(ButtonAction.RECORD)
    async def check_dice(self, caller: Caller, game_id: int) -> None:
        if caller.tapped_twice:
            return
        spend(caller, Limit.READ)
        game = await ended_game(caller, game_id)
        await deliver(caller, ending.proof(wording_for(caller, game), await _record(caller, game)))

    @slash_command
    async def top(self, caller: Caller) -> None:
        require_server(caller)
        spend(caller, Limit.READ)
        leaders = await caller.bot.database.scan(players.leaders, caller.guild_id, LEADERS)
        text = statistics.leaderboard(caller.language, leaders)
        shared = leaders and may_share(caller, Limit.SHARE_TOP)
        await (publish(caller, OutgoingMessage(text)) if shared else caller.tell(text))


async def _replay(caller: Caller, game: Game, wording: Wording, named: bool = True) -> OutgoingMessage:
    await caller.require_acknowledged()
    played = await _record(caller, game)
    limit = min(caller.interaction.filesize_limit, MAX_REPLAY_BYTES)
    names = await caller.bot.names.of(game.guild_id, game.table.people) if named else {}
    labels = picture_labels(wording.cards, wording.language)
    animation = await caller.bot.renderer.replay(played, labels, limit, names_by_colour(game.table, names))
    alt_text = wording.say("alt-replay", turns=len(played.turns))
    seats = " · ".join(narrator(game.table, wording).side(seat.colour) for seat in game.table.seats)
    file = Upload(f"replay-{game.id}.gif", animation, alt_text)
    return OutgoingMessage(wording.say("replay", game=str(game.id), seats=seats), files=(file,))


async def _record(caller: Caller, game: Game) -> Record:
    if found := await caller.bot.database.scan(archive.record, game.id):
        return found
    raise RefusedError(Reason.NO_FINISHED_GAME)
