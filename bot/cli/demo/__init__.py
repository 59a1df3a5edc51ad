"""`dni demo`: the same bot on a simulated server, played in a browser."""

from importlib.util import find_spec

from bot.cli.stop_request import StopRequest
from bot.runtime.exits import CommandError, Exit


def main(port: int = 0, stop: StopRequest | None = None) -> None:
    stop = stop or StopRequest()
    if find_spec("simcord") is None:
        raise CommandError(
            "The demo needs the `demo` extra. From the project's folder, run: pip install '.[demo]'",
            Exit.NEEDS_FIXING,
        )
    from bot.cli.demo import server  # slow, so after the signals are caught

    server.run(port, stop)
