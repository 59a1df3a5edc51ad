"""Two changes to how aiohttp carries discord.py's requests."""

from typing import Any

import aiohttp
from aiohttp.connector import Connection
from multidict import CIMultiDictProxy


class Response(aiohttp.ClientResponse):
    _shown_headers: CIMultiDictProxy[str] | None = None

    @property
    def headers(self) -> CIMultiDictProxy[str]:
        return self._shown_headers or super().headers

    def hide_header(self, name: str) -> None:
        headers = self.headers.copy()
        del headers[name]
        self._shown_headers = CIMultiDictProxy(headers)


class Connector(aiohttp.TCPConnector):
    def __init__(self) -> None:
        super().__init__(limit=0)  # as discord.py's own: a stuck channel must not use up a pool

    async def connect(self, req: aiohttp.ClientRequest, *arguments: Any, **options: Any) -> Connection:
        req.response_class = Response
        if isinstance(req.body, aiohttp.MultipartWriter):
            # In one piece. aiohttp would make three system calls for each part of an upload.
            await req.update_body(await req.body.as_bytes())
        return await super().connect(req, *arguments, **options)
