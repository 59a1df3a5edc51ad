"""The shortest way to a running game on the loopback Discord."""

from tests.support.loopback import reading

HOST, GUEST = 1, 2


async def begin_game(discord, channel):
    discord.command(channel, HOST, "dni start", turn_seconds=0)
    await channel.until(lambda: channel.newest_with("join"))
    joined = discord.command(channel, GUEST, "dni join")
    await channel.until(lambda: any(reading.names(shown, GUEST) for shown in channel.messages))
    assert joined.acknowledged_at
    discord.command(channel, HOST, "dni begin")
    return await channel.until(lambda: channel.newest_with("roll"))


def press_roll(discord, table):
    [button] = table.buttons_for("roll")
    return discord.click(table, table.last_mention, button)


async def play_turn(discord, table):
    """Press Roll, and return the next table message."""
    roll = press_roll(discord, table)
    return await table.channel.until(lambda: roll.public_reply)


def tells_a_roll(call):
    """For a fault's `when`: the request shows a turn, and not a lobby or the opening."""
    return "** and stops" in (call.body.get("content") or "")
