"""A REST request as the loopback Discord reads it, and the count of them."""

import json
import re
from collections import Counter, deque
from collections.abc import Mapping
from dataclasses import dataclass

from tests.support.loopback.channels import Channel, File
from tests.support.loopback.payloads import APPLICATION_ID, snowflake

GLOBAL_LIMIT = 50  # requests a second
_FILE_NAME = re.compile(rb'filename="([^"]*)"')


@dataclass(frozen=True, slots=True)
class Call:
    kind: str  # the name of the `Rest` method that serves it
    path: Mapping[str, str]
    query: Mapping[str, str]
    body: dict | list
    files: list[File]
    channel: Channel | None = None  # where it acts, by its path or through its interaction
    application_id: int | None = APPLICATION_ID  # whose token it carries

    @property
    def route(self):
        """What one of Discord's route limits covers."""
        return self.kind, self.path.get("token") or self.path.get("channel")

    @property
    def is_global(self):
        """Whether it counts against the bot's 50 requests a second. Replies to interactions do not."""
        return "token" not in self.path


async def read_call(kind, request, channel, application_id):
    raw = await request.read()
    if request.content_type == "multipart/form-data":
        body, files = _read_form(raw)
    else:
        body, files = json.loads(raw) if raw else {}, []
    return Call(kind, request.match_info, request.query, body, files, channel, application_id)


def _read_form(raw):
    # aiohttp's own reader would take a good part of the CPU that the bot is being measured on.
    boundary = raw[: raw.index(b"\r\n")]
    body, uploads = {}, []
    for part in raw.split(boundary)[1:-1]:
        start = part.index(b"\r\n\r\n") + 4
        if name := _FILE_NAME.search(part, 0, start):
            uploads.append((name[1].decode(), len(part) - start - 2))
        else:
            body = json.loads(part[start:])
    described = body.get("data", body).get("attachments") or ()
    alt_texts = {int(entry["id"]): entry.get("description") for entry in described}
    return body, [File(snowflake(), name, size, alt_texts.get(n)) for n, (name, size) in enumerate(uploads)]


class Traffic:
    def __init__(self):
        self.by_kind = Counter()
        self.global_requests = 0
        self.uploads = 0  # requests with files
        self.busiest_second = 0  # the most global requests in any one second
        self.rejected = Counter()  # by (kind, Discord's error code)
        self.over_limit = Counter()  # the 429s that the bot brought on itself, by the limit's name
        self._last_second = deque()

    def admit(self, call, now):
        """Count the call, and say whether it is within the global limit."""
        self.by_kind[call.kind] += 1
        self.uploads += bool(call.files)
        if not call.is_global:
            return True
        self.global_requests += 1
        self._last_second.append(now)
        while self._last_second[0] <= now - 1:
            self._last_second.popleft()
        self.busiest_second = max(self.busiest_second, len(self._last_second))
        return len(self._last_second) <= GLOBAL_LIMIT
