"""The `dni` command: its arguments, and the one place where a fault becomes a line and an exit code.

Each subcommand is a module here, with a `main` that takes its arguments by name. Those that work on the
database's file are functions of `storage`.
"""

import argparse
import io
import os
import sys
from collections.abc import Callable, Sequence
from importlib import import_module
from pathlib import Path
from typing import NoReturn

from bot.runtime.exits import CommandError, Exit
from game.computer import Level
from game.match import Finish, Mode, Pace
from game.rules import MAX_PLAYERS, MIN_PLAYERS

STORAGE_COMMANDS = ("export", "backup", "restore", "adopt")
MAX_PORT = 65535
MAX_ID = 2**63 - 1


def main(argv: Sequence[str] | None = None) -> int:
    parser = _parser()
    options = vars(parser.parse_args(argv))
    name = options.pop("command")
    if options.pop("version"):
        from bot.runtime.version import version  # slow, and no other command should wait for it

        print(f"dni {version()}")
        return Exit.OK
    if name is None:
        parser.print_help(sys.stderr)
        return Exit.USAGE
    if isinstance(sys.stdout, io.TextIOWrapper):
        # Lines reach a pipe as they are made, and a console that lacks a letter is no reason to crash.
        sys.stdout.reconfigure(line_buffering=True, errors="backslashreplace")
    try:
        # Imported by name, so that each command loads only the libraries it needs.
        module, function = ("storage", name) if name in STORAGE_COMMANDS else (name, "main")
        getattr(import_module(f"bot.cli.{module}"), function)(**options)
    except CommandError as error:
        print(f"dni {name}: {error}", file=sys.stderr)
        return error.code
    except BrokenPipeError:
        _discard_output()
        # Only a check that ran to its end may report success.
        return Exit.PIPE_CLOSED if name == "verify" else Exit.OK
    except OSError as error:
        print(f"dni {name}: {error}", file=sys.stderr)
        _discard_output()
        return Exit.FAILED
    except KeyboardInterrupt:
        return Exit.INTERRUPTED
    return Exit.OK


def _discard_output() -> None:
    """Keep the interpreter from complaining on exit about output that it cannot write."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(Exit.USAGE, f"{self.prog}: {message} (see {self.prog} --help)\n")


def _parser() -> argparse.ArgumentParser:
    parser = _Parser(
        prog="dni",
        description="Dni Tygodnia, the Polish days-of-the-week board game, on Discord.",
        epilog="Settings come from the environment or from .env in the current folder.",
    )
    parser.add_argument("--version", action="store_true", help="show the version and exit")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")

    def command(name: str, does: str) -> argparse.ArgumentParser:
        return commands.add_parser(name, help=does, description=does)

    command("run", "Host the game on Discord. Needs DISCORD_TOKEN.")

    demo = command("demo", "Play in a browser, on a simulated server. Needs no token.")
    demo.add_argument("--port", type=_whole_number(0, MAX_PORT), default=0, help="default: any free port")

    command("launch", "Host on Discord if there is a token; otherwise start the demo.")
    command("export", "Print every begun game, oldest first, one record a line.")

    simulate = command("simulate", "Let computers play, and print one record a line.")
    simulate.add_argument("--games", type=_whole_number(1), default=1, metavar="N", help="default: 1")
    simulate.add_argument(
        "--players",
        type=_whole_number(MIN_PLAYERS, MAX_PLAYERS),
        metavar="K",
        help=f"{MIN_PLAYERS} to {MAX_PLAYERS}; default: one for each level, or {MIN_PLAYERS}",
    )
    simulate.add_argument("--mode", choices=[mode.value for mode in Mode], default=Mode.CLASSIC)
    simulate.add_argument(
        "--pace", choices=[pace.value for pace in Pace], help="default: book, or quick in rivals"
    )
    simulate.add_argument("--finish", choices=[finish.value for finish in Finish], default=Finish.REACH)
    simulate.add_argument(
        "--levels",
        type=_levels,
        metavar="L,L",
        help=f"one of {', '.join(Level)} for each player, in the record's order; default: all normal",
    )
    simulate.add_argument("--seed", metavar="S", help="any text; the same seed gives the same games")

    verify = command("verify", "Replay records from their seeds. Exits 0 only if every one agrees.")
    verify.add_argument("file", metavar="FILE", help="one record or many; - reads standard input")

    backup = command("backup", "Write a consistent copy of the database, even while the bot runs.")
    backup.add_argument("file", type=Path, metavar="FILE")

    restore = command("restore", "Put a backup in the database's place, and keep what it replaces.")
    restore.add_argument("file", type=Path, metavar="FILE")

    adopt = command("adopt", "Give the database to another Discord application.")
    adopt.add_argument("application_id", type=_whole_number(1, MAX_ID), metavar="APPLICATION_ID")

    command("doctor", "Check the settings, the database and Discord, and say how to cure each fault.")

    languages = command("languages", "Check every language's folder. Exits 0 unless one has a fault.")
    languages.add_argument("--missing", action="store_true", help="also list each untranslated message")
    return parser


def _whole_number(least: int, most: int | None = None) -> Callable[[str], int]:
    def parse(text: str) -> int:
        if text.isdecimal() and int(text) >= least and (most is None or int(text) <= most):
            return int(text)
        allowed = f"of {least} or more" if most is None else f"from {least} to {most}"
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number {allowed}")

    return parse


def _levels(text: str) -> list[Level]:
    try:
        return [Level(name.strip().lower()) for name in text.split(",")]
    except ValueError:
        raise argparse.ArgumentTypeError(f"{text!r} is not a list of {', '.join(Level)}") from None
