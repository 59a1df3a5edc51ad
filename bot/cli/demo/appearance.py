"""Fits simcord's page to the game."""

from importlib import resources
from typing import Any

from aiohttp import web
from simcord.preview import Preview, _markdown


def adjust(preview: Preview) -> None:
    """Call this before the preview is entered, which is when it fixes its routes."""
    _name_mentions_in_embeds()
    _add_our_styles(preview)
    _serve_pictures_as_drawn(preview)


def _name_mentions_in_embeds() -> None:
    """As Discord does. simcord would show the raw id."""
    for field in ("embed_description", "embed_field_value"):
        _markdown._FIELD_POLICIES[field]["mentions"] = True


def _add_our_styles(preview: Preview) -> None:
    serve = preview._server._static
    our_styles = (resources.files(__package__) / "table.css").read_text(encoding="utf-8")

    async def serve_with_our_styles(request: web.Request) -> web.Response:
        response: web.Response = await serve(request)
        if request.path == "/preview.css":
            response.text = f"{response.text}{our_styles}"
        return response

    preview._server._static = serve_with_our_styles  # type: ignore[method-assign]


def _serve_pictures_as_drawn(preview: Preview) -> None:
    """simcord vets each picture in a new process, which makes every turn slow. These are all our own."""
    prepare = preview._prepare_asset

    async def prepare_unless_png(context_id: str | None, asset_id: str, **how: Any) -> tuple[str, bytes, str]:
        content_type, body, name = await prepare(context_id, asset_id, download=True)
        if content_type == "image/png":
            return content_type, body, name
        return await prepare(context_id, asset_id, **how)

    preview._prepare_asset = prepare_unless_png  # type: ignore[method-assign]
