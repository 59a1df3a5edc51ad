"""A class in a simulated server."""

from tests.support import lobby_options


async def lesson(server, room, pupils=4, begin=True, teacher=None, **options):
    """A teacher with no seat, and pupils in two teams: the even ones red, the odd ones blue."""
    teacher = teacher or server.member("teacher")
    await room.slash(teacher, "dni start", mode="party", seat=False, **options)
    await lobby_options.choose(room, teacher, "option:teams", "2")
    for pupil in server.people[:pupils]:
        await room.press(pupil, "join")
    if begin:
        await room.press(teacher, "begin")
    return teacher, server.people[:pupils]
