"""A button, a menu or a modal arrives here, and goes to its subject's handler."""

from functools import partial

from cogs.interactions import routes
from cogs.interactions.boundary import serve
from cogs.interactions.caller import Caller, Interaction
from cogs.learn.cog import Learn
from cogs.messages.buttons import ButtonAction
from cogs.moderate.cog import Moderate
from cogs.play.cog import Play
from cogs.privacy.cog import Privacy

# The cogs that answer commands and buttons.
SUBJECTS: tuple[type[routes.Subject], ...] = (Play, Learn, Moderate, Privacy)


async def _cancel(caller: Caller, *_: str) -> None:
    await caller.tell(caller.say("cancelled"))


ROUTES = (
    routes.Route(ButtonAction.CANCEL, _cancel, rest=True),
    *(route for subject in SUBJECTS for route in subject.routes),
)


async def receive(interaction: Interaction) -> None:
    data: dict[str, object] = dict(interaction.data or {})
    chosen = data.get("values")
    custom_id = ":".join(map(str, [data.get("custom_id", ""), *(chosen if isinstance(chosen, list) else ())]))
    route, arguments = routes.find(ROUTES, custom_id)
    await serve(
        interaction, partial(route.follow, arguments=arguments), at_once=route.at_once, public=route.public
    )
