"""`dni demo`: the same bot on a simulated server, played in a browser."""

from bot.cli.demo import extra
from bot.cli.stop_request import StopRequest
from bot.runtime.exits import CommandError, Exit


def main(port: int = 0, stop: StopRequest | None = None) -> None:
    stop = stop or StopRequest()
    if not extra.installed():
        raise CommandError(
            f"The demo is not installed. To add it, run: {extra.install_command()}", Exit.NEEDS_FIXING
        )
    from bot.cli.demo import server  # slow, so after the signals are caught

    server.run(port, stop)
