"""Several processes on one database file."""

import asyncio
import signal
from contextlib import AsyncExitStack

import pytest

from tests.support.hosted import tells_a_roll
from tests.support.loopback.gateway import shard_of
from tests.support.loopback.players import Party
from tests.support.loopback.process import BotProcess
from tests.support.verdict import audited_turns


@pytest.fixture
async def host(discord, tmp_path):
    """Starts a process for some of the shards."""
    async with AsyncExitStack() as stack:

        async def start(count, *ids):
            settings = {"DNI_SHARD_COUNT": count, "DNI_SHARD_IDS": ",".join(map(str, ids))}
            bot = await stack.enter_async_context(
                BotProcess(discord, tmp_path / "dni.db", forked=True, **settings)
            )
            await bot.start(shards=len(ids))
            return bot

        yield start


async def kill_with_a_turn_stored(discord, bot, party):
    hold = discord.faults.hold("follow_up")
    party.act()
    await hold.reached()
    await bot.kill()
    hold.drop()


async def test_games_survive_a_killed_process_and_a_new_shard_count(discord, host):
    parties = [Party(discord) for _ in range(4)]
    evens, odds = ([p for p in parties if shard_of(p.channel.guild_id, 2) == shard] for shard in (0, 1))
    first, second = await host(2, 0), await host(2, 1)
    await asyncio.gather(*(party.play(3) for party in parties))

    old = evens[0].board
    await kill_with_a_turn_stored(discord, first, evens[0])
    await asyncio.gather(*(party.play(3) for party in odds))
    await first.start()
    await evens[0].channel.until(lambda: not old.buttons)
    await asyncio.gather(*(party.play(1) for party in parties))

    old = odds[0].board
    await kill_with_a_turn_stored(discord, second, odds[0])
    first.signal(signal.SIGTERM)
    assert await first.exit_code() == 0
    bots = [await host(3, shard) for shard in range(3)]
    await odds[0].channel.until(lambda: not old.buttons)
    await asyncio.gather(*(party.finish() for party in parties))

    assert len(await audited_turns(discord, *bots)) == len(parties)
    assert {record["status"] for record in await bots[0].export()} == {"won"}


async def test_a_process_runs_timers_and_recovery_only_for_its_own_servers(discord, host):
    timed, ours, unshown = (
        Party(discord, people=1, computer="easy"),
        Party(discord, people=1, computer="easy"),
        Party(discord),
    )
    assert [shard_of(party.channel.guild_id, 2) for party in (timed, ours, unshown)] == [0, 1, 0]
    theirs = await host(2, 0)
    await unshown.begin()
    # Held, or a slow machine might see the computer play first.
    never_posted = discord.faults.hold("post", when=tells_a_roll)
    await timed.begin()
    if timed.board.buttons_for("roll"):
        await timed.step()
    await kill_with_a_turn_stored(discord, theirs, unshown)
    never_posted.drop()
    discord.faults.stop()
    boards, stored = (timed.board, unshown.board), await theirs.export()

    # By the time its own computer has played twice, both of the other shard's games are overdue.
    bot = await host(2, 1)
    await ours.play(4)
    assert (timed.board, unshown.board) == boards
    assert (await bot.export())[:2] == stored

    await theirs.start()
    await timed.channel.until(lambda: not boards[0].buttons)
    await unshown.channel.until(lambda: not boards[1].buttons)
    await ours.channel.until(lambda: ours.board.buttons_for("roll"))
    assert (await audited_turns(discord, theirs, bot))[0] == 1


async def test_a_game_in_a_dm_belongs_to_shard_0_and_survives_a_kill(discord, host):
    party = Party(discord, discord.add_dm(), people=1)
    [person] = party.people = [(2**36 + 1) << 22]  # a server with this id would be on shard 1
    first, second = await host(2, 0), await host(2, 1)
    await party.step()
    for action in ("guest", "computer", "begin"):
        board, before = party.board, party.edition
        discord.click(board, person, board.buttons_for(action)[0])
        await party.channel.until(lambda before=before: party.edition != before)
    await party.channel.until(lambda: party.board.buttons_for("roll"))
    old = party.board
    await kill_with_a_turn_stored(discord, first, party)
    await second.kill()
    await first.start()
    await party.channel.until(lambda: not old.buttons)
    await party.play(3)
    assert not any(asked.private_reply for asked in party.channel.interactions)
    [record] = await first.export()
    assert len(record["players"]) == 3 and len(record["turns"]) >= 4
