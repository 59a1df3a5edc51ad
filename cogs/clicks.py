"""The listener in `cogs.commands` answers clicks."""


async def receive(interaction: object) -> None:
    pass
