"""Fits simcord's page to the game."""

from importlib import resources

from aiohttp import web
from simcord.preview import Preview, _markdown


def adjust(preview: Preview) -> None:
    """Call this before the preview is entered, which is when it fixes its routes."""
    # Discord shows a mention in an embed as a name, where simcord would show the raw id.
    for field in ("embed_description", "embed_field_value"):
        _markdown._FIELD_POLICIES[field]["mentions"] = True

    serve = preview._server._static
    our_styles = (resources.files(__package__) / "table.css").read_text(encoding="utf-8")

    async def serve_with_our_styles(request: web.Request) -> web.Response:
        response: web.Response = await serve(request)
        if request.path == "/preview.css":
            response.text = f"{response.text}{our_styles}"
        return response

    preview._server._static = serve_with_our_styles  # type: ignore[method-assign]
