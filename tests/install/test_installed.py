"""The package as a host installs it: with no extras, and run from a folder that is not the checkout."""

import asyncio
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from tests.support.hosted import begin_game, play_turn
from tests.support.loopback.server import TOKEN, LoopbackDiscord
from tests.support.loopback.waiting import PATIENCE
from tests.support.shell import ROOT, environment

pytestmark = pytest.mark.install

PACKAGES = ["bot", "cogs", "data", "game", "rendering"]
LAUNCHER = ROOT / "tests" / "loopback" / "launcher.py"


def outside(**settings):
    return {name: value for name, value in environment(**settings).items() if name != "PYTHONPATH"}


def run(*command, cwd):
    return subprocess.run(command, cwd=cwd, env=outside(), capture_output=True, text=True)


def succeed(*command, cwd):
    result = run(*command, cwd=cwd)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    folder = tmp_path_factory.mktemp("dist")
    succeed(sys.executable, "-m", "build", "--outdir", folder, cwd=ROOT)  # by way of the sdist
    [built] = folder.glob("*.whl")
    return built


@pytest.fixture(scope="module", params=["wheel", "git"])
def programs(request, tmp_path_factory):
    """The `bin` folder of a new environment with the package in it."""
    source = request.getfixturevalue("wheel") if request.param == "wheel" else f"git+{ROOT.as_uri()}"
    folder = tmp_path_factory.mktemp(request.param)
    # Without a pip of its own and without compiling, this is quicker.
    succeed(sys.executable, "-m", "venv", "--without-pip", folder, cwd=folder)
    pip = (sys.executable, "-m", "pip", "--python", folder / "bin" / "python")
    succeed(*pip, "install", "--no-compile", "--constraint", ROOT / "constraints.txt", source, cwd=folder)
    return folder / "bin"


def test_the_wheel_has_every_file_of_the_packages_and_nothing_private(wheel):
    with zipfile.ZipFile(wheel) as archive:
        shipped = {name for name in archive.namelist() if ".dist-info/" not in name}
    listed = succeed("git", "ls-files", "--cached", "--others", "--exclude-standard", *PACKAGES, cwd=ROOT)
    assert shipped == set(listed.splitlines())
    assert not [name for name in shipped if ".db" in name or Path(name).name == ".env"]


async def test_it_plays_a_turn_from_another_folder(programs, tmp_path):
    async with LoopbackDiscord() as discord:
        channel = discord.add_channel()
        # -I keeps the checkout off the module path. The database goes to its default place.
        bot = await asyncio.create_subprocess_exec(
            *(programs / "python", "-I", LAUNCHER, str(discord.port), "bot.cli:main", "run"),
            cwd=tmp_path,
            env=outside(DISCORD_TOKEN=TOKEN, HOME=tmp_path, XDG_DATA_HOME=tmp_path / "share"),
        )
        try:
            await discord.gateway.until(lambda: discord.gateway.connected)
            table = await play_turn(discord, await begin_game(discord, channel))
        finally:
            bot.terminate()
            code = await asyncio.wait_for(bot.wait(), PATIENCE)
    assert code == 0
    # A missing font or picture would not fail the turn: it would arrive as text.
    assert [file.name.split("-")[0] for file in table.files] == ["board", "puzzle", "puzzle"]
    assert all(file.size > 1000 and file.alt_text for file in table.files)
    assert list(tmp_path.rglob("dni.db"))


def test_the_console_script_simulates_and_verifies(programs, tmp_path):
    (tmp_path / "game.json").write_text(succeed(programs / "dni", "simulate", cwd=tmp_path))
    assert "Confirmed" in succeed(programs / "dni", "verify", "game.json", cwd=tmp_path)


def test_the_demo_says_which_extra_it_needs(programs, tmp_path):
    result = run(programs / "dni", "demo", cwd=tmp_path)
    [line] = result.stderr.splitlines()
    assert "[demo]" in line
    assert result.returncode == 78
