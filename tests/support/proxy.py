"""An HTTP proxy on 127.0.0.1 that leads to the loopback Discord and nowhere else."""

import asyncio
import base64

import aiohttp
from aiohttp import web

LOGIN = "ala:kot@dom"
_HOP_BY_HOP = {"connection", "content-length", "transfer-encoding", "host", "proxy-authorization"}


class Proxy:
    def __init__(self, discord):
        self._address = f"127.0.0.1:{discord.port}"
        self.requests = []  # the paths of those that it passed on
        self.gateways = 0

    async def __aenter__(self):
        self._session = aiohttp.ClientSession()
        self._runner = web.ServerRunner(web.Server(self._serve), shutdown_timeout=0.1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        self.address = f"127.0.0.1:{self._runner.addresses[0][1]}"
        self.url = f"http://{LOGIN}@{self.address}"
        return self

    async def __aexit__(self, *_):
        await self._session.close()
        await self._runner.cleanup()

    async def _serve(self, request):
        if request.headers.get("Proxy-Authorization") != f"Basic {base64.b64encode(LOGIN.encode()).decode()}":
            return web.Response(status=407)
        if request.headers["Host"] != self._address:
            return web.Response(status=403)
        url = f"http://{self._address}{request.rel_url}"
        if request.headers.get("Upgrade") == "websocket":
            return await self._relay_gateway(request, url)
        self.requests.append(request.path)
        sent = {"headers": _end_to_end(request.headers), "data": await request.content.read() or None}
        async with self._session.request(request.method, url, **sent) as answer:
            return web.Response(
                status=answer.status, headers=_end_to_end(answer.headers), body=await answer.read()
            )

    async def _relay_gateway(self, request, url):
        self.gateways += 1
        near = web.WebSocketResponse()
        await near.prepare(request)
        async with self._session.ws_connect(url) as far:
            await asyncio.gather(_pump(near, far), _pump(far, near))
        return near


async def _pump(source, sink):
    async for frame in source:
        await sink.send_str(frame.data)
    await sink.close()


def _end_to_end(headers):
    return {name: value for name, value in headers.items() if name.lower() not in _HOP_BY_HOP}
