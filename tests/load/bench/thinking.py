"""The scenario of the computer that has most to work out."""

import statistics
import time
from random import Random

from game import chance, computer, rules
from game.board import Colour
from game.computer import Level
from game.match import Finish, Mode
from tests.load.bench.report import Figure


async def thinking(folder, sizes):
    """CPU for each decision of four experts, in {rival_games} games of rivals"""
    whim, spent = Random(0), []

    def decide(match, draw):
        started = time.thread_time()
        decision = computer.decision(match, draw, Level.EXPERT, whim)
        spent.append(1000 * (time.thread_time() - started))
        return decision

    for _ in range(sizes.rival_games):
        match = rules.begin(list(Colour), whim.randbytes(chance.SEED_BYTES), Mode.RIVALS, Finish.REACH)
        while not match.winner:
            match = rules.play_out(match, decide)
    yield Figure("the rivals expert's median decision", statistics.median(spent), "ms", in_docs=False)
    yield Figure("the rivals expert's slowest decision", max(spent), "ms", at_most=5)
