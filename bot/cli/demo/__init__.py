"""`dni demo`: the same bot on a simulated server, played in a browser."""

import re
import shlex
import sys
from importlib import metadata
from importlib.util import find_spec
from pathlib import Path

from bot.runtime.exits import CommandError, Exit, StopRequest

_NEEDED = ("simcord", "markdown_it")


def main(port: int = 0, stop: StopRequest | None = None) -> None:
    stop = stop or StopRequest()
    if not all(map(find_spec, _NEEDED)):
        raise CommandError(
            f"The demo is not installed. To add it, run: {_install_command()}", Exit.NEEDS_FIXING
        )
    from bot.cli.demo import server  # slow, so after the signals are caught

    server.run(port, stop)


def _install_command() -> str:
    """It works from any folder. The environments of pipx and uv have no pip of their own."""
    environment = Path(sys.prefix)
    settings = environment / "pyvenv.cfg"
    if (environment / "pipx_metadata.json").exists():
        installer = ["pipx", "inject", environment.name]
    elif settings.exists() and re.search("^uv = ", settings.read_text(encoding="utf-8"), re.MULTILINE):
        installer = ["uv", "pip", "install", "--python", sys.executable]
    elif find_spec("pip"):
        installer = [sys.executable, "-m", "pip", "install"]
    else:
        installer = ["python3", "-m", "pip", "--python", sys.executable, "install"]
    return shlex.join([*installer, *_requirements()])


def _requirements() -> list[str]:
    try:
        declared = [each.partition(";") for each in metadata.requires("dni-tygodnia") or ()]
    except metadata.PackageNotFoundError:  # it runs straight from a clone
        return [f"{Path(__file__).parents[3]}[demo]"]
    return [name.strip() for name, _, marker in declared if re.search("extra == .demo.", marker)]
