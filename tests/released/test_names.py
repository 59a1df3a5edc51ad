"""What a release offered to Python programs still imports from its path and takes its arguments."""

import ast
import inspect
import json
import pkgutil
import subprocess
import sys
from pathlib import Path

import pytest

import data  # noqa: F401  (it installs its old names)
import rendering  # noqa: F401
from bot.released.forwards import CLIENT_ATTRIBUTES
from game.released.importer import MODULES, NAMES

ROOT = Path(__file__).parents[2]
# For each name: null, or its parameters as [name, keyword only, required].
RELEASED = [
    name
    for file in sorted(Path(__file__).parent.glob("names-*.json"))
    for name in json.loads(file.read_text(encoding="utf-8")).items()
]


@pytest.mark.parametrize("module", sorted({path.partition(":")[0] for path, _ in RELEASED}))
def test_every_released_call_still_binds(module):
    for path, parameters in RELEASED:
        if path.startswith(f"{module}:"):
            thing = pkgutil.resolve_name(path)
            if parameters is not None:
                signature = inspect.signature(thing)
                positional = [name for name, keyword_only, _ in parameters if not keyword_only]
                assert list(signature.parameters)[: len(positional)] == positional, path
                assert {name for name, _, _ in parameters} <= set(signature.parameters), path
                needed = {
                    name
                    for name, each in signature.parameters.items()
                    if each.default is each.empty and each.kind not in (each.VAR_POSITIONAL, each.VAR_KEYWORD)
                }
                assert needed <= {name for name, _, required in parameters if required}, path


@pytest.mark.parametrize(
    "program",
    [
        "from cogs.handlers.playing import roll",
        "from game.table import Table",
        "from game.record import replay_turn",
        "from data import games; games.last_won",
        "from bot import studio, settings; studio.Studio, settings.HostSettings",
        "import bot.commands.run.back_off as a, bot.cli.run.back_off as b; assert a.Logins is b.Logins",
    ],
)
def test_an_old_path_may_be_a_programs_first_import(program):
    assert subprocess.run([sys.executable, "-c", program], cwd=ROOT, check=False).returncode == 0


def test_the_project_itself_uses_no_old_name():
    used = set()
    for package in ("bot", "cogs", "data", "game", "rendering", "tests"):
        for file in (ROOT / package).rglob("*.py"):
            if "released" in file.relative_to(ROOT).parts:
                continue
            for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
                if isinstance(node, ast.ImportFrom):
                    used |= {node.module, *(f"{node.module}.{each.name}" for each in node.names)}
                    used |= {f"{node.module}:{each.name}" for each in node.names}
                elif isinstance(node, ast.Import):
                    used |= {each.name for each in node.names}
                elif isinstance(node, ast.Attribute) and ast.unparse(node.value).endswith("bot"):
                    used.add(node.attr)
    assert "bot.client" in used
    assert used & {*MODULES, *NAMES, *CLIENT_ATTRIBUTES} == set()
