"""Logging to standard error, with the token masked wherever it turns up."""

import logging
import re
import sys
import threading
from collections.abc import Collection
from types import TracebackType

MASK = "[secret]"
# An interaction's token is part of its addresses, and lets anyone post as the bot for 15 minutes.
_INTERACTION_TOKEN = re.compile(r"(/(?:webhooks|interactions)/\d+/)[\w.-]+")

log = logging.getLogger(__name__)


def masked(text: str, secrets: Collection[str]) -> str:
    text = _INTERACTION_TOKEN.sub(rf"\1{MASK}", text)
    for secret in sorted(filter(None, secrets), key=len, reverse=True):
        text = text.replace(secret, MASK)
    return text


class _MaskingFormatter(logging.Formatter):
    """Masks the finished line, and so covers arguments and tracebacks too."""

    def __init__(self, secrets: Collection[str]) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")
        self._secrets = secrets

    def format(self, record: logging.LogRecord) -> str:
        try:
            line = super().format(record)
        except (TypeError, ValueError, KeyError):
            # Left to `logging`, arguments that don't fit their message would be printed unmasked.
            line = f"Malformed log call at {record.pathname}:{record.lineno}: {record.msg!r} {record.args!r}"
        return masked(line, self._secrets)


def configure(level: str, secrets: Collection[str] = ()) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_MaskingFormatter(secrets))
    logging.basicConfig(level=level, handlers=[handler], force=True)
    # At DEBUG these print whole payloads and queries: people's names, and the seeds of running games.
    for library in ("aiosqlite", "asyncio", "discord", "filelock", "PIL"):
        logging.getLogger(library).setLevel(max(logging.INFO, logging.getLogger().level))
    logging.getLogger("discord.client").setLevel(max(logging.WARNING, logging.getLogger().level))

    # Python's own reports would go round the mask.
    logging.captureWarnings(True)
    sys.excepthook = _log_uncaught
    threading.excepthook = lambda hook: _log_uncaught(hook.exc_type, hook.exc_value, hook.exc_traceback)
    sys.unraisablehook = lambda hook: _log_uncaught(hook.exc_type, hook.exc_value, hook.exc_traceback)


def _log_uncaught(kind: type[BaseException], error: BaseException | None, _: TracebackType | None) -> None:
    log.critical("Uncaught %s", kind.__name__, exc_info=error)
