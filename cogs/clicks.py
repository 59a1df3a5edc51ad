"""A button, a menu or a modal arrives here, and goes to its subject's handler."""

from functools import partial

from cogs.interactions import routes
from cogs.interactions.boundary import serve
from cogs.interactions.buttons import ButtonAction
from cogs.interactions.caller import Caller, Interaction
from cogs.learn.cog import Learn
from cogs.moderate.cog import Moderate
from cogs.play.cog import Play
from cogs.privacy.cog import Privacy
from game.refusal import RefusedError

# The cogs that answer commands and buttons.
SUBJECTS: tuple[type[routes.Subject], ...] = (Play, Learn, Moderate, Privacy)


async def _cancel(caller: Caller, *_: str) -> None:
    await caller.tell(caller.say("cancelled"))


_ALL = [
    routes.Route(ButtonAction.CANCEL, _cancel, rest=True),
    *(route for subject in SUBJECTS for route in subject.routes),
]
_ROUTES = {action: [route for route in _ALL if route.action is action] for action in ButtonAction}


async def receive(interaction: Interaction) -> None:
    data: dict[str, object] = dict(interaction.data or {})
    chosen = data.get("values")
    custom_id = ":".join(map(str, [data.get("custom_id", ""), *(chosen if isinstance(chosen, list) else ())]))
    try:
        route, arguments = routes.find(_ROUTES, custom_id)
    except RefusedError:
        await serve(interaction, partial(click, custom_id=custom_id))  # which refuses it
    else:
        handler = partial(route.follow, arguments=arguments)
        await serve(interaction, handler, at_once=route.at_once, public=route.public)


async def click(caller: Caller, custom_id: str) -> None:
    route, arguments = routes.find(_ROUTES, custom_id)
    await route.follow(caller, arguments)
