import subprocess
import sys

import pytest

from tests.support.shell import environment

PRELUDE = """
import logging, threading, warnings
from bot.runtime import logs
secret = "made-up" + ".token"
logs.configure("DEBUG", [secret])
def fail(*_):
    raise ValueError(secret)
"""


def logged(code):
    command = [sys.executable, "-c", PRELUDE + code]
    return subprocess.run(command, env=environment(), capture_output=True, text=True).stderr


@pytest.mark.parametrize(
    "leak",
    [
        "logging.getLogger('discord.http').error('headers %r', {'Authorization': secret})",
        "try: fail()\nexcept ValueError: logging.exception('caught')",
        "try: fail()\nexcept ValueError as error: raise KeyError from error",
        "threading.Thread(target=fail).start()",
        "type('Broken', (), {'__del__': fail})()",
        "warnings.warn(secret)",
        "logging.error('too few %s %s', secret)",
        "logging.error('POST /webhooks/12/made-up.token2/messages failed')",
    ],
)
def test_the_token_is_masked(leak):
    output = logged(leak)
    assert "[secret]" in output
    assert "made-up" not in output


def test_debug_is_for_our_own_lines_not_for_payloads_and_queries():
    output = logged("for name in 'bot', 'aiosqlite', 'discord.gateway': logging.getLogger(name).debug('x')")
    assert [line.split()[3] for line in output.splitlines()] == ["bot:"]
