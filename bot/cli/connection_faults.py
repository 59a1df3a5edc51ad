"""What goes wrong on the way to Discord, each as a line with its cure and an exit code."""

from http import HTTPStatus

import aiohttp
import discord

from bot.runtime.exits import Exit

REFUSED_TOKEN = (
    "Discord refused DISCORD_TOKEN. Choose Reset Token on your application's Bot page at "
    "https://discord.com/developers/applications and use the new one."
)
UNTRUSTED = (
    "This Python does not trust Discord's certificate. On a Mac, run Install Certificates.command in "
    "Python's folder under Applications. Elsewhere, install ca-certificates and check the machine's date."
)
DISALLOWED_INTENTS = 4014
INCURABLE_CLOSE_CODES = {
    4004: REFUSED_TOKEN,
    4010: "Discord refused these shards. Check DNI_SHARD_COUNT and DNI_SHARD_IDS.",
    4011: "Discord needs more shards for this many servers. Raise DNI_SHARD_COUNT, or unset it.",
    4012: "Discord no longer accepts this version of its API. Upgrade the bot.",
    4013: "Discord refused the bot's intents as invalid. Upgrade the bot.",
    DISALLOWED_INTENTS: "Discord does not allow the bot's intents. Check the application's Bot page.",
}
ALL = (
    discord.LoginFailure,
    discord.ConnectionClosed,
    discord.PrivilegedIntentsRequired,
    discord.GatewayNotFound,
    discord.HTTPException,
    discord.RateLimited,
    aiohttp.ClientError,
    OSError,
)


def explain(error: Exception, proxy: str | None) -> tuple[str, Exit]:
    """`proxy` is its address without the password."""
    match error:
        case discord.LoginFailure() | discord.HTTPException(status=HTTPStatus.UNAUTHORIZED):
            return REFUSED_TOKEN, Exit.NEEDS_FIXING
        case discord.PrivilegedIntentsRequired():
            return _closed(DISALLOWED_INTENTS)
        case discord.ConnectionClosed():
            return _closed(error.code)
        case discord.HTTPException(status=HTTPStatus.PROXY_AUTHENTICATION_REQUIRED):
            return _refused_by_proxy(error.status)
        case discord.HTTPException():
            # A proxy or an outage answers with a whole page of HTML.
            source = "Discord, or the proxy in DNI_PROXY," if proxy else "Discord"
            detail = f" ({error.text[:200]})" if error.text else ""
            return f"{source} answered with HTTP {error.status}{detail}. Try again later.", Exit.TRY_AGAIN
        case aiohttp.ClientHttpProxyError():  # its own text quotes the password
            return _refused_by_proxy(error.status)
        case aiohttp.ClientConnectorCertificateError():  # worth another try: a Pi may boot with a wrong date
            return f"{UNTRUSTED} ({error.certificate_error})", Exit.TRY_AGAIN
        case _:
            reason = str(error) or ("no answer" if isinstance(error, TimeoutError) else type(error).__name__)
            suspect = f"the proxy {proxy} in DNI_PROXY" if proxy else "the network"
            return f"Cannot reach Discord; check {suspect}. ({reason})", Exit.TRY_AGAIN


def _refused_by_proxy(status: int) -> tuple[str, Exit]:
    if status == HTTPStatus.PROXY_AUTHENTICATION_REQUIRED:
        return "The proxy refused the user name and password in DNI_PROXY. Correct them.", Exit.NEEDS_FIXING
    return f"The proxy in DNI_PROXY would not connect to Discord (HTTP {status}).", Exit.TRY_AGAIN


def _closed(code: int) -> tuple[str, Exit]:
    if code in INCURABLE_CLOSE_CODES:
        return f"{INCURABLE_CLOSE_CODES[code]} (gateway code {code})", Exit.NEEDS_FIXING
    return f"Discord closed the connection (gateway code {code}).", Exit.TRY_AGAIN
