"""Draws pictures off the event loop, and sheds them under load so that turns never queue behind art."""

import asyncio
import logging
from collections.abc import AsyncIterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from dataclasses import dataclass

from bot.i18n.labels import example_picture, picture_labels
from bot.runtime import metrics
from bot.runtime.admission import Admission
from data.guilds import Layout
from data.stored import Game
from game.board import Colour
from game.match import Match
from game.options import Language
from game.record import Record
from game.refusal import Reason, RefusedError
from rendering import board, puzzle, rack, replay

log = logging.getLogger(__name__)

MAX_TURNS_WITH_PICTURES = 200  # being drawn or uploaded at once
LONGEST_LINE_WITH_PICTURES = 500  # turns that have not started yet
MAX_REPLAYS = 8  # being drawn or waiting
DRAW_TIMEOUT_SECONDS = 10
DRAWING_THREADS = 2  # so that one slow picture holds up no other channel; more only contend for the GIL


@dataclass(frozen=True, slots=True)
class Pictures:
    board: bytes
    puzzles: dict[Colour, bytes]  # in the full layout
    all_puzzles: bytes | None = None  # in the compact layout


def draw_table(match: Match, cards: Language, layout: Layout = Layout.FULL) -> Pictures:
    labels = picture_labels(cards)
    picture = board.draw_board(match, labels)
    puzzles = {pawn.colour: puzzle.draw_puzzle(pawn.colour, pawn.pieces, labels) for pawn in match.pawns}
    if layout is Layout.FULL:
        return Pictures(picture, puzzles)
    pawns = rack.pawns_shown(match)
    return Pictures(picture, puzzles, rack.draw_rack(pawns, labels) if pawns else None)


class Renderer:
    def __init__(self, admission: Admission) -> None:
        self._admission = admission
        self._turn_threads = ThreadPoolExecutor(DRAWING_THREADS, "draw")
        self._replay_thread = ThreadPoolExecutor(1, "replay")
        self._turns = 0
        self._replays = 0

    def warm(self) -> None:
        self._turn_threads.submit(board.warm, picture_labels(Language.PL))

    def close(self) -> None:
        for threads in (self._turn_threads, self._replay_thread):
            threads.shutdown(wait=False, cancel_futures=True)

    @asynccontextmanager
    async def pictures(self, game: Game) -> AsyncIterator[Pictures | None]:
        """The game's pictures, or None if it must go as text. Hold the context until they are uploaded."""
        if self._turns >= MAX_TURNS_WITH_PICTURES or self._admission.in_line > LONGEST_LINE_WITH_PICTURES:
            metrics.PICTURES_SHED.inc()
            yield None
            return
        self._turns += 1
        try:
            yield await self._draw(game)
        finally:
            self._turns -= 1

    async def example(self, language: Language, cards: Language) -> bytes | None:
        try:
            loop = asyncio.get_running_loop()
            return await loop.run_in_executor(self._turn_threads, example_picture, language, cards)
        except Exception:
            metrics.ERRORS.labels("drawing").inc()
            log.exception("can't draw the example turn; sending the rules as text")
            return None

    async def replay(self, record: Record, cards: Language, max_bytes: int) -> bytes:
        if self._replays >= MAX_REPLAYS:
            raise RefusedError(Reason.BUSY)

        def draw() -> bytes:
            return replay.draw_replay(list(record.positions()), picture_labels(cards), max_bytes)

        self._replays += 1
        try:
            return await asyncio.get_running_loop().run_in_executor(self._replay_thread, draw)
        except replay.ReplayTooLargeError:
            raise RefusedError(Reason.REPLAY_TOO_LARGE) from None
        finally:
            self._replays -= 1

    async def _draw(self, game: Game) -> Pictures | None:
        try:
            with metrics.DRAW_SECONDS.time():
                async with asyncio.timeout(DRAW_TIMEOUT_SECONDS):
                    return await asyncio.get_running_loop().run_in_executor(
                        self._turn_threads,
                        draw_table,
                        game.table.require_match(),
                        game.table.options.cards,
                        game.settings.layout,
                    )
        except Exception:
            metrics.ERRORS.labels("drawing").inc()
            log.exception("%s: can't draw the pictures; sending text", game)
            return None
