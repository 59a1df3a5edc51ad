"""`dni run`: hosts the game on Discord."""

from bot.runtime.exits import StopRequest


def main(stop: StopRequest | None = None) -> None:
    stop = stop or StopRequest()
    from bot.cli.run import startup  # slow, so after the signals are caught

    startup.start(stop)
