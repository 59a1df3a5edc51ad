"""`dni demo`: the same bot on a simulated server, played in a browser."""

from importlib.util import find_spec

from bot.runtime.exits import CommandError, Exit, StopRequest

_NEEDED = ("simcord", "markdown_it")
_NOT_INSTALLED = (
    'The demo is not installed. Install the bot again, with ".[demo]" in place of "." in the command.'
)


def main(port: int = 0, stop: StopRequest | None = None) -> None:
    stop = stop or StopRequest()
    if not all(map(find_spec, _NEEDED)):
        raise CommandError(_NOT_INSTALLED, Exit.NEEDS_FIXING)
    from bot.cli.demo import server  # slow, so after the signals are caught

    server.run(port, stop)
