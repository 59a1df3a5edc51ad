"""The real bot as a child process that talks to the loopback Discord."""

import asyncio
import contextlib
import json
import os
import sys
import tempfile
from pathlib import Path

import psutil

from tests.support.loopback import follower
from tests.support.loopback.forking import Fork
from tests.support.loopback.server import TOKEN
from tests.support.loopback.waiting import PATIENCE, polled

ROOT = Path(__file__).parents[3]
DNI = "bot.cli:main"


class BotProcess:
    """`dni run` on one database. It can be started again after it has ended, and is killed on leaving."""

    def __init__(self, discord, database, entry_point=DNI, source=ROOT, forked=False, **settings):
        """`source` is the code's folder. `settings` are variables, such as `DNI_SHARD_COUNT=2`.

        A `forked` process starts and ends much sooner, so it is of no use for testing how it does those.
        """
        self.database = Path(database)
        self.settings = {"DISCORD_TOKEN": TOKEN, "DNI_DATABASE": self.database} | settings
        self._discord = discord
        self._entry_point = entry_point
        self._source = source
        self.forked = forked
        self._log = self.database.with_name(f"bot-{id(self)}.log")
        self._process = None

    async def __aenter__(self):
        return self

    async def __aexit__(self, failure, *_):
        if self.running:
            await self.kill()
        if failure and issubclass(failure, AssertionError | TimeoutError) and self._process:
            print(f"The bot's last output:\n{self.output[-6000:]}", file=sys.stderr)

    @property
    def running(self):
        return self._process is not None and self._process.returncode is None

    @property
    def pid(self):
        return self._process.pid

    @property
    def output(self):
        """What it has written to stdout and stderr, over all its runs."""
        return _text(self._log)

    async def spawn(self):
        self._process = await self._launch(self._entry_point, ["run"], self._log, self._log)

    async def start(self, shards=1):
        """Spawn it, and wait until that many shards have logged in."""
        gateway = self._discord.gateway
        logins = gateway.logins + shards
        await self.spawn()
        async with asyncio.timeout(PATIENCE):
            while not await gateway.within(0.2, lambda: gateway.logins >= logins):
                assert self.running, f"the bot exited with {self._process.returncode} before logging in"

    async def says(self, words):
        await polled(lambda: words in self.output)

    def signal(self, number):
        self._process.send_signal(number)

    async def exit_code(self):
        return await asyncio.wait_for(self._process.wait(), PATIENCE)

    async def kill(self):
        with contextlib.suppress(ProcessLookupError):
            self._process.kill()
        await self.exit_code()

    async def dni(self, *arguments):
        """Run another `dni` command on the same database. Returns its exit code and its output."""
        with tempfile.TemporaryDirectory() as folder:
            output, errors = Path(folder, "output"), Path(folder, "errors")
            exit_code = await (await self._launch(DNI, arguments, output, errors)).wait()
            return exit_code, _text(output) + (_text(errors) if exit_code else "")

    async def export(self):
        exit_code, output = await self.dni("export")
        assert exit_code == 0, output
        return [json.loads(line) for line in output.splitlines()]

    def cpu_seconds(self):
        """User and system time of all its threads and child processes."""
        return sum(sum(process.cpu_times()[:4]) for process in self._family())

    def main_thread_seconds(self):
        main = min(psutil.Process(self.pid).threads(), key=lambda thread: thread.id != self.pid)
        return main.user_time + main.system_time

    def memory_bytes(self):
        return sum(process.memory_info().rss for process in self._family())

    def peak_memory_bytes(self):
        """The most it has held so far. Only Linux keeps that figure; elsewhere this is the present one."""
        if sys.platform != "linux":
            return self.memory_bytes()
        statuses = (Path(f"/proc/{process.pid}/status").read_text() for process in self._family())
        return sum(1024 * int(status.partition("VmHWM:")[2].split()[0]) for status in statuses)

    def _family(self):
        process = psutil.Process(self.pid)
        return [process, *process.children(recursive=True)]

    async def _launch(self, entry_point, arguments, stdout, stderr):
        # Neither the developer's settings nor their .env may reach it, so it runs in the database's folder.
        arguments, folder = [str(self._discord.port), entry_point, *map(str, arguments)], self.database.parent
        with stdout.open("ab") as output, stderr.open("ab") as errors:
            if self.forked:
                return Fork(arguments, folder, self._environment(), stdout, stderr)
            return await asyncio.create_subprocess_exec(
                *(sys.executable, "-m", "tests.support.loopback.launcher", *arguments),
                cwd=folder,
                env=self._environment(),
                stdin=asyncio.subprocess.DEVNULL,
                stdout=output,
                stderr=errors,
            )

    def _environment(self):
        environment = {name: value for name, value in os.environ.items() if not name.startswith("DNI_")}
        # An installed bot does not compile itself at each start.
        environment.pop("PYTHONDONTWRITEBYTECODE", None)
        if file := self._discord.time.file:
            environment[follower.VARIABLE] = str(file)
        search_path = os.pathsep.join(map(str, (self._source, ROOT)))  # the launcher is always ours
        settings = {name: str(value) for name, value in self.settings.items()}
        return environment | settings | {"PYTHONPATH": search_path, "PYTHONUNBUFFERED": "1"}


def _text(file):
    return file.read_text(encoding="utf-8", errors="replace")
