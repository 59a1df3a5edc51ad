"""`/dni forget` and its confirmation."""

from cogs.interactions.boundary import serve
from cogs.interactions.buttons import ButtonAction
from cogs.interactions.caller import Interaction
from cogs.interactions.options import slash_command
from cogs.interactions.routes import Route, Subject
from cogs.privacy import forgetting


class Privacy(Subject):
    routes = (Route(ButtonAction.CONFIRM, forgetting.forget, words=("forget",)),)

    @slash_command
    async def forget(self, interaction: Interaction) -> None:
        await serve(interaction, forgetting.ask_to_forget)
