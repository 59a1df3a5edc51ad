"""What is decided once a channel is held: whether its game gives way, and what it needs first."""

from collections.abc import Awaitable, Callable

from bot.runtime.now import now
from bot.tables.session import TableChange, TableSession, pass_deadline
from data.database import Database
from data.errors import UnreadableGameError
from data.queries import games
from data.stored import Game
from game.refusal import Reason, RefusedError
from game.tables.table import Event, Phase


class AbandonedGameError(Exception):
    """The channel has a game that anyone may replace, once they confirm."""

    def __init__(self, game_id: int) -> None:
        super().__init__(game_id)
        self.game_id = game_id


async def make_room(
    session: TableSession, database: Database, channel_id: int, replacing: int | None, by: int | None
) -> None:
    """Leave the channel with no live game, or raise. An abandoned one goes only if `replacing` names it."""
    try:
        game = await session.load(channel_id)
    except UnreadableGameError as error:
        if error.game_id != replacing:
            raise AbandonedGameError(error.game_id) from None
        await database.commit(games.stop_unreadable, error.game_id)
        game = None
    if game and replacing not in (None, game.id):
        raise RefusedError(Reason.OLD_GAME)
    if game and game.table.phase is Phase.LOBBY:
        await session.catch_up(game)
        raise RefusedError(Reason.LOBBY_OPEN)
    if game and now() < (game.table if game.unshown else session.with_time_back(game)).replaceable_at:
        raise RefusedError(Reason.GAME_RUNNING)
    if game and replacing is None:
        raise AbandonedGameError(game.id)
    if game:
        await session.apply(game, lambda old, _: old.stopped(Event.REPLACED, by))


async def do_what_is_due(
    session: TableSession, game: Game, could_have_acted: Callable[[Game], Awaitable[bool]]
) -> None:
    """End a forsaken game, show what was stored, or pass a deadline."""
    table = game.table if game.unshown else session.with_time_back(game)
    if table.phase.live and _passed(table.expires_at):
        await session.apply(game, lambda forsaken, _: forsaken.stopped(Event.ABANDONED))
    elif game.unshown:
        await session.catch_up(game)
    elif not _passed(table.deadline):
        await session.put_right(game)
    elif await could_have_acted(game):
        await session.apply(game, pass_deadline)


async def ready_for(
    session: TableSession, channel_id: int, change: TableChange, game_id: int | None, by: int | None
) -> Game:
    """The channel's game, with whatever its players have not seen yet shown first."""
    game = require_live(await session.load(channel_id), game_id)
    if not game.unshown:
        return game
    if by is not None and by not in (game.table.host, *game.table.people):
        change(session.with_time_back(game), now())  # an outsider's refusal sets nothing going
    return require_live(await session.stand_in_for_timers(await session.catch_up(game)), None)


def require_live(game: Game | None, game_id: int | None) -> Game:
    if game_id is not None and (game is None or game.id != game_id):
        raise RefusedError(Reason.OLD_GAME)
    if game is None or not game.table.phase.live:
        raise RefusedError(Reason.NO_GAME)
    return game


def _passed(moment: float | None) -> bool:
    return moment is not None and moment <= now()
