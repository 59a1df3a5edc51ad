"""Sends each upload in one piece. aiohttp would make three system calls for each of its parts."""

from typing import Any

import aiohttp
from aiohttp.connector import Connection


class WholeBodyConnector(aiohttp.TCPConnector):
    def __init__(self) -> None:
        super().__init__(limit=0)  # as discord.py's own: a stuck channel must not use up a pool

    async def connect(self, req: aiohttp.ClientRequest, *arguments: Any, **options: Any) -> Connection:
        if isinstance(req.body, aiohttp.MultipartWriter):
            await req.update_body(await req.body.as_bytes())
        return await super().connect(req, *arguments, **options)
