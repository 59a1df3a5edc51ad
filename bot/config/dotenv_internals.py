"""Every use of python-dotenv's undocumented members. Its version is capped, and a test watches them."""

import io

from dotenv.parser import parse_stream


def assignment(line: str) -> tuple[str, str] | None:
    """The name and the value, or None for any other line. The public `dotenv_values` only logs a bad one."""
    binding = next(parse_stream(io.StringIO(line)))
    if binding.error or binding.key is None or binding.value is None:
        return None
    return binding.key, binding.value
