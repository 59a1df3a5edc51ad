"""The first message in the demo's channel: how to start, and a board in mid-game."""

import asyncio

from bot.cli.demo.simulation import Simulation
from bot.i18n.labels import picture_labels
from game import rules
from game.board import Colour
from game.language import Language
from game.match import Finish, Mode
from rendering.board import draw_board

TEXT = """\
This is the real bot on a simulated server. Nothing leaves your computer, and nothing is kept.

**Play:** click </dni start:0> and send it. Add a **Computer**, or a **Guest** who shares your screen, \
and press **Begin**.
**Learn the days:** </dni practice:0>
**Teach:** send </dni start:0> with the mode *party*, and join as other players from the menu at the top.
-# </dni rules:0> explains the game. **/** lists every command. 🌐 sets your language. \
You can also play in the DM, at the top left."""
SAMPLE_SEED = b"dni tygodnia"
SAMPLE_TURNS = 9


async def post(simulation: Simulation) -> None:
    guide = simulation.guild.add_member(simulation.env.create_user("How to play", bot=True))
    board = await asyncio.to_thread(_sample_board)
    await guide.send(simulation.channel, TEXT, attachments=[("welcome.png", board)])


def _sample_board() -> bytes:
    match = rules.begin(Colour, SAMPLE_SEED, Mode.CLASSIC, Finish.REACH)
    for _ in range(SAMPLE_TURNS):
        match = rules.roll(match)
    return draw_board(match, picture_labels(Language.PL))
