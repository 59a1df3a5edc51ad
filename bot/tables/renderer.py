"""Draws pictures, on a thread if that can take long. A picture that can't be had gives way to text."""

import asyncio
import logging
import threading
from collections.abc import AsyncIterator, Callable, Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, contextmanager
from dataclasses import dataclass, field
from typing import TypeVar, TypeVarTuple

from bot.i18n.labels import example_picture, picture_labels
from bot.runtime import metrics
from bot.runtime.admission import Admission
from data.places import Layout
from data.stored import Game
from game.board import Colour
from game.language import Language
from game.match import Match, Mode
from game.record import Record, Status
from game.refusal import Reason, RefusedError
from game.tables.table import Phase, Table
from rendering import board, puzzle, replay
from rendering.labels import Labels, Names

log = logging.getLogger(__name__)

Arguments = TypeVarTuple("Arguments")
Drawn = TypeVar("Drawn")

MAX_TURN_BYTES = 187_000  # words and buttons add up to 13 KB, and a turn's whole request stays within 200 KB
MAX_TURNS_WITH_PICTURES = 200  # being drawn or uploaded at once, which bounds their memory
DRAW_TIMEOUT_SECONDS = 10
DRAWING_THREADS = 2  # so that one slow picture holds up no other channel
MAX_REPLAYS = 8  # being drawn or waiting
REPLAY_TIMEOUT_SECONDS = 60


@dataclass(frozen=True, slots=True)
class Pictures:
    board: bytes
    puzzles: dict[Colour, bytes]  # in the full layout
    rack: bytes | None = None  # in the compact layout
    names: Names = field(default_factory=dict)  # of the people in them


def draw_table(
    match: Match, labels: Labels, layout: Layout, stopped: bool = False, names: Names | None = None
) -> Pictures:
    puzzles, rack = {}, None
    if layout is Layout.FULL:
        puzzles = puzzle.draw_puzzles(match, labels, stopped, names)
    else:
        rack = puzzle.draw_rack(match, labels, stopped, names)
    left = MAX_TURN_BYTES - sum(map(len, puzzles.values())) - len(rack or b"")
    picture = board.draw_board(match, labels, stopped, left, names)
    return Pictures(picture, puzzles, rack, names or {})


def names_by_colour(table: Table, names: Mapping[int, str]) -> dict[Colour, str]:
    """A guest's seat has the user who presses for it, and not their name."""
    people = {seat.colour: seat.user for seat in table.seats if seat.user and not seat.guest}
    return {colour: names[user] for colour, user in people.items() if user in names}


class Renderer:
    def __init__(self, admission: Admission) -> None:
        self._admission = admission
        self._threads = ThreadPoolExecutor(DRAWING_THREADS, "draw")
        self._replay_thread = ThreadPoolExecutor(1, "replay")
        self._warm: set[tuple[Language, Language, Layout, Mode]] = set()  # tables whose art is loaded
        self._turns = 0
        self._replays = 0
        self._closed = False

    def close(self) -> None:
        self._closed = True
        for threads in (self._threads, self._replay_thread):
            threads.shutdown(wait=False, cancel_futures=True)

    @asynccontextmanager
    async def pictures(
        self, game: Game, names: Mapping[int, str] | None = None
    ) -> AsyncIterator[Pictures | None]:
        """The game's pictures, or None if it must go as text. Hold the context until they are uploaded.

        `names` are by user id. Whoever has none there goes by their cat's.
        """
        self._turns += 1
        try:
            yield await self._draw_table(game, names or {})
        finally:
            self._turns -= 1

    async def draw(self, picture: Callable[[*Arguments], Drawn], *arguments: *Arguments) -> Drawn | None:
        """Any picture, or None if the message must do without."""
        if self._closed:
            return None
        with _or_text():
            async with asyncio.timeout(DRAW_TIMEOUT_SECONDS):
                return await asyncio.wrap_future(self._threads.submit(picture, *arguments))
        return None

    async def example(self, language: Language, cards: Language) -> bytes | None:
        return await self.draw(example_picture, language, cards)

    async def replay(
        self, record: Record, labels: Labels, max_bytes: int, names: Names | None = None
    ) -> bytes:
        if self._replays >= MAX_REPLAYS:
            raise RefusedError(Reason.BUSY)
        given_up = threading.Event()

        def wanted() -> bool:
            return not (given_up.is_set() or self._closed or self._admission.closing)

        def draw() -> bytes:
            positions, stopped = record.excerpt(replay.MOST_FRAMES), record.status is Status.STOPPED
            return replay.draw_replay(positions, labels, max_bytes, stopped, names, wanted)

        self._replays += 1
        try:
            async with asyncio.timeout(REPLAY_TIMEOUT_SECONDS):
                return await asyncio.get_running_loop().run_in_executor(self._replay_thread, draw)
        except replay.ReplayTooLargeError:
            raise RefusedError(Reason.REPLAY_TOO_LARGE) from None
        except replay.ReplayUnwantedError:
            raise RefusedError(Reason.RESTARTING) from None
        except TimeoutError:
            raise RefusedError(Reason.BUSY) from None
        finally:
            given_up.set()
            self._replays -= 1

    async def _draw_table(self, game: Game, names: Mapping[int, str]) -> Pictures | None:
        table, layout = game.table, game.settings.layout
        if not table.match:
            return None
        if self._turns > MAX_TURNS_WITH_PICTURES:
            metrics.PICTURES_SHED.inc()
            return None
        cards, language = table.options.cards, table.options.language
        kind, stopped = (cards, language, layout, table.match.mode), table.phase is Phase.STOPPED
        people = names_by_colour(table, names)

        def draw() -> Pictures:
            return draw_table(table.require_match(), picture_labels(cards, language), layout, stopped, people)

        with metrics.DRAW_SECONDS.time(), _or_text():
            # Once its art is loaded a turn takes a few milliseconds, less than a trip to a thread adds.
            pictures = draw() if kind in self._warm else await self.draw(draw)
            if pictures:
                self._warm.add(kind)
            return pictures
        return None


@contextmanager
def _or_text() -> Iterator[None]:
    try:
        yield
    except Exception:
        metrics.ERRORS.labels("drawing").inc()
        log.exception("can't draw the pictures; sending text")
