"""The message that shows a game as it stands, with its mark."""

import hashlib
from collections.abc import Awaitable, Callable
from functools import partial

from bot.tables.renderer import Pictures
from cogs.delivery.marks import Mark, marked
from cogs.delivery.posting import Posting
from cogs.messages.outgoing import OutgoingMessage
from cogs.messages.play import ending, lobby, table
from data.stored import Game
from game import chance

NONCE_LENGTH = 25

Look = Callable[[], Awaitable[int | None]]


def message(game: Game, pictures: Pictures | None) -> OutgoingMessage:
    if game.table.match is None:
        outgoing = lobby.message(game)
    elif game.table.phase.live:
        outgoing = table.message(game, pictures)
    else:
        outgoing = ending.message(game, pictures)
    return marked(outgoing, Mark.of(game))


def posting(game: Game, pictures: Pictures | None, look: Look) -> Posting:
    # The same after a crash, and different from any other machine's game with this id.
    nonce = hashlib.sha256(f"{game.channel_id}:{game.id}:{game.version}".encode()).hexdigest()
    plain = partial(message, game, None) if pictures else None
    return Posting(message(game, pictures), plain, nonce[:NONCE_LENGTH], look)


def commitment(game: Game, look: Look) -> Posting:
    nonce = chance.commitment(game.table.require_match().seed)
    return Posting(marked(lobby.commitment(game), Mark.of_commitment(game)), None, nonce[:NONCE_LENGTH], look)


def replaces_live_message(game: Game) -> bool:
    """Whether this version calls nobody, so that an edit will do."""
    if game.table.match is None:
        return True
    return game.table.phase.live and table.edits_in_place(game)
