"""A table message's pictures, as its server's layout has them."""

from typing import NamedTuple

from bot.i18n.labels import picture_labels
from bot.tables.renderer import Pictures
from cogs.messages.outgoing import Embed, Upload
from cogs.messages.play import alt_text
from cogs.messages.play.sides import narrator
from cogs.messages.wording import EMBED_COLOURS, NEUTRAL, Wording
from data.stored import Game
from game.board import Colour
from rendering.labels import shown_names
from rendering.puzzle import on_rack


class Attachments(NamedTuple):
    files: tuple[Upload, ...] = ()
    embeds: tuple[Embed, ...] = ()


def of(game: Game, pictures: Pictures | None) -> Attachments:
    if not pictures:
        return Attachments()
    table, wording = game.table, Wording.of(game.table.options)
    match, stopped = table.require_match(), not table.phase.live
    names = shown_names(match, picture_labels(wording.cards, wording.language), pictures.names)

    def upload(what: str, picture: bytes, about: str) -> Upload:
        # New names every time, or clients show the picture they have cached.
        return Upload(f"{what}-{game.id}-{game.version}.png", picture, about)

    def described(*colours: Colour) -> str:
        return alt_text.puzzles(wording, match, names, colours, stopped)

    board = upload("board", pictures.board, alt_text.board(wording, match, names, stopped))
    if pictures.rack:
        # A lone attachment gets the column's whole width, which the names need, and comes before the embeds.
        about = described(*on_rack(match, stopped))
        embed = Embed(EMBED_COLOURS[match.winner or match.player], picture=board)
        return Attachments((upload("puzzles", pictures.rack, about),), (embed,))
    if not pictures.puzzles:
        return Attachments((board,))
    puzzles = (
        Embed(
            EMBED_COLOURS[colour],
            " ".join(narrator(table).absence(colour)) or None,
            upload(f"puzzle-{colour}", picture, described(colour)),
            wording.lacks(match.pawn(colour)),
        )
        for colour, picture in pictures.puzzles.items()
    )
    return Attachments(embeds=(Embed(NEUTRAL, picture=board), *puzzles))
