"""Opening a lobby: `/dni start`, a rematch, and replacing an abandoned game."""

from bot.i18n import locales
from bot.runtime.limits import Limit
from bot.runtime.now import now
from bot.tables.service import AbandonedGameError
from bot.tables.session import LOTS
from cogs.interactions.buttons import number
from cogs.interactions.caller import Caller
from cogs.interactions.guards import spend
from cogs.interactions.replies import ask_to_confirm
from cogs.play import option_codes
from cogs.play.acting import act, presenting
from data import games, guilds
from game import lobby, seating
from game.match import Finish, Mode
from game.options import Language, Options, require_valid_clock
from game.refusal import Reason, RefusedError
from game.table import Phase, Table


async def start(
    caller: Caller,
    mode: Mode | None,
    finish: Finish | None,
    language: Language | None,
    cards: Language | None,
    turn_seconds: int | None,
) -> None:
    defaults = await caller.bot.database.read(guilds.settings, caller.guild_id)
    local = locales.of_table(caller.interaction.guild_locale, caller.interaction.locale)
    options = Options(
        mode or defaults.mode,
        finish or defaults.finish,
        language or defaults.language or local,
        cards or defaults.cards,
        defaults.turn_seconds if turn_seconds is None else turn_seconds,
    )
    await open_lobby(caller, options)


async def open_lobby(caller: Caller, options: Options, replacing: int | None = None) -> None:
    require_valid_clock(options.turn_seconds)
    await _open(caller, lobby.open_table(options, caller.user, now(), LOTS), replacing)


async def rematch(caller: Caller, game_id: int, replacing: int | None = None) -> None:
    """Open the rematch, or sit down at it if someone else was quicker."""
    earlier = await caller.bot.database.read(games.by_id, game_id)
    if not earlier or earlier.channel_id != caller.channel_id or earlier.table.phase is not Phase.WON:
        raise RefusedError(Reason.OLD_GAME)

    def join(table: Table, moment: float) -> Table:
        if table.rematch_of != game_id:
            raise RefusedError(Reason.LOBBY_OPEN)
        return seating.join(table, caller.user, None, moment, LOTS)

    try:
        await _open(caller, lobby.open_rematch(earlier.table, game_id, caller.user, now(), LOTS), replacing)
    except RefusedError as refusal:
        if refusal.reason is not Reason.LOBBY_OPEN:
            raise
        await act(caller, join, None)


async def replace(caller: Caller, abandoned: int, *successor: str) -> None:
    """Confirmed: close an abandoned game. `successor` is the game to rematch, or the new table's options."""
    if len(successor) == 1 and "=" not in successor[0]:
        await rematch(caller, number(successor[0]), replacing=abandoned)
    else:
        await open_lobby(caller, option_codes.decode(successor), replacing=abandoned)


async def _open(caller: Caller, table: Table, replacing: int | None) -> None:
    spend(caller, Limit.LOBBY)
    try:
        async with presenting(caller) as presenter:
            await caller.bot.tables.open(presenter, caller.guild_id, caller.channel_id, table, replacing)
    except AbandonedGameError as abandoned:
        successor = (table.rematch_of,) if table.rematch_of else option_codes.encode(table.options)
        await ask_to_confirm(caller, "replace", abandoned.game_id, *successor)
