"""The page, and the requests that it makes."""

import mimetypes
import secrets
from importlib import resources

from aiohttp import web
from aiohttp.typedefs import Handler
from cachetools import LRUCache
from pydantic import ValidationError

from bot.cli.demo import actions, view
from bot.cli.demo.simulation import MistakeError, Simulation, Viewer

REMEMBERED_ACTIONS = 256
TYPES = {"html": "text/html", "css": "text/css", "js": "text/javascript"}
HEADERS = {
    "Content-Security-Policy": "default-src 'self'; frame-ancestors 'none'",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
}


class Site:
    def __init__(self, simulation: Simulation) -> None:
        self.key = secrets.token_urlsafe(12)  # other sites in the same browser can reach loopback too
        self._simulation = simulation
        self._answers: LRUCache[str, view.Json] = LRUCache(REMEMBERED_ACTIONS)
        self.application = web.Application(middlewares=[self._guard])
        self.application.add_routes(
            [
                web.get("/api/view", self._view),
                web.post("/api/action", self._act),
                web.post("/api/suggestions", self._suggest),
                web.get("/api/upload", self._upload),
                web.get("/avatar.png", _avatar),
                web.get(r"/{name:(\w+\.(css|js))?}", _page),
            ]
        )

    @web.middleware
    async def _guard(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        given = request.query.get("key", "").encode(errors="replace")
        if request.path.startswith("/api/") and not secrets.compare_digest(given, self.key.encode()):
            raise web.HTTPForbidden(text="Open the whole address that `dni demo` printed.")
        response = await handler(request)
        response.headers.update(HEADERS)
        return response

    def _viewer(self, request: web.Request) -> Viewer:
        query = request.query
        return self._simulation.viewer(query.get("player", ""), query.get("channel", ""), "history" in query)

    async def _view(self, request: web.Request) -> web.Response:
        async with self._simulation.one_at_a_time:
            if request.query.get("after") == str(self._simulation.revision):
                return web.json_response({"now": self._simulation.now})
            return web.json_response(await view.of(self._simulation, self._viewer(request)))

    async def _act(self, request: web.Request) -> web.Response:
        """The page repeats a request that got no answer. Its id makes sure that it is done once."""
        try:
            action, action_id = actions.ACTION.validate_json(await request.read()), request.query["id"]
        except (ValidationError, KeyError) as error:
            raise web.HTTPBadRequest(text=f"That is not an action: {error}") from error
        async with self._simulation.one_at_a_time:
            viewer = self._viewer(request)
            if action_id not in self._answers:
                try:
                    result = await actions.perform(self._simulation, viewer, action)
                    self._answers[action_id] = {"modal": result and result.modal}
                except MistakeError as mistake:
                    self._answers[action_id] = {"mistake": str(mistake)}
            return web.json_response(
                self._answers[action_id] | {"view": await view.of(self._simulation, viewer)}
            )

    async def _suggest(self, request: web.Request) -> web.Response:
        typing = actions.Suggest.model_validate_json(await request.read())
        async with self._simulation.one_at_a_time:
            return web.json_response(await typing.labels(self._simulation, self._viewer(request)))

    async def _upload(self, request: web.Request) -> web.Response:
        url = request.query.get("url", "")
        body = self._simulation.files.get(url)
        if body is None:
            raise web.HTTPNotFound
        kind = mimetypes.guess_type(url)[0] or "application/octet-stream"
        return web.Response(body=body, content_type=kind, headers={"Cache-Control": "private, max-age=86400"})


async def _page(request: web.Request) -> web.Response:
    name = request.match_info["name"] or "index.html"
    file = resources.files(__package__) / "page" / name
    if not file.is_file():
        raise web.HTTPNotFound
    return web.Response(text=file.read_text(encoding="utf-8"), content_type=TYPES[name.rpartition(".")[2]])


async def _avatar(_request: web.Request) -> web.Response:
    body = (resources.files("rendering") / "art" / "head-of-red.png").read_bytes()
    return web.Response(body=body, content_type="image/png")
