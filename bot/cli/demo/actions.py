"""What a player does on the page, done in the simulation."""

from typing import Annotated, Literal

import simcord
from pydantic import BaseModel, Field, StringConstraints, TypeAdapter

from bot.cli.demo import commands
from bot.cli.demo.simulation import (
    Control,
    MistakeError,
    Simulation,
    Viewer,
    client_languages,
    controls,
    moves_in,
)

Result = simcord.InteractionResult | None


class Send(BaseModel):
    kind: Literal["send"]
    text: Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=2000)]
    options: dict[str, str] = {}

    async def do(self, simulation: Simulation, viewer: Viewer) -> Result:
        offered = commands.offered(simulation, viewer)
        if self.text.startswith("/"):
            command, values = commands.parse(offered, self.text, self.options)
            for name in [each.name for each in command.options if each.autocomplete and each.name in values]:
                typed = str(values.pop(name))  # a suggestion's label stands for its value
                values[name] = (await viewer.suggestions(command.name, name, typed, values)).get(typed, typed)
            return await viewer.run(command.name, values)
        if any(self.text.lower() == command.name for command in offered):
            raise MistakeError(f"A command starts with a slash: /{self.text.lower()}")
        await viewer.say(self.text)
        return None


class Suggest(BaseModel):
    """The command as it stands, and the option that is being typed."""

    text: str
    options: dict[str, str]
    option: str

    async def labels(self, simulation: Simulation, viewer: Viewer) -> list[str]:
        try:
            command, values = commands.parse(commands.offered(simulation, viewer), self.text, self.options)
            typed = str(values.pop(self.option, ""))
            return list(await viewer.suggestions(command.name, self.option, typed, values))
        except (MistakeError, simcord.SetupError):  # sending the command will say what is wrong with it
            return []


class Click(BaseModel):
    """A button, or with `values` a menu."""

    kind: Literal["click"]
    message: int
    control: str
    values: list[str] | None = None

    async def do(self, simulation: Simulation, viewer: Viewer) -> Result:
        message = next((each for each in viewer.messages() if each.id == self.message), None)
        if not message or not any(self._fits(each) for row in controls(message) for each in row):
            raise MistakeError("That message changed just before your click, so nothing was done.")
        if self.values is None:
            return await viewer.actor.click(message, custom_id=self.control)
        return await viewer.actor.select(message, self.values, custom_id=self.control)

    def _fits(self, control: Control) -> bool:
        """simcord takes no click on what has since been disabled or has left the menu."""
        offered = {option.value for option in getattr(control, "options", ())}
        usable = not getattr(control, "disabled", False) and offered.issuperset(self.values or ())
        return control.custom_id == self.control and usable


class Submit(BaseModel):
    kind: Literal["submit"]
    values: dict[str, str]

    async def do(self, simulation: Simulation, viewer: Viewer) -> Result:
        if not viewer.player.modal:
            raise MistakeError("That form is no longer open.")
        return await viewer.actor.submit_modal(viewer.player.modal, dict(self.values))


class Dismiss(BaseModel):
    kind: Literal["dismiss"]
    message: int

    async def do(self, simulation: Simulation, viewer: Viewer) -> Result:
        viewer.player.dismissed.add(self.message)
        return None


class Profile(BaseModel):
    kind: Literal["profile"]
    name: Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=32)]
    locale: str

    async def do(self, simulation: Simulation, viewer: Viewer) -> Result:
        if self.locale not in client_languages():
            raise MistakeError(f"The bot has no language for the locale {self.locale}.")
        viewer.player.locale = self.locale
        simulation.rename(viewer.player, self.name)
        return None


Action = Send | Click | Submit | Dismiss | Profile
ACTION: TypeAdapter[Action] = TypeAdapter(Annotated[Action, Field(discriminator="kind")])


async def perform(simulation: Simulation, viewer: Viewer, action: Action) -> Result:
    simulation.actions += 1
    try:
        result = await action.do(simulation, viewer)
    except (simcord.SetupError, simcord.BackendError) as error:
        raise MistakeError(f"{error}.") from error
    if not result:
        return None
    if not result.acknowledged:
        raise MistakeError("The bot did not answer.")
    player = viewer.player
    player.modal = result if result.modal else None
    if not result.modal:
        private = [each.id for each in (result.response, *result.followups) if each and each.ephemeral]
        player.replies = frozenset(private)
        player.moves_then = moves_in(viewer.messages())
    return result
