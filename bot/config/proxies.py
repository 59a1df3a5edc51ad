"""A proxy's address, which may hold a password."""

import base64
import re
from urllib.parse import quote, unquote, urlsplit

_ADDRESS = re.compile(
    r"(?:(?P<scheme>https?)://|(?!\w+://))(?:(?P<login>.+)@)?"
    r"(?P<host>[\w-]{1,63}(?:\.[\w-]{1,63})*\.?|\[[0-9a-f:.]+\])(?::(?P<port>\d{1,5}))?/?",
    re.IGNORECASE | re.ASCII,
)


def normalised(text: str) -> str:
    """A URL, from an address with or without its scheme and a password with or without escapes."""
    parts = _ADDRESS.fullmatch(text)
    # A lone word is more likely "off", or a token on the wrong line, than a host.
    if not parts or not (parts["scheme"] or parts["port"]) or not 0 < int(parts["port"] or 80) < 2**16:
        raise ValueError
    login = ""
    if parts["login"]:
        unquote(parts["login"]).encode("latin-1")  # all that aiohttp can send; a UnicodeError is a ValueError
        login = ":".join(quote(unquote(part), safe="") for part in parts["login"].split(":", 1)) + "@"
    port = f":{parts['port']}" if parts["port"] else ""
    url = f"{(parts['scheme'] or 'http').lower()}://{login}{parts['host']}{port}"
    urlsplit(url)  # refuses a bad address in brackets
    return url


def without_login(url: str) -> str:
    return re.sub(r"//.*@", "//", url)


def secrets(url: str | None) -> list[str]:
    """The password in each form in which an error might quote it."""
    parts = urlsplit(url or "")
    if not parts.password:
        return []
    login = unquote(f"{parts.username}:{parts.password}")
    return [base64.b64encode(login.encode("latin-1")).decode(), parts.password, unquote(parts.password)]
