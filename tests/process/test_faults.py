"""Rate limits, server errors, reset connections and a lost gateway, on real sockets."""

import pytest

from tests.support.hosted import tells_a_roll
from tests.support.loopback.faults import BRIEF_FAULTS, Fault
from tests.support.loopback.players import Party
from tests.support.verdict import audited_turns


@pytest.mark.parametrize("fault", BRIEF_FAULTS)
async def test_a_turn_is_shown_once_whichever_of_its_requests_fails(discord, bot, party, fault):
    for kind in ("acknowledge", "follow_up", "edit_reply"):
        discord.faults.inject(kind, fault)
        await party.step()
        assert len(party.board.files) == 2
    assert discord.faults.injected[fault] == 3
    assert await audited_turns(discord, bot) == [4]


async def test_a_follow_up_that_was_accepted_with_an_error_is_not_sent_again(discord, bot, party):
    discord.faults.inject("follow_up", Fault.ERROR_AFTER)
    roll = await party.step()
    assert roll.replies == [party.board]
    await party.step()
    assert await audited_turns(discord, bot) == [3]


@pytest.mark.parametrize("fault", [Fault.ERROR_AFTER, Fault.RESET_AFTER])
async def test_a_computers_post_that_is_sent_again_appears_once(discord, bot, fault):
    party = Party(discord, people=1, computer="easy")
    discord.faults.inject("post", fault, when=tells_a_roll)
    await party.play(2)
    assert discord.faults.injected[fault] == 1
    assert not any(message.deleted for message in party.channel.log.values())
    await party.channel.until(lambda: party.board.buttons_for("roll"))
    [turns] = await audited_turns(discord, bot)
    assert turns >= 2


async def test_a_click_sent_while_the_gateway_is_down_is_played_once(discord, bot, party):
    discord.gateway.cut()
    await party.step()
    assert (discord.gateway.logins, discord.gateway.resumes) == (1, 1)
    assert await audited_turns(discord, bot) == [2]
