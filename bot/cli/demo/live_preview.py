"""Makes simcord's preview, a viewer of still scenes, behave like a chat window.

It and `appearance` use simcord's private names, which is why simcord is pinned exactly.
"""

import asyncio
import time
from collections.abc import Mapping
from typing import Any

from simcord.preview import Preview

from bot.cli.stop_request import StopRequest

TICK_SECONDS = 0.25
# After the computer has slept, the game goes on from where it was.
LONGEST_STEP_SECONDS = 5


class LivePreview:
    def __init__(self, preview: Preview) -> None:
        self._preview = preview
        # simcord refuses a click while time is moving; here the click waits.
        self._one_at_a_time = asyncio.Lock()
        self._act = preview._action
        self._publish = preview._publish
        preview._action = self._act_on_latest  # type: ignore[method-assign]
        preview._publish = self._publish_newest  # type: ignore[method-assign]
        self._paging = False

    async def keep_time(self, stop: StopRequest) -> None:
        """Move the simulated clock at real speed and show what the bot does, until the demo ends."""
        env = self._preview.env
        shown = len(env.http_requests)
        before = time.monotonic()
        while True:
            await asyncio.sleep(TICK_SECONDS)
            async with self._one_at_a_time:
                if stop.made or self._preview._closed:
                    return
                now = time.monotonic()
                await env.advance_time(min(now - before, LONGEST_STEP_SECONDS))
                before = now
                if len(env.http_requests) != shown and not self._preview._closed:
                    shown = len(env.http_requests)
                    await self._preview.refresh()

    async def _act_on_latest(self, context_id: str | None, body: Mapping[str, Any]) -> dict[str, Any]:
        """Accept a click made just before the page caught up. A button that has gone is still refused."""
        async with self._one_at_a_time:
            if isinstance(body, Mapping):
                if "published_revision" in body:
                    body = {**body, "published_revision": self._preview._get_page(context_id).revision}
                self._paging = body.get("kind") in ("history", "focus")
            try:
                return await self._act(context_id, body)
            finally:
                self._paging = False

    def _publish_newest(self, page: Any, *, reason: Any = "action") -> None:
        """Follow the end of the channel, where simcord would stay on the message that it opened at."""
        if not self._paging:
            page.window_end_id = None
            # The page scrolls to its target, once the target's pictures have loaded.
            page.target_id = self._preview._initial_target(page.viewer, page.channel_id)
        self._preview._advance_presentation_time()
        self._publish(page, reason=reason)
