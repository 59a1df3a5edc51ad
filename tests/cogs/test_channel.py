"""What a game leaves in its channel, and places where the bot may only reply."""

from datetime import timedelta

import discord
import pytest

from tests.support.server import button_ids

CHANNEL_POST = "/channels/*/messages"


@pytest.mark.parametrize("by", ["button", "roll"])
async def test_a_tidy_game_leaves_its_commitment_and_its_last_message(server, room, by):
    await room.slash(server.manager, "dni settings", tidy=True)
    await room.begin(2, ["easy"])
    for _ in range(6):
        await room.move(by)
        assert len(room.messages) == 2
        assert room.last.webhook_id is None
    await room.confirm(server.moderator, "dni reset")
    commitment, last = room.messages
    assert server.records()[0]["commitment"] in commitment.content
    assert button_ids(last, "replay")
    assert last.attachments


async def test_commands_edit_the_one_lobby_message_until_it_is_asked_for(server, room):
    host, guest = server.people[:2]
    [lobby] = (await room.slash(host, "dni start")).public
    await room.slash(guest, "dni join")
    await room.slash(host, "dni computer")
    assert [message.id for message in room.messages] == [lobby.id]
    assert guest.name in room.last.content
    [again] = (await room.slash(guest, "dni board")).public
    assert room.live == [again]


async def test_a_commands_public_result_is_a_follow_up_only_where_the_bot_may_not_post(server, room):
    def follow_ups():
        return [path for method, path in server.requests_since(0) if method == "POST" and "webhooks" in path]

    await room.slash(server.people[0], "dni start")
    await room.slash(server.people[1], "dni join")
    await room.slash(server.people[0], "dni begin")
    await room.move("roll")
    assert (room.turns, follow_ups()) == (1, [])
    await room.deny(send_messages=True)
    await room.move("roll")
    assert (room.turns, len(follow_ups())) == (2, 1)


async def test_with_threads_one_channel_holds_many_games(server, room):
    await room.slash(server.manager, "dni settings", threads=True)
    told = [(await room.slash(host, "dni start")).told for host in server.people[:2]]
    threads = [server.room(thread) for thread in room.channel.threads]
    assert [f"<#{thread.channel.id}>" in words for thread, words in zip(threads, told, strict=True)] == [
        True
    ] * 2
    assert (room.game, [thread.channel.name[:7] for thread in threads]) == (None, ["Table 1", "Table 2"])
    await threads[0].press(server.people[2], "join")
    await threads[0].press(server.people[0], "begin")
    await threads[0].move()
    assert (threads[0].turns, threads[1].game.table.phase) == (1, "lobby")

    await threads[1].confirm(server.moderator, "dni reset")
    assert "inside a thread" in (await threads[1].slash(server.people[3], "dni start")).told
    assert threads[1].game.table.people == [server.people[3].id]


@pytest.mark.parametrize(
    ("refusal", "why"),
    [(None, "Create Public Threads"), ((400, 160006), "too many active threads"), ((503, 0), "did not make")],
)
async def test_where_no_thread_can_be_made_the_game_plays_in_place_and_says_why(server, room, refusal, why):
    await room.slash(server.manager, "dni settings", threads=True)
    if refusal:
        server.fail("POST", "/channels/*/threads", *refusal)
    else:
        await room.deny(create_public_threads=True)
    outcome = await room.slash(server.people[0], "dni start")
    assert why in outcome.told
    assert button_ids(outcome.public[0], "join")


@pytest.mark.parametrize("by", ["button", "roll"])
async def test_in_a_thread_that_the_bot_is_not_in_computers_move_and_boards_are_folded(server, room, by):
    await server.bot.get_channel(room.channel.id).create_thread(
        name="t", type=discord.ChannelType.public_thread
    )
    thread = server.room(*room.channel.threads)
    server.fail("*", "/channels/*", 403, 50001, times=None)
    assert "Mention me" in (await thread.slash(server.people[0], "dni start")).told
    await thread.slash(server.people[0], "dni computer")
    await thread.slash(server.people[0], "dni begin")
    for _ in range(3):
        assert thread.moves
        assert len((await thread.move(by)).public) == 2
        assert thread.live == [thread.last]


async def test_an_outsiders_refused_roll_sets_nothing_going(server, room):
    await room.begin(1, ["easy", "easy", "easy"])
    while not room.moves:
        await room.move()
    await room.move()
    await room.deny(send_messages=True)
    await room.refused(room.slash(server.people[4], "roll"))
    await server.wait(10)
    await room.refused(room.slash(server.people[4], "roll"))
    turns = room.turns
    await room.slash(server.people[0], "dni board")
    assert (room.turns, room.actor) == (turns + 2, server.people[0])


async def test_where_the_bot_may_only_reply_a_reveal_stays_until_a_click_brings_the_next_round(server, room):
    await room.deny(send_messages=True)
    await room.begin(mode="party")
    for member in server.people[:2]:
        await room.answer(member)
    await server.wait(60)
    assert button_ids(room.last, "advance")
    await room.press(server.people[0], "advance")
    assert (len(room.moves), room.live) == (7, [room.last])


async def test_a_voice_chat_names_connect(server):
    voice = server.room(server.guild.create_voice_channel("voice"))
    await voice.deny(connect=True)
    assert "Connect" in (await voice.slash(server.people[0], "dni start")).told


async def test_a_game_wakes_when_the_bots_timeout_ends(server, room):
    await room.begin()
    # Discord tells a bot of its own timeout whatever its intents, and simcord does not.
    server.bot.get_guild(server.guild.id).me.timed_out_until = server.env.now() + timedelta(minutes=5)
    server.fail("POST", CHANNEL_POST, 403, 50013, times=None)
    await server.wait(290)
    assert (room.turns, room.game.unshown) == (1, True)
    server.stop_failing()
    await server.wait(20)
    assert (room.turns, room.game.unshown, room.live) == (1, False, [room.last])


@pytest.mark.parametrize("command", ["dni kick", "dni reset"])
async def test_a_kick_or_a_reset_is_seen_though_chat_has_buried_the_lobby(server, room, command):
    await room.open(3)
    await server.people[3].send(room.channel, "chat")
    if command == "dni kick":
        outcome = await room.slash(server.moderator, command, player=server.people[2])
    else:
        outcome = await room.confirm(server.moderator, command)
    assert (outcome.public, server.moderator.name in room.last.content) == ([room.last], True)
    assert room.live == ([room.last] if room.game else [])
