"""SIGKILL at each exact point of a turn. After the restart, nobody has to ask for anything."""

import pytest

from tests.support.hosted import tells_a_roll
from tests.support.loopback import reading
from tests.support.loopback.faults import Fault
from tests.support.loopback.players import Party
from tests.support.verdict import audited_turns


async def kill_at(hold, bot):
    await hold.reached()
    await bot.kill()
    hold.drop()


async def test_a_roll_that_was_not_acknowledged_is_not_played(discord, bot, party):
    hold = discord.faults.hold("acknowledge")
    party.act()
    await kill_at(hold, bot)
    await bot.start()
    await party.step()
    assert await audited_turns(discord, bot) == [2]


async def test_a_turn_stored_but_not_shown_is_posted_as_it_was_rolled(discord, bot, party):
    old = party.board
    hold = discord.faults.hold("follow_up")
    party.act()
    await kill_at(hold, bot)
    [stored] = await bot.export()
    assert len(stored["turns"]) == 2
    assert party.board is old

    await bot.start()
    await party.channel.until(lambda: not old.buttons)
    assert len(party.board.files) == 2
    assert await bot.export() == [stored]
    await party.step()
    assert await audited_turns(discord, bot) == [3]


@pytest.mark.parametrize(
    ("request_kind", "after_effect"),
    [("follow_up", True), ("edit_reply", False)],
    ids=["shown but not recorded", "recorded but the old board not folded"],
)
async def test_a_turn_already_shown_is_not_posted_again(discord, bot, party, request_kind, after_effect):
    old = party.board
    hold = discord.faults.hold(request_kind, after_effect)
    party.act()
    await kill_at(hold, bot)
    shown = party.board
    assert shown is not old
    assert old.buttons

    await bot.start()
    await party.channel.until(lambda: not old.buttons)
    assert party.board is shown
    await party.step()
    assert await audited_turns(discord, bot) == [3]


@pytest.mark.parametrize("after_effect", [False, True], ids=["not shown", "shown"])
async def test_a_computers_turn_is_played_once(discord, bot, after_effect):
    party = Party(discord, people=1, computer="easy")
    hold = discord.faults.hold("post", after_effect, when=tells_a_roll)
    await party.begin()
    opening = next(message for message in party.channel.messages if message.posted.files)
    person_began = opening.posted.buttons[0].startswith("dni:roll:")
    if person_began:
        party.act()
    await kill_at(hold, bot)
    await bot.start()
    await party.channel.until(lambda: party.board.buttons_for("roll"))
    assert await audited_turns(discord, bot) == [1 + person_began]


@pytest.mark.parametrize("after_effect", [False, True], ids=["not shown", "shown"])
async def test_the_commitment_is_shown_once(discord, bot, after_effect):
    party = Party(discord)
    await party.step()
    await party.step()
    hold = discord.faults.hold("follow_up", after_effect)
    party.act()
    await kill_at(hold, bot)
    await bot.start()
    await party.channel.until(lambda: party.playing)
    assert await audited_turns(discord, bot) == [0]


@pytest.mark.parametrize("then", ["nothing", "an old board that is slow to fold"])
async def test_a_post_that_lands_after_the_restart_is_removed_when_clicked(discord, bot, party, then):
    old = party.board
    hold = discord.faults.hold("follow_up")
    party.act()
    await hold.reached()
    await bot.kill()
    await bot.start()
    await party.channel.until(lambda: not old.buttons)
    if then == "an old board that is slow to fold":
        discord.faults.inject(("edit_reply", "edit"), Fault.ERROR_BEFORE, times=8)
    move = party.act()
    await party.channel.until(lambda: move.public_reply)
    hold.release()
    [late] = await party.channel.until(lambda: discord.late_copies)
    discord.click(late, reading.actor(late), late.posted.buttons[0])
    with discord.time.hurried():
        await party.channel.until(lambda: late.deleted)
        assert await audited_turns(discord, bot) == [3]
    assert [message for message in party.channel.log.values() if message.deleted] == [late]


async def test_recovery_outlasts_a_history_that_cannot_be_read(discord, bot, party):
    old = party.board
    hold = discord.faults.hold("follow_up", after_effect=True)
    party.act()
    await kill_at(hold, bot)
    # aiohttp repeats a GET once by itself.
    discord.faults.inject("history", Fault.RESET_BEFORE, times=2)
    await bot.start()
    await party.channel.until(lambda: not old.buttons)
    assert discord.faults.injected[Fault.RESET_BEFORE] == 2
    assert await audited_turns(discord, bot) == [2]


async def test_a_kill_in_mid_round_loses_no_confirmed_answer(discord, bot):
    party = Party(discord, people=3, mode="party", turn_seconds=600)
    await party.begin()
    question, (*early, late) = party.board, party.people
    days = {int(button[-1]): button for button in question.buttons_for("answer")}
    clicks = [discord.click(question, person, days[weekday]) for weekday, person in enumerate(early)]
    await party.channel.until(lambda: all(click.private_reply for click in clicks))
    await bot.kill()

    await bot.start()
    clicks.append(discord.click(question, late, days[2]))
    await party.channel.until(lambda: clicks[-1].private_reply and not question.buttons_for("answer"))
    assert await audited_turns(discord, bot) == [3]
    [record] = await bot.export()
    confirmed = {reading.confirmed_team(click.private_reply): day for day, click in enumerate(clicks)}
    assert {turn["player"]: turn["answer"] for turn in record["turns"]} == confirmed
