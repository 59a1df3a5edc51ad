"""Using a lobby's private Options as a person would: open them, and turn the page until the menu is there."""

from tests.support.server import button_ids


def menus(message):
    """From what each sets, such as "option:cards" or "seat:red", to the menu."""
    found = (each for row in message.components for each in row.children)
    parts = ((each.custom_id.split(":"), each) for each in found if each.custom_id.startswith("dni:set:"))
    return {":".join([named[2], *named[5:]]): menu for named, menu in parts}


async def pages(room, member):
    page = (await room.press(member, "setup")).prompt
    while True:
        yield page
        if all(each.endswith(":0") for each in button_ids(page, "setup")):
            return
        await room.press(member, "setup", page)
        page = room.message(page.id)


async def offered(room, member):
    """Every menu that the member is offered."""
    return {what: menu async for page in pages(room, member) for what, menu in menus(page).items()}


async def choose(room, member, what, *values):
    async for page in pages(room, member):
        if menu := menus(page).get(what):
            return await room.outcome(member.select(page, list(values), custom_id=menu.custom_id))
    raise AssertionError(f"Options has no menu for {what}")


async def press(room, member, action):
    return await room.press(member, action, (await room.press(member, "setup")).prompt)
