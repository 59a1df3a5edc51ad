"""The libraries that only the demo needs, and how to add them wherever `dni` was installed."""

import re
import shlex
import sys
from importlib import metadata
from importlib.util import find_spec
from pathlib import Path

MODULES = ("simcord", "markdown_it")


def installed() -> bool:
    return all(map(find_spec, MODULES))


def install_command() -> str:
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
