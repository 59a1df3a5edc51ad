"""A table message's pictures, as its server's layout has them."""

from typing import NamedTuple

from bot.tables.renderer import Pictures
from cogs.messages.outgoing import Embed, Upload
from cogs.messages.play import alt_text
from cogs.messages.play.sides import narrator
from cogs.messages.wording import EMBED_COLOURS, NEUTRAL, Wording
from data.queries.guilds import Layout
from data.stored import Game
from game.match import Pawn
from game.tables.table import Table
from rendering.rack import pawns_shown


class Attachments(NamedTuple):
    files: tuple[Upload, ...] = ()
    embeds: tuple[Embed, ...] = ()


def of(game: Game, pictures: Pictures | None) -> Attachments:
    if not pictures or game.settings.layout is Layout.FULL:
        return Attachments(embeds=embeds(game, pictures))
    # A lone attachment gets the column's whole width, and comes before the embeds.
    wording, match = Wording.of(game.table.options), game.table.require_match()
    board = _board(game, pictures)
    if not pictures.all_puzzles:
        return Attachments((board,))
    about = " ".join(alt_text.puzzle(wording, pawn) for pawn in pawns_shown(match))
    puzzles = Upload(_file_name("puzzles", game), pictures.all_puzzles, about)
    swapped = game.table.phase.live and narrator(game.table).puzzles_first
    lone, embedded = (puzzles, board) if swapped else (board, puzzles)
    return Attachments((lone,), (Embed(EMBED_COLOURS[match.winner or match.player], picture=embedded),))


def embeds(game: Game, pictures: Pictures | None) -> tuple[Embed, ...]:
    """The full layout: the board and each puzzle in an embed of its own."""
    if not pictures:
        return ()
    wording = Wording.of(game.table.options)
    puzzles = (
        Embed(
            EMBED_COLOURS[pawn.colour],
            standing(wording, game.table, pawn),
            Upload(_file_name(f"puzzle-{pawn.colour}", game), picture, alt_text.puzzle(wording, pawn)),
            wording.lacks(pawn),
        )
        for pawn in game.table.require_match().pawns
        if (picture := pictures.puzzles.get(pawn.colour)) is not None
    )
    return (Embed(NEUTRAL, picture=_board(game, pictures)), *puzzles)


def standing(wording: Wording, table: Table, pawn: Pawn) -> str:
    teller, place = narrator(table), wording.place(pawn.at, glossed=False)  # one line on a phone
    return " · ".join((teller.side(pawn.colour), place, *teller.absence(pawn.colour)))


def _board(game: Game, pictures: Pictures) -> Upload:
    table = game.table
    about = alt_text.board(Wording.of(table.options), table.require_match(), going_on=table.phase.live)
    return Upload(_file_name("board", game), pictures.board, about)


def _file_name(what: str, game: Game) -> str:
    # New names every time, or clients show the picture they have cached.
    return f"{what}-{game.id}-{game.version}.png"
