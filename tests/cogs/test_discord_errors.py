"""Each error that Discord can answer with, and channels that change under a game."""

from unittest import mock

import pytest
from simcord.backend.errors import BackendError
from simcord.http import router

from tests.support.server import all_text, button_ids

CALLBACK = "/interactions/*/callback"
FOLLOW_UP = "/webhooks/*"
CHANNEL_POST = "/channels/*/messages"
CHANNEL_EDIT = "/channels/*/messages/*"


@pytest.mark.parametrize("by", ["button", "roll"])
async def test_nothing_is_played_unless_acknowledged(server, room, by):
    await room.begin()
    server.fail("POST", CALLBACK, 404, 10062)
    outcome = await room.move(by)
    assert (room.turns, outcome.public) == (0, [])


async def test_the_process_that_loses_the_acknowledgement_plays_nothing_and_logs_why(server, room):
    await room.begin()
    server.fail("POST", CALLBACK, 400, 40060)
    assert ((await room.move()).public, room.turns) == ([], 0)
    [logged] = server.take_errors()
    assert "running twice" in logged


@pytest.mark.parametrize("answers", [[(503, 0)], [(503, 0), (400, 40060)]])
async def test_a_doubtful_acknowledgement_does_not_lose_the_turn(server, room, answers):
    await room.begin()
    for status, code in answers:
        server.fail("POST", CALLBACK, status, code)
    await room.move()
    await server.wait(10)
    assert room.turns == 1
    assert room.live == [room.last]
    assert "** and stops" in room.last.content


@pytest.mark.parametrize("by", ["button", "roll"])
@pytest.mark.parametrize(("status", "code"), [(404, 10015), (401, 50027), (404, 10062)])
async def test_with_a_dead_token_the_turn_goes_to_the_channel(server, room, by, status, code):
    await room.begin()
    server.fail("*", FOLLOW_UP, status, code, times=None)
    [board] = (await room.move(by)).public
    assert (len(board.attachments), room.live) == (2, [board])


@pytest.mark.parametrize(("status", "code"), [(404, 10008), (429, 30046), (400, 50083)])
async def test_an_old_board_that_cannot_be_folded_is_left_alone(server, room, status, code):
    await room.begin()
    server.fail("PATCH", CHANNEL_EDIT, status, code, times=None)
    assert len((await room.move("roll")).public) == 1
    before = len(server.env.http_requests)
    await server.wait(100)
    assert server.requests_since(before) == []


async def test_a_board_left_unfolded_is_folded_when_clicked(server, room):
    await room.begin()
    old, player = room.last, room.actor
    server.fail("PATCH", CHANNEL_EDIT, 403, 50001)
    server.bot.replied_with.clear()  # as after a restart
    await room.move("roll")
    assert len(room.live) == 2
    assert "already been played" in (await room.press(player, "roll", old)).told
    assert room.live == [room.last]


async def test_a_fold_that_meets_a_server_error_is_tried_again(server, room):
    await room.begin()
    server.fail("PATCH", "*", 500, times=3)
    await room.move()
    assert len(room.live) == 2
    await server.wait(16)
    assert room.live == [room.last]


@pytest.mark.parametrize(("status", "code"), [(404, 10008), (429, 30046), (400, 50083)])
async def test_a_live_lobby_that_cannot_be_edited_is_posted_anew(server, room, status, code):
    await room.open(1)
    server.fail("PATCH", "*", status, code, times=None)
    [lobby] = (await room.press(server.people[1], "join")).public
    assert server.people[1].name in lobby.content
    assert button_ids(lobby, "join")


@pytest.mark.parametrize("next_step", ["roll", "dni board", "timer"])
async def test_play_goes_on_when_the_board_is_deleted(server, room, next_step):
    await room.begin()
    player = room.actor
    await server.moderator.delete(room.last)
    await (server.wait(120) if next_step == "timer" else room.slash(player, next_step))
    assert room.live == [room.last]
    assert room.moves


async def test_a_deleted_channel_ends_its_game_and_no_other(server, room):
    other = await server.room().begin()
    await room.begin()
    server.env.backend.delete_channel(room.channel.id)
    await server.env.settle()
    assert (room.game, other.game.table.phase) == (None, "playing")


@pytest.mark.parametrize(("code", "survivors"), [(10003, 1), (10004, 0)])
async def test_a_channel_or_server_found_gone_ends_its_games(server, room, code, survivors):
    await server.room().begin(turn_seconds=0)
    await room.begin()
    server.fail("POST", CHANNEL_POST, 404, code, times=None)
    await server.wait(120)
    assert room.game is None
    assert [record["status"] for record in server.records()].count("playing") == survivors
    before = len(server.env.http_requests)
    await server.wait(3600)
    assert server.requests_since(before) == []


@pytest.mark.parametrize("code", [50001, 50013])
async def test_a_refused_timer_post_is_not_retried_and_is_explained_at_the_next_interaction(
    server, room, code
):
    await room.begin()
    server.fail("POST", CHANNEL_POST, 403, code, times=None)
    await server.wait(120)
    before = len(server.env.http_requests)
    await server.wait(3600)
    assert (room.turns, server.requests_since(before)) == (1, [])

    server.stop_failing()
    outcome = await room.slash(server.members[room.game.table.acting.user], "roll")
    assert (len(outcome.public), room.turns) == (2, 2)
    assert "Send Messages" in outcome.told
    await server.wait(120)
    assert room.turns == 3


async def test_timers_come_back_by_themselves_when_send_messages_is_restored(server, room):
    await room.begin()
    await room.deny(send_messages=True)
    assert "**Send Messages**" in (await room.move()).told
    assert (await room.move()).private == []
    await server.wait(3600)
    assert room.turns == 3

    await room.deny()
    await server.wait(2)
    assert "Time ran out" in room.last.content
    await server.wait(110)
    assert room.turns == 3
    await server.wait(10)
    assert room.turns == 4
    assert room.live == [room.last]


async def test_computers_play_through_replies_where_timers_cannot_post(server, room):
    await room.deny(send_messages=True)
    await room.begin(1, ["easy", "easy", "easy"])
    assert room.actor is server.people[0]
    assert len((await room.move()).public) == 4
    assert room.live == [room.last]


async def test_a_timer_turn_arrives_as_text_without_attach_files(server, room):
    await room.begin()
    await room.deny(attach_files=True)
    await server.wait(120)
    assert (room.last.attachments, len(room.moves)) == ([], 1)
    assert "**Attach Files**" in (await room.move()).told


@pytest.mark.parametrize(
    ("permission", "name"),
    [("send_messages", "Send Messages"), ("embed_links", "Embed Links"), ("attach_files", "Attach Files")],
)
async def test_start_names_the_missing_permission(server, room, permission, name):
    await room.deny(**{permission: True})
    outcome = await room.slash(server.people[0], "dni start")
    assert len(outcome.public) == 1
    assert f"**{name}**" in outcome.told


@pytest.mark.parametrize(("status", "code"), [(403, 160005), (400, 50083)])
async def test_a_locked_thread_pauses_the_game(server, room, status, code):
    await room.begin()
    server.fail("POST", CHANNEL_POST, status, code, times=None)
    await server.wait(1000)
    assert (room.turns, room.game.table.paused) == (1, True)
    server.stop_failing()
    await room.slash(server.people[0], "dni resume")
    assert "thread was locked" in room.messages[-2].content
    assert not room.game.table.paused


@pytest.mark.parametrize(("status", "code"), [(413, 40005), (400, 50035)])
async def test_a_refused_body_is_logged_and_the_turn_arrives_as_text(server, room, status, code):
    await room.begin(4)
    server.fail("POST", FOLLOW_UP, status, code)
    [board] = (await room.move()).public
    assert (board.attachments, board.embeds, len(room.moves)) == ([], [], 1)
    assert board.content.lower().count("missing") == 4
    assert room.actor.id == room.game.table.acting.user
    [logged] = server.take_errors()
    assert str(code) in logged


async def test_a_timer_turn_whose_upload_is_refused_unexpectedly_arrives_as_text(server, room):
    await room.begin()
    server.fail("POST", CHANNEL_POST, 403, 50013)
    await server.wait(120)
    assert (room.turns, room.last.attachments, len(room.moves)) == (1, [], 1)


async def test_an_ending_that_cannot_be_uploaded_arrives_as_text_with_its_buttons(server, room):
    await room.begin()
    for path in (CHANNEL_POST, FOLLOW_UP):
        server.fail("POST", path, 403, 50013)
    [ending] = (await room.confirm(server.moderator, "dni reset")).public
    assert (ending.attachments, len(button_ids(ending, "record"))) == ([], 1)


@pytest.mark.parametrize("refusals", [1, 2])
async def test_a_message_blocked_by_automod_is_sent_again_without_names(server, room, refusals):
    await room.begin()
    server.fail("POST", FOLLOW_UP, 400, 200000, times=refusals)
    [board] = (await room.move()).public
    assert not any(member.name in all_text(board) for member in server.people)
    assert room.notified(board) == ([room.game.table.acting.user] if refusals == 1 else [])
    assert (len(board.attachments), len(room.moves)) == (2, 1)


@pytest.mark.parametrize(("code", "words"), [(200000, "AutoMod"), (50035, "on my side")])
async def test_automod_and_our_own_bad_requests_are_named_and_stop_no_timer(server, room, code, words):
    await room.begin()
    server.fail("POST", CHANNEL_POST, 400, code, times=None)
    assert words in (await room.move("roll")).told
    server.stop_failing()
    await server.wait(125)
    assert (room.turns, room.live) == (2, [room.last])
    assert bool(server.take_errors()) == (code == 50035)


@pytest.mark.parametrize("by", ["button", "roll", "timer"])
async def test_a_post_that_is_accepted_and_answered_with_502_appears_once(server, room, by):
    await room.begin()
    dispatch = router.dispatch

    def accept_and_fail(backend, method, path, **request):
        answer = dispatch(backend, method, path, **request)
        if method == "POST" and not path.endswith("callback"):
            raise BackendError(502, 0, "Bad Gateway")
        return answer

    with mock.patch.object(router, "dispatch", accept_and_fail):
        outcome = await (room.outcome(server.wait(120)) if by == "timer" else room.move(by))
        assert (outcome.public, outcome.private, room.turns) == (room.live, [], 1)
        outcome = await room.confirm(server.moderator, "dni reset")
        assert (outcome.public, outcome.private) == (room.live, [])


async def test_a_turn_outlasts_an_outage_of_discord(server, room):
    await room.begin()
    for path in (FOLLOW_UP, CHANNEL_POST):
        server.fail("POST", path, 503, times=None)
    assert (await room.move()).public == []
    before = len(server.env.http_requests)
    await server.wait(600)
    assert room.turns == 1
    assert len(server.requests_since(before)) < 100

    server.stop_failing()
    while room.game.unshown:
        await server.wait(30)
    assert (room.turns, room.live, len(room.last.attachments)) == (1, [room.last], 2)
    assert room.game.table.deadline > server.env.now().timestamp() + 80


@pytest.mark.parametrize("path", [FOLLOW_UP, CHANNEL_POST])
async def test_a_new_message_reopens_an_archived_thread(server, room, path):
    await room.begin()
    server.fail("POST", path, 400, 50083)
    await (room.move() if path == FOLLOW_UP else server.wait(120))
    assert (room.turns, room.game.table.paused, room.live) == (1, False, [room.last])


async def test_pictures_that_would_be_refused_are_not_sent_and_return_with_the_permission(server, room):
    await room.begin()
    await room.deny(attach_files=True)
    before = len(server.env.http_requests)
    for _ in range(3):
        await server.wait(120)
        assert room.last.attachments == []
    assert [method for method, _ in server.requests_since(before)].count("POST") == 3
    await room.deny()
    await server.wait(120)
    assert len(room.last.attachments) == 2


async def test_old_boards_wait_for_view_channel_without_a_request_and_are_then_folded(server, room):
    await room.begin(turn_seconds=0)
    await room.deny(view_channel=True)
    before = len(server.env.http_requests)
    for _ in range(3):
        await room.move("roll")
        await server.wait(20)
    assert not [path for _, path in server.requests_since(before) if path.startswith("/channels")]
    await room.deny()
    await server.wait(120)
    assert room.live == [room.last]


async def test_a_last_message_that_could_not_be_posted_comes_with_the_next_interaction(server, room):
    await room.begin()
    await room.slash(server.people[1], "dni leave")
    await room.confirm(server.people[0], "dni forget")
    server.fail("POST", CHANNEL_POST, 403, 50013, times=None)
    await server.wait(60)
    [ending] = (await room.slash(server.people[1], "dni board")).public
    assert button_ids(ending, "record")
    assert room.live == [ending]


async def test_with_no_way_to_edit_the_old_message_a_new_one_is_posted_and_the_old_folded_later(server, room):
    await room.open(1)
    await room.deny(view_channel=True)
    for member, command in ((server.people[1], "dni join"), (server.people[0], "dni begin")):
        server.bot.replied_with.clear()  # as after a restart
        assert (await room.slash(member, command)).public
    assert len(room.live) == 3
    await room.deny()
    await server.wait(60)
    assert room.live == [room.last]
