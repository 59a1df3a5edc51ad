"""Makes Python itself quicker for the tests."""

import gc
import sys

# Where the environment forbids it, every run and every worker would compile all the source anew.
sys.dont_write_bytecode = False
gc.set_threshold(50_000)


def pytest_collection_finish():
    gc.freeze()  # as `dni run` does: the modules stay, so the collector need not visit them
