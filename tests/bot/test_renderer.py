"""What the renderer gives for each layout, and how it behaves under load and at shutdown."""

import asyncio
import io
import threading
from contextlib import AsyncExitStack
from itertools import islice

import pytest
from PIL import Image

from bot.runtime.admission import Admission
from bot.tables import renderer as renderer_module
from bot.tables.renderer import MAX_REPLAYS, Renderer
from data.places import GuildSettings, Layout
from data.stored import Display, Game
from game.board import Colour
from game.language import Language
from game.match import Mode
from game.record import record_of
from game.refusal import Reason, RefusedError
from game.tables.options import Options
from game.tables.table import Phase, Table
from rendering import puzzle, replay
from rendering.board import draw_board
from tests.support.pixels import POLISH, decoded, main_colour
from tests.support.server import running_server
from tests.support.situations import showcase, whole_game
from tests.support.unanswered import unanswered_game

SHOWCASE = showcase()
SHORT_RECORD = record_of("1", islice(whole_game(1), 3))


def game_of(match, layout=Layout.COMPACT, phase=Phase.PLAYING):
    table = Table(Options(language=Language.PL, cards=Language.PL), phase, (), None, 0, match=match)
    return Game(1, 1, 1, 1, table, Display(), settings=GuildSettings(layout=layout))


async def drawn(renderer, game):
    async with renderer.pictures(game) as pictures:
        return pictures


@pytest.fixture
def admission():
    return Admission()


@pytest.fixture
def renderer(admission):
    renderer = Renderer(admission)
    yield renderer
    renderer.close()


@pytest.fixture
def frames_drawn(monkeypatch):
    """Every board that a replay draws."""
    frames, board_image = [], replay.board_image

    def counted(match, *rest):
        frames.append(match)
        return board_image(match, *rest)

    monkeypatch.setattr(replay, "board_image", counted)
    return frames


def shelves(pictures):
    return decoded(pictures.rack).height / puzzle.SHELF_HEIGHT


async def test_each_layout_has_its_own_puzzles(renderer):
    match = SHOWCASE["forward"]
    compact, full = [
        await drawn(renderer, game_of(match, layout)) for layout in (Layout.COMPACT, Layout.FULL)
    ]
    assert (compact.puzzles, shelves(compact)) == ({}, 4)
    assert (list(full.puzzles), full.rack) == (list(Colour), None)


@pytest.mark.parametrize("situation", ["question", "choice"])
async def test_an_open_draw_has_only_the_acting_players_puzzle(renderer, situation):
    match = SHOWCASE[situation]
    pictures = await drawn(renderer, game_of(match))
    assert (shelves(pictures), main_colour(decoded(pictures.rack), None)) == (1, match.player)


async def test_an_open_round_has_no_puzzles_and_its_reveal_has_all(renderer):
    assert (await drawn(renderer, game_of(SHOWCASE["round"]))).rack is None
    revealed = await drawn(renderer, game_of(SHOWCASE["reveal"]))
    assert shelves(revealed) == 4


async def test_a_stopped_game_has_its_last_board_and_a_stopped_lobby_has_none(renderer):
    match = SHOWCASE["forward"]
    pictures = await drawn(renderer, game_of(match, phase=Phase.STOPPED))
    assert pictures.board == draw_board(match, POLISH, stopped=True)
    assert await drawn(renderer, game_of(None, phase=Phase.STOPPED)) is None


async def test_the_pictures_on_their_way_at_once_are_bounded(renderer, monkeypatch):
    monkeypatch.setattr(renderer_module, "draw_table", lambda *_: "pictures")
    game, most = game_of(SHOWCASE["forward"]), renderer_module.MAX_TURNS_WITH_PICTURES
    async with AsyncExitStack() as uploads:
        held = [await uploads.enter_async_context(renderer.pictures(game)) for _ in range(most + 1)]
    assert held == [*["pictures"] * most, None]
    assert most * renderer_module.MAX_TURN_BYTES <= 40_000_000


async def test_behind_stuck_uploads_turns_go_as_text_until_there_is_room(tmp_path, monkeypatch):
    monkeypatch.setattr(renderer_module, "MAX_TURNS_WITH_PICTURES", 1)
    async with running_server(tmp_path / "dni.db") as server:
        room = await server.room().begin()
        async with AsyncExitStack() as stuck_upload:
            await stuck_upload.enter_async_context(server.bot.renderer.pictures(room.game))
            await room.move()
            assert (room.turns, room.last.attachments, len(room.moves)) == (1, [], 1)
        await room.move()
        assert room.last.attachments


async def test_a_picture_that_hangs_is_given_up(renderer, monkeypatch, caplog):
    monkeypatch.setattr(renderer_module, "DRAW_TIMEOUT_SECONDS", 0.01)
    release = threading.Event()
    try:
        assert await renderer.draw(release.wait, 60) is None
    finally:
        release.set()
    assert "can't draw" in caplog.text


async def test_a_replay_of_a_very_long_game_has_a_bounded_number_of_frames(
    renderer, frames_drawn, monkeypatch
):
    monkeypatch.setattr(replay, "MOST_FRAMES", 10)
    record = record_of("1", islice(unanswered_game(Mode.QUIZ), 2546))
    gif = Image.open(io.BytesIO(await renderer.replay(record, POLISH, 8_000_000)))
    assert gif.n_frames == len(frames_drawn) == 10
    assert (frames_drawn[0].turns, frames_drawn[-1].turns) == (0, 2545)


async def test_replays_beyond_the_queue_are_refused(renderer):
    asked = [renderer.replay(SHORT_RECORD, POLISH, 8_000_000) for _ in range(MAX_REPLAYS + 1)]
    *gifs, refusal = await asyncio.gather(*asked, return_exceptions=True)
    assert all(gif.startswith(b"GIF89a") for gif in gifs)
    assert refusal.reason is Reason.BUSY


async def test_a_shutdown_does_not_wait_for_replays(renderer, admission, frames_drawn):
    await admission.drain(0)
    with pytest.raises(RefusedError) as refused:
        await renderer.replay(record_of("1", whole_game(1)), POLISH, 8_000_000)
    assert (refused.value.reason, len(frames_drawn)) == (Reason.RESTARTING, 1)
