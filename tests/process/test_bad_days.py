"""Hangs, outages and a host's mistakes. Seconds here are the loopback's, which are hurried."""

import asyncio
import math

import pytest

from bot.i18n.catalogue import say
from game.language import Language
from game.tables.options import MIN_TURN_SECONDS
from tests.load.soak import clocks
from tests.support.loopback import reading
from tests.support.loopback.faults import Fault
from tests.support.loopback.gateway import shard_of
from tests.support.loopback.players import MANAGE_SERVER, Party, new_people
from tests.support.loopback.waiting import polled
from tests.support.verdict import audited_turns

POSTS = ("follow_up", "post")
PROMPTLY = 10
IN_SPITE_OF_A_HANG = 30


def uploads_to(*channels):
    return lambda call: call.channel in channels and bool(call.files)


async def confirm(discord, channel, person, command):
    """Give a command that asks for confirmation, and confirm it."""
    asked = discord.command(channel, person, command, MANAGE_SERVER)
    prompt = await channel.until(lambda: asked.private_reply)
    return discord.click(prompt, person, prompt.buttons_for("confirm")[0], MANAGE_SERVER)


async def hang_the_next_upload(discord, party, fault=Fault.HANG_BEFORE):
    discord.faults.inject(POSTS, fault, when=uploads_to(party.channel))
    roll = party.act()
    await polled(lambda: discord.faults.injected[fault])
    return roll


def timeouts(party):
    return clocks.count_timeouts(party.channel)


@pytest.mark.parametrize(
    ("fault", "seconds"),
    [
        (Fault.HANG_BEFORE, None),
        (Fault.HANG_AFTER, None),
        (Fault.LONG_RATE_LIMIT, 90),
        (Fault.SLOW_BEFORE, 16),
    ],
)
async def test_a_turn_that_is_held_up_comes_once_with_one_ping_and_a_whole_clock(
    discord, bot, fault, seconds
):
    party = Party(discord, turn_seconds=MIN_TURN_SECONDS)
    await party.begin()
    before = len(party.channel.log)
    discord.faults.inject(POSTS, fault, seconds=seconds)
    with discord.time.hurried():
        await party.step()
        late = list(party.channel.log.values())[before]
        await party.channel.until(lambda: timeouts(party))
    assert late.posted.pings == (reading.actor(late),)
    assert not any(message.deleted for message in party.channel.log.values())
    assert (await audited_turns(discord, bot))[0] >= 2


async def test_a_copy_that_lands_after_the_bot_gave_it_up_is_removed_when_clicked(discord, bot, party):
    discord.faults.inject("follow_up", Fault.SLOW_BEFORE, seconds=28)
    with discord.time.hurried():
        await party.step()
        [late] = await party.channel.until(lambda: discord.late_copies)
        discord.click(late, *new_people(1), late.buttons_for("roll")[0])
        await party.channel.until(lambda: late.deleted)
        assert await audited_turns(discord, bot) == [2]


async def test_a_post_that_is_accepted_and_answered_with_502_each_time_is_one_board(discord, bot, party):
    before = len(party.channel.log)
    discord.faults.inject(POSTS, Fault.ERROR_AFTER, times=math.inf)
    roll = await party.step()
    await discord.time.sleep(30)
    [board] = list(party.channel.log.values())[before:]
    assert board.posted.pings == (board.last_mention,)
    assert not roll.private_reply
    assert await audited_turns(discord, bot) == [2]


async def test_a_reset_takes_effect_in_spite_of_a_hung_upload(discord, bot, party):
    await hang_the_next_upload(discord, party)
    reset = await confirm(discord, party.channel, *new_people(1), "dni reset")
    with discord.time.hurried():
        await party.channel.until(lambda: party.edition.final)
    assert party.board.posted.at - reset.sent_at < IN_SPITE_OF_A_HANG
    await discord.time.sleep(40)
    assert await audited_turns(discord, bot) == [2]
    assert [record["status"] for record in await bot.export()] == ["stopped"]


async def test_a_forget_elsewhere_takes_effect_in_spite_of_a_hung_upload(discord, bot, party):
    await hang_the_next_upload(discord, party)
    elsewhere = discord.add_channel()
    forget = await confirm(discord, elsewhere, party.people[1], "dni forget")
    old = party.board
    with discord.time.hurried():
        await elsewhere.until(lambda: not forget.clicked.buttons)
    assert forget.clicked.history[-1].at - forget.sent_at < IN_SPITE_OF_A_HANG
    assert forget.clicked.content == say(Language.EN, "forgotten")
    with discord.time.hurried():
        await party.channel.until(lambda: not old.buttons and party.board.buttons_for("roll"))
    assert (await audited_turns(discord, bot))[0] >= 2


async def test_a_healthy_channel_does_not_notice_64_stuck_ones(discord, bot):
    stuck = [Party(discord, people=1, computer="easy") for _ in range(64)]
    healthy = Party(discord, people=1, computer="easy")
    channels = [party.channel for party in stuck]
    await asyncio.gather(*(party.begin() for party in (*stuck, healthy)))
    discord.faults.inject("post", Fault.HANG_BEFORE, times=math.inf, when=uploads_to(*channels))
    for party in stuck:
        await party.channel.until(lambda party=party: party.playing)
        party.act()
    await polled(lambda: discord.faults.injected[Fault.HANG_BEFORE] >= len(stuck) // 2)

    for _ in range(3):
        await healthy.channel.until(lambda: healthy.board.buttons_for("roll"))
        roll = await healthy.step()
        await healthy.channel.until(lambda: healthy.board.buttons_for("roll"))
        assert healthy.board.posted.at - roll.sent_at < PROMPTLY
    assert discord.faults.injected[Fault.HANG_BEFORE] >= len(stuck)


async def test_no_clock_runs_while_the_gateway_is_down(discord, bot):
    party, gateway = Party(discord, turn_seconds=MIN_TURN_SECONDS), discord.gateway
    await party.begin()
    await bot.says("Connected as")
    gateway.go_down()
    await discord.time.sleep(60)
    assert not timeouts(party)
    gateway.come_up()
    with discord.time.hurried():
        await party.channel.until(lambda: timeouts(party))
    await audited_turns(discord, bot)


@pytest.mark.parametrize("trouble", ["cut", "ask_to_reconnect", "invalidate_sessions"])
async def test_a_connection_lost_before_the_bot_is_ready_ends_no_game(discord, bot, party, trouble):
    await bot.kill()
    await bot.start()
    getattr(discord.gateway, trouble)()
    await discord.time.sleep(15)
    assert "Left server" not in bot.output
    await party.step()
    assert await audited_turns(discord, bot) == [2]


async def test_no_clock_runs_while_the_process_is_dead_or_its_shard_waits_to_log_in(discord, bot):
    discord.advised_shards = 11
    channels = [discord.add_channel() for _ in range(discord.advised_shards)]
    last = max(channels, key=lambda each: shard_of(each.guild_id, len(channels)))  # they log in 5 s apart
    party = Party(discord, last, turn_seconds=MIN_TURN_SECONDS)
    await party.begin()
    await bot.kill()
    discord.time.skip(60)
    with discord.time.hurried():
        await bot.start()
        await party.channel.until(lambda: timeouts(party))
    await audited_turns(discord, bot)


@pytest.mark.parametrize("hours", [8, -8])
async def test_timers_go_on_after_a_jump_of_the_machines_clock(discord, bot, hours):
    waiting = Party(discord, turn_seconds=MIN_TURN_SECONDS)
    await waiting.begin()
    await discord.time.sleep(3)
    discord.time.jump(hours * 3600)
    jumped = discord.time.now()
    new = Party(discord, people=1, computer="easy")
    await new.play(3)
    with discord.time.hurried():
        await waiting.channel.until(lambda: timeouts(waiting))
    assert waiting.board.posted.at - jumped < 3 * MIN_TURN_SECONDS
    await audited_turns(discord, bot)


async def test_while_cloudflare_bans_the_address_all_requests_and_all_clocks_wait(discord, bot):
    parties = [Party(discord, turn_seconds=seconds) for seconds in (MIN_TURN_SECONDS, 4 * MIN_TURN_SECONDS)]
    await asyncio.gather(*(party.begin() for party in parties))
    await discord.time.sleep(2)
    discord.ban(120)
    for party in parties:
        party.act()
        await discord.time.sleep(2)
    await discord.time.sleep(120)
    assert discord.traffic.over_limit == {"banned": 1}
    assert [record["turns"] for record in await bot.export()] == [[], []]
    await parties[1].step()
