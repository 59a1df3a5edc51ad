"""Reads `.env` as people save it."""

import io
import logging
import re
from collections.abc import Collection
from pathlib import Path

from dotenv import dotenv_values

from bot.config import saved_text

MAX_CHARACTERS = 1_000_000
# What word processors and chat programs make of pasted text, and what joining two files leaves behind:
# a byte-order mark, or the zero bytes of a UTF-16 line that PowerShell's >> added to a UTF-8 file.
_TYPOGRAPHY = str.maketrans(
    dict.fromkeys("“”„", '"') | dict.fromkeys("‘’", "'") | dict.fromkeys("\u200b\u2060\ufeff\0", "")
)
# The name that a line is about, however badly the rest of it is written.
_SUBJECT = re.compile(r"""[\s"']*(?:export\s+|set\s+|\$env:)?["']?(\w+)""", re.IGNORECASE)

logging.getLogger("dotenv").setLevel(logging.ERROR)  # it would warn of other programs' lines too


class EnvFileError(Exception):
    """Its text never quotes the file, which holds the token."""


def read(path: Path, wanted: Collection[str]) -> dict[str, str]:
    """The file's non-empty values by upper-case name; none if there is no such file.

    A line that cannot be read is an error only if it is about a `wanted` name. The rest of the file may
    belong to another command or another program.
    """
    values = {}
    # Line by line, so that one unclosed quote cannot swallow the settings below it.
    for number, line in enumerate(_text(path).translate(_TYPOGRAPHY).split("\n"), start=1):
        subject = _SUBJECT.match(line)
        if not subject:
            continue
        name = subject[1].upper()
        parsed = dotenv_values(stream=io.StringIO(line), interpolate=False)
        written = next((value for key, value in parsed.items() if key.upper() == name), None)
        if written is None:
            problem = f"write it as {name}=value"
        elif "\ufffd" in written:
            problem = "save the file as UTF-8"
        else:
            if value := written.strip():
                values[name] = value
            continue
        if name in wanted:
            raise EnvFileError(f"{name} on line {number} of {path} cannot be read: {problem}.")
    return values


def _text(path: Path) -> str:
    if path.is_dir():  # some people call their virtual environment .env
        return ""
    try:
        with path.open("rb") as file:
            text = saved_text.decoded(file).read(MAX_CHARACTERS + 1)
    except FileNotFoundError:
        return ""
    except OSError as error:
        raise EnvFileError(f"{path} cannot be read: {error.strerror}.") from None
    if len(text) > MAX_CHARACTERS:
        raise EnvFileError(f"{path} is too large to be a file of settings.")
    return text
