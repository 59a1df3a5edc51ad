"""Keeps one live message in a game's channel: posts the new one, finds a lost one, folds the old."""

import hashlib
from collections.abc import Callable
from contextlib import nullcontext
from dataclasses import replace
from functools import partial

import discord

from bot.client import DniBot
from bot.discord_api import permissions
from bot.tables.presenter import Obstacle, Showing, UndeliverableError
from cogs.delivery import editions
from cogs.delivery.faults import Fault
from cogs.delivery.sender import Posting, Sender
from cogs.interactions.caller import Caller
from cogs.messages.outgoing import OutgoingMessage
from cogs.messages.play import ending, lobby, table
from cogs.messages.play.news import caption
from data import archive
from data.stored import Display, Fold, Game
from game import chance
from game.table import Event, Phase

LONGEST_FOLD_WAIT_SECONDS = 2  # beyond this the scheduler folds it later
MAX_CAPTION = 300


class DiscordPresenter:
    """Shows games through `caller`'s interaction, or with no caller through the channel."""

    def __init__(self, bot: DniBot, caller: Caller | None = None) -> None:
        self._bot = bot
        self._caller = caller
        self.failed = False
        self.lacking: discord.Permissions | None = None  # set when the caller should hear of it

    @property
    def timers_can_post(self) -> bool:
        caller = self._caller
        return not (caller and caller.bot_lacks(permissions.to_post(caller.in_thread)))

    def not_shown(self) -> None:
        self.failed = True

    async def find(self, game: Game) -> Showing | None:
        clicked = self._caller and self._caller.clicked
        if clicked and _shows(clicked, game):
            return self._showing(game, clicked.id)
        if game.display.blocked:
            return None  # refused outright, so it was not posted
        stale: list[Fold] = []
        message_id = await self._look(game, partial(_shows, game=game), stale)
        return self._showing(game, message_id, stale) if message_id else None

    async def show(self, game: Game, again: bool) -> Showing:
        if game.display.blocked and not self._caller:
            in_thread = not isinstance(self._bot.get_channel(game.channel_id), discord.abc.GuildChannel)
            if permissions.known_to_lack(self._bot, game.channel_id, permissions.to_post(in_thread)):
                raise UndeliverableError(Obstacle.FORBIDDEN)
        sender = self._sender(game)
        if game.table.match is None:
            outgoing = lobby.message(game)
            live = game.display.message_id
            in_place = live and (self._caller is None or sender.was_clicked(live))
            if live and in_place and await sender.edit(live, outgoing) is None:
                return self._showing(game, live)
            return await self._post(game, outgoing, None)
        if any(notice.event is Event.BEGAN for notice in game.table.news):
            await self._post_commitment(game, search_first=again)
        return await self._post_table(game)

    def orphan(self, live: Game | None) -> Fold | None:
        clicked = self._caller and self._caller.clicked
        edition = clicked and editions.edition_of(clicked)
        if not (self._caller and clicked and edition) or edition.final or clicked.id in self._bot.retired:
            return None
        if live and (clicked.id == live.display.message_id or (live.unshown and _shows(clicked, live))):
            return None
        return _stray_fold(clicked, self._caller.guild_id)

    async def fold(self, fold: Fold) -> bool:
        sender = Sender(self._bot, self._caller, fold.guild_id, fold.channel_id)
        if not sender.was_clicked(fold.message_id) and self._should_wait(fold):
            return False
        fault = await sender.edit(fold.message_id, OutgoingMessage(fold.caption))
        if fault is Fault.AUTOMOD:
            fault = await sender.edit(fold.message_id, OutgoingMessage(fold.caption).without_names())
        if fault:
            self._bot.retired.pop(fold.message_id, None)  # a click on it may still fold it
        return fault is not Fault.UNCERTAIN

    def _should_wait(self, fold: Fold) -> bool:
        needed = discord.Permissions(view_channel=True)
        if not self._caller:
            return fold.attempts > 0 and permissions.known_to_lack(self._bot, fold.channel_id, needed)
        return (
            bool(self._caller.bot_lacks(needed)) or self._bot.pacer.wait_seconds > LONGEST_FOLD_WAIT_SECONDS
        )

    async def _post_table(self, game: Game) -> Showing:
        record = None if game.table.phase.live else await self._bot.database.read(archive.record, game.id)
        plain = (
            partial(ending.message, game, record, None, attach=False)
            if record
            else partial(table.message, game, None)
        )
        if not self._caller and self._uploads_still_refused(game):
            return await self._post(game, plain(), None)
        drawing = nullcontext() if game.table.phase is Phase.STOPPED else self._bot.renderer.pictures(game)
        async with drawing as pictures:
            outgoing = ending.message(game, record, pictures) if record else table.message(game, pictures)
            return await self._post(game, outgoing, plain if pictures or record else None)

    def _uploads_still_refused(self, game: Game) -> bool:
        """Every refusal counts towards a ban, so pictures wait until the permissions change."""
        under = game.display.uploads_refused_under
        return under is not None and under == permissions.cached(self._bot, game.channel_id).value

    async def _post(
        self, game: Game, outgoing: OutgoingMessage, plain: Callable[[], OutgoingMessage] | None
    ) -> Showing:
        stale: list[Fold] = []
        look = partial(self._look, game, partial(_shows, game=game), stale)
        sender = self._sender(game)
        message_id = await sender.post(Posting(outgoing, plain, _nonce(game), look))
        if sender.uploads_refused:
            held = permissions.cached(self._bot, game.channel_id)
            game = replace(game, display=replace(game.display, uploads_refused_under=held.value))
        return self._showing(game, message_id, stale)

    async def _post_commitment(self, game: Game, search_first: bool) -> None:
        commitment = chance.commitment(game.table.require_match().seed)
        look = partial(self._look, game, lambda message: commitment in message.content, [])
        if not (search_first and await look()):
            await self._sender(game).post(Posting(lobby.commitment(game), None, commitment[:25], look))

    async def _look(
        self, game: Game, wanted: Callable[[discord.Message], bool], stale: list[Fold]
    ) -> int | None:
        """The first wanted message since the live one. Copies go, and older boards join `stale`."""
        sender = self._sender(game)
        first = None
        for message in await sender.own_messages(since=game.display.message_id):
            edition = editions.edition_of(message)
            if not wanted(message):
                if edition and edition.game_id == game.id and message.id != game.display.message_id:
                    stale.append(_stray_fold(message, game.guild_id))
            elif first is None:
                first = message.id
            elif await sender.delete(message.id) is Fault.UNCERTAIN:
                raise UndeliverableError(Obstacle.TRANSIENT)
        return first

    def _showing(self, game: Game, message_id: int, strays: list[Fold] | None = None) -> Showing:
        self.failed = False
        before = game.display
        stale = {fold.message_id: fold for fold in strays or ()}
        if before.message_id and before.message_id != message_id:
            stale[before.message_id] = Fold(before.message_id, game.guild_id, game.channel_id, before.caption)
        for retired in (*stale, *(() if game.table.phase.live else (message_id,))):
            self._bot.retired[retired] = None
        called = table.call_to_act(game.table) or before.called
        warned = self._warned(game)
        display = Display(game.version, message_id, caption(game.table), called, warned=warned)
        if warned or not self._caller:  # only an interaction can vouch that the permissions are back
            display = replace(display, uploads_refused_under=before.uploads_refused_under)
        return Showing(display, tuple(stale.values()))

    def _warned(self, game: Game) -> int:
        caller = self._caller
        if not caller:
            return game.display.warned
        needed = permissions.to_post_pictures(caller.in_thread)
        lacking = caller.bot_lacks(needed)
        if lacking.value and (game.display.blocked or lacking.value != game.display.warned):
            self.lacking = lacking
        elif game.display.blocked:
            self.lacking = discord.Permissions.none()
        return lacking.value

    def _sender(self, game: Game) -> Sender:
        return Sender(self._bot, self._caller, game.guild_id, game.channel_id)


def _shows(message: discord.Message, game: Game) -> bool:
    edition = editions.edition_of(message)
    return edition is not None and (edition.game_id, edition.version) == (game.id, game.version)


def _stray_fold(message: discord.Message, guild_id: int) -> Fold:
    """Fold a board that we lost track of to its own news, which is its first paragraph."""
    news = " ".join(message.content.partition("\n\n")[0].lstrip("# ").splitlines())
    return Fold(message.id, guild_id, message.channel.id, news[:MAX_CAPTION] or "…")


def _nonce(game: Game) -> str:
    """The same after a crash, and different from any other machine's game with this id."""
    return hashlib.sha256(f"{game.channel_id}:{game.id}:{game.version}".encode()).hexdigest()[:25]
