"""Games from `/dni start` to the last message, through the real cogs."""

import hashlib
import io
import json

import pytest
from PIL import Image

from game.verify import verify
from tests.support.server import button_ids


def assert_is_table(message, colours, layout):
    names = (
        ["puzzles", "board"] if layout == "compact" else ["board", *(f"puzzle-{each}" for each in colours)]
    )
    assert [file.filename.rsplit("-", 2)[0] for file in message.attachments] == names
    assert all(file.description for file in message.attachments)
    embedded = message.attachments[layout == "compact" :]
    assert [embed.image.description for embed in message.embeds] == [file.description for file in embedded]


@pytest.mark.parametrize(
    ("people", "by", "language", "finish", "layout", "last_moves"),
    [
        (2, "roll", "en", "reach", "compact", 1000),  # all of them
        (2, "button", "pl", "exact", "full", 8),
        (3, "rzut", "pl", "reach", "compact", 8),
        (4, "button", "en", "reach", "full", 8),
    ],
)
async def test_a_classic_game_is_played_to_a_win(
    server, room, people, by, language, finish, layout, last_moves
):
    await room.slash(server.manager, "dni settings", layout=layout)
    await room.begin(people, language=language, finish=finish)
    await room.skip_to_last(last_moves)
    unseen = max(room.turns - 1, 0)
    if unseen:
        await room.move(by)  # a board that was asked for notifies nobody
    colours = [seat.colour for seat in room.game.table.seats]
    names = set()
    while room.game:
        board = room.last
        assert_is_table(board, colours, layout)
        assert names.isdisjoint(file.filename for file in board.attachments)
        names |= {file.filename for file in board.attachments}
        assert room.actor.id == room.game.table.acting.user
        assert room.notified(board) == [room.actor.id]
        outcome = await room.move(by)
        assert (len(outcome.public), outcome.private) == (1, [])
        await server.wait(0)

    [record] = server.records()
    assert (record["status"], record["finish"], len(record["players"])) == ("won", finish, people)
    verify(record)
    assert_is_table(room.last, colours, layout)
    assert room.live == [room.last]
    assert ("Wygrywa" if language == "pl" else "wins!") in room.last.content
    log = [message.content for message in room.messages if message.content.startswith("-# `")]
    assert len(log) == len(record["turns"]) - 1 - unseen
    assert all("\n" not in line for line in log)


async def test_a_game_goes_on_across_a_restart_with_the_buttons_it_had(server, room):
    await room.begin(3)
    for _ in range(10):
        await room.move()
    board = room.last
    await server.restart(after=30)
    assert room.last.id == board.id
    await room.move()
    assert room.turns == 11
    await room.finish()
    [record] = server.records()
    assert record["status"] == "won"
    verify(record)


@pytest.mark.parametrize("mode", ["classic", "quiz", "riddles", "tactics"])
@pytest.mark.parametrize(("language", "cards"), [("en", "pl"), ("pl", "en")])
async def test_each_mode_is_played_by_a_person_and_a_computer(server, room, mode, language, cards):
    await room.begin(1, ["expert"], mode=mode, language=language, cards=cards)
    [commitment] = [message for message in room.messages if "SHA-256" in message.content]
    assert server.records()[0]["seed"] is None
    for _ in range(4):
        await room.move()
    await room.finish()

    proof = (await room.press(server.people[4], "record")).prompt
    [file] = proof.attachments
    record = json.loads(server.download(file))
    assert [record] == server.records()
    assert (record["mode"], record["status"]) == (mode, "won")
    verify(record)
    assert [message for message in room.messages if record["seed"] in message.content] == []
    assert record["seed"] in proof.content
    assert record["commitment"] in proof.content
    assert hashlib.sha256(bytes.fromhex(record["seed"])).hexdigest() in commitment.content
    assert next(message for message in room.messages if message.id == commitment.id).edited_at is None

    [replay] = (await room.press(server.people[4], "replay")).prompt.attachments
    assert Image.open(io.BytesIO(server.download(replay))).n_frames > len(record["turns"]) / 2
    assert replay.description


async def test_the_commitment_comes_before_the_first_roll(server, room):
    await room.open()
    commitment, table = (await room.press(server.people[0], "begin")).public
    assert server.records()[0]["commitment"] in commitment.content
    assert button_ids(table, "roll")


async def test_replay_shares_the_last_finished_game_even_during_the_next(server, room):
    assert "no finished game" in await room.refused(room.slash(server.people[0], "dni replay"))
    await room.begin()
    await room.finish()
    await room.begin()
    [message] = (await room.slash(server.people[3], "dni replay")).public
    assert [file.filename for file in message.attachments] == [f"replay-{server.records()[0]['id']}.gif"]


async def test_threads_forum_posts_and_voice_chats_each_have_their_own_game(server, room):
    forum = await server.bot.fetch_channel(server.guild.create_forum_channel("forum").id)
    parent = await server.bot.fetch_channel(room.channel.id)
    await forum.create_thread(name="post", content="Who is in?")
    await (await parent.send("Over here")).create_thread(name="thread")
    places = [
        *room.channel.threads,
        *server.guild.channels["forum"].threads,
        server.guild.create_voice_channel("v"),
    ]
    rooms = [room, *map(server.room, places)]
    for turns, each in enumerate(rooms):
        await each.begin()
        for _ in range(turns):
            await each.move()
    assert [each.turns for each in rooms] == [0, 1, 2, 3]


async def test_a_turn_by_button_makes_three_requests_that_are_all_exempt_from_the_global_limit(server, room):
    await room.begin(4)
    before = len(server.env.http_requests)
    await room.move()
    await server.wait(10)
    requests = [(method, path.split("/")[1]) for method, path in server.requests_since(before)]
    assert requests == [("POST", "interactions"), ("POST", "webhooks"), ("PATCH", "webhooks")]
