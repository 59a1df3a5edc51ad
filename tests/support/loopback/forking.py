"""Starts the launcher as a fork of a process that has already imported the bot, which saves a second."""

import asyncio
import multiprocessing
import os
import sys

_forks = multiprocessing.get_context("forkserver")
_forks.set_forkserver_preload(["tests.support.loopback.preloaded"])


class Fork:
    """What `BotProcess` needs of an `asyncio.subprocess.Process`."""

    def __init__(self, arguments, folder, environment, stdout, stderr):
        self._process = _forks.Process(target=_run, args=(arguments, folder, environment, stdout, stderr))
        self._process.start()
        self.pid = self._process.pid

    @property
    def returncode(self):
        return self._process.exitcode

    async def wait(self):
        while self.returncode is None:  # noqa: ASYNC110 - multiprocessing has nothing to await
            await asyncio.sleep(0.01)
        return self.returncode

    def send_signal(self, number):
        os.kill(self.pid, number)

    def kill(self):
        self._process.kill()


def _run(arguments, folder, environment, stdout, stderr):
    from tests.support.loopback import launcher

    os.chdir(folder)
    os.environ.clear()
    os.environ.update(environment)
    for stream, path in ((sys.stdout, stdout), (sys.stderr, stderr)):
        with path.open("ab") as file:
            os.dup2(file.fileno(), stream.fileno())
        stream.reconfigure(line_buffering=True)
    sys.argv = ["launcher", *arguments]
    launcher.main()
