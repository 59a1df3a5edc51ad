"""The package as a host installs it: with no extras, and run from a folder that is not the checkout."""

import asyncio
import os
import re
import subprocess
import sys
import tomllib
import zipfile
from concurrent.futures import ThreadPoolExecutor
from importlib import metadata
from pathlib import Path

import pytest
from packaging.specifiers import SpecifierSet

from tests.support.hosted import begin_game, play_turn
from tests.support.loopback.limits import NO_LIMITS
from tests.support.loopback.server import TOKEN, LoopbackDiscord
from tests.support.loopback.waiting import PATIENCE
from tests.support.shell import ROOT, environment

pytestmark = pytest.mark.install

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
PACKAGES = ["bot", "cogs", "data", "game", "rendering"]
# The tests' own launcher would need the checkout on the module path.
LAUNCHER = """
import sys, yarl, discord.gateway, discord.http, bot.cli
discord.http.Route.BASE = f"http://127.0.0.1:{sys.argv[1]}/api/v10"
discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws://127.0.0.1:{sys.argv[1]}/gateway")
sys.exit(bot.cli.main(sys.argv[2:]))
"""


def outside(**settings):
    return {name: value for name, value in environment(**settings).items() if name != "PYTHONPATH"}


def run(*command, cwd, **settings):
    return subprocess.run(command, cwd=cwd, env=outside(**settings), capture_output=True, text=True)


def succeed(*command, cwd, **settings):
    result = run(*command, cwd=cwd, **settings)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


def install(source, folder, constraints=ROOT / "constraints.txt"):
    # Without a pip of its own and without compiling, this is quicker.
    succeed(sys.executable, "-m", "venv", "--without-pip", folder, cwd=folder)
    pip = (sys.executable, "-m", "pip", "--python", folder / "bin" / "python")
    succeed(*pip, "install", "--no-compile", "--constraint", constraints, source, cwd=folder)
    return folder / "bin"


def lowest_versions(folder):
    """A file of constraints that pins each dependency to the lowest version that the project allows."""
    floors = [re.match(r"([\w.-]+)>=([\d.]+)", each) for each in PROJECT["dependencies"]]
    file = folder / "lowest.txt"
    file.write_text("".join(f"{floor[1]}=={floor[2]}\n" for floor in floors))
    return file


@pytest.fixture(scope="module")
def from_git(tmp_path_factory):
    """Installs in the background, while the wheel is built and tried."""
    with ThreadPoolExecutor(1) as thread:
        yield thread.submit(install, f"git+{ROOT.as_uri()}", tmp_path_factory.mktemp("git"))


@pytest.fixture(scope="module")
def wheel(tmp_path_factory, from_git):
    folder = tmp_path_factory.mktemp("dist")
    succeed(sys.executable, "-m", "build", "--outdir", folder, cwd=ROOT)  # by way of the sdist
    [built] = folder.glob("*.whl")
    return built


@pytest.fixture(scope="module", params=["wheel", "git", "lowest"])
def programs(request, tmp_path_factory, from_git):
    """The `bin` folder of a new environment with the package in it."""
    if request.param == "git":
        return from_git.result()
    wheel, folder = request.getfixturevalue("wheel"), tmp_path_factory.mktemp(request.param)
    return (
        install(wheel, folder, lowest_versions(folder))
        if request.param == "lowest"
        else install(wheel, folder)
    )


@pytest.mark.parametrize("python", ["3.11", "3.15"])
@pytest.mark.parametrize(
    "platform",
    ["aarch64-apple-darwin", "x86_64-apple-darwin", "x86_64-pc-windows-msvc", "aarch64-manylinux_2_28"],
)
def test_the_pinned_install_needs_only_wheels(platform, python):
    succeed(
        *(sys.executable, "-m", "uv", "pip", "compile", "pyproject.toml", "--extra=demo"),
        *("--constraint=constraints.txt", "--only-binary=:all:"),
        *(f"--python-platform={platform}", f"--python-version={python}"),
        cwd=ROOT,
        MACOSX_DEPLOYMENT_TARGET="13.0",
    )


def test_no_dependency_shuts_out_a_newer_python(programs):
    installed = list(metadata.distributions(path=[str(*programs.parent.glob("lib/*/site-packages"))]))
    allowed = {each.name: SpecifierSet(each.metadata.get("Requires-Python", "")) for each in installed}
    assert "discord.py" in allowed
    assert [name for name, pythons in allowed.items() if "3.99" not in pythons] == []


def test_the_wheel_has_every_file_of_the_packages_and_nothing_private(wheel):
    with zipfile.ZipFile(wheel) as archive:
        shipped = {name for name in archive.namelist() if ".dist-info/" not in name}
    listed = succeed("git", "ls-files", "--cached", "--others", "--exclude-standard", *PACKAGES, cwd=ROOT)
    assert shipped == {name for name in listed.splitlines() if not name.startswith("rendering/artwork/")}
    assert not [name for name in shipped if ".db" in name or Path(name).name == ".env"]


async def test_it_plays_a_turn_from_another_folder(programs, tmp_path):
    async with LoopbackDiscord(NO_LIMITS) as discord:
        channel = discord.add_channel()
        # -I keeps the checkout off the module path. The database goes to its default place.
        bot = await asyncio.create_subprocess_exec(
            *(programs / "python", "-I", "-c", LAUNCHER, str(discord.port), "run"),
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
    assert [file.name.split("-")[0] for file in table.files] == ["puzzles", "board"]
    assert all(file.size > 1000 and file.alt_text for file in table.files)
    assert list(tmp_path.rglob("dni.db"))


def test_the_console_script_simulates_and_verifies(programs, tmp_path):
    (tmp_path / "game.json").write_text(succeed(programs / "dni", "simulate", cwd=tmp_path))
    assert "Confirmed" in succeed(programs / "dni", "verify", "game.json", cwd=tmp_path)


def test_it_knows_its_version_and_finds_its_fonts_and_art(programs, tmp_path):
    assert succeed(programs / "dni", "--version", cwd=tmp_path) == f"dni {PROJECT['version']}\n"
    report = run(programs / "dni", "doctor", cwd=tmp_path, DNI_DATABASE="dni.db").stdout
    assert [line.split()[1] for line in report.splitlines() if line.startswith("FAILED")] == ["token:"]


@pytest.mark.parametrize("command", ["demo", "launch"])
def test_without_the_demo_one_line_says_how_to_add_it(programs, tmp_path, command):
    result = run(programs / "dni", command, cwd=tmp_path)
    [line] = result.stderr.splitlines()
    assert (result.returncode, ".[demo]" in line) == (78, True)


def test_the_demo_is_added_by_installing_again_with_pipx(wheel, tmp_path):
    tools = Path(sys.executable).parent
    where = {
        "PIPX_HOME": tmp_path / "pipx",
        "PIPX_BIN_DIR": tmp_path / "bin",
        "PIPX_MAN_DIR": tmp_path / "man",
        "PIP_CONSTRAINT": ROOT / "constraints.txt",
        "PATH": f"{tools}{os.pathsep}{os.environ['PATH']}",
    }
    succeed("pipx", "install", wheel, cwd=tmp_path, **where)
    dni = tmp_path / "bin" / "dni"
    succeed("pipx", "install", "--force", f"{wheel}[demo]", cwd=tmp_path, **where)
    with subprocess.Popen([dni, "launch"], cwd=tmp_path, env=outside(), stdout=subprocess.PIPE) as demo:
        try:
            assert any(b"The demo is at http://127.0.0.1:" in line for line in demo.stdout)
        finally:
            demo.terminate()
