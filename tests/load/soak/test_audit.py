"""Each of the audit's checks can fail: a sound game is spoiled in one way at a time."""

import copy
import shutil
from dataclasses import replace

import pytest

from tests.load.soak import audit, specimens
from tests.support.loopback import reading
from tests.support.loopback.calls import Traffic

pytestmark = pytest.mark.smoke


@pytest.fixture(scope="module")
def sound(tmp_path_factory):
    async def play(party):
        await party.begin()
        await party.finish()

    return specimens.played(tmp_path_factory.mktemp("audit"), play, mode="quiz")


@pytest.fixture
def game(sound):
    """A copy to spoil. `question` and `result` are the messages of the first turn."""
    game = specimens.copied(sound)
    _lobby, game.commitment, _opening, game.question, game.result, *_, game.last = game.channel.messages
    return game


def post_again(game, message):
    game.channel.log[0] = copy.copy(message)
    return game.channel.log[0]


def with_another_die(message):
    [telling] = reading.tellings(message.posted)
    content = message.posted.content.replace(f"rolls **{telling.die}**", f"rolls **{telling.die % 6 + 1}**")
    message.posted = replace(message.posted, content=content)
    return message


def tell_again(game):
    again = copy.copy(game.result)
    again.posted = replace(again.posted, buttons=(f"dni:rules:{game.record['id']}:9999",))
    messages = game.channel.messages
    messages.insert(messages.index(game.result) + 1, again)
    game.channel.log = dict(enumerate(messages))


SPOILERS = {
    "a lost turn": (lambda g: g.turns.pop(), "is lost"),
    "a game never shown": (lambda g: g.channel.log.clear(), "stored but never shown"),
    "a turn told again as a new version": (tell_again, "changed"),
    "a lost game": (lambda g: g.records.clear(), "shown but not stored"),
    "a turn stored twice": (lambda g: g.turns.append(g.turns[-1]), "never shown"),
    "a turn never shown": (lambda g: g.channel.log.pop(g.last.id), "never shown"),
    "an end never shown": (lambda g: g.channel.log.pop(g.last.id), "its end is not shown"),
    "a changed die": (lambda g: g.turns[0].update(die=g.turns[0]["die"] % 6 + 1), "turn 1 changed"),
    "a changed card": (lambda g: g.turns[0].update(card=g.turns[0]["card"] + 1), "turn 1 changed"),
    "a changed piece": (lambda g: g.turns[0].update(piece=7), "turn 1 changed"),
    "a changed player": (lambda g: g.turns[0].update(player=g.turns[1]["player"]), "turn 1 changed"),
    "a question rolled again": (lambda g: with_another_die(g.question), "turn 1 changed"),
    "a turn posted twice": (lambda g: post_again(g, g.result), "in the channel 2 times"),
    "a removed copy that differed": (
        lambda g: with_another_die(post_again(g, g.question)).delete(),
        "two copies",
    ),
    "a removed turn": (lambda g: g.result.delete(), "in the channel 0 times"),
    "a second live board": (lambda g: setattr(g.result, "buttons", g.result.posted.buttons), "1 live boards"),
    "pictures left behind": (lambda g: setattr(g.result, "files", g.result.posted.files), "1 live boards"),
    "a second commitment": (lambda g: post_again(g, g.commitment), "the commitment"),
    "an edited commitment": (lambda g: g.commitment.edit({}, []), "the commitment"),
}


async def test_a_sound_game_gets_no_complaint(sound, game):
    assert await audit.complaints(sound.discord, sound.bot, sound.records) == []
    assert list(audit.about_channels([game.channel], game.records)) == []
    assert audit.unfinished(game.records) == []


@pytest.mark.parametrize("spoiler", SPOILERS)
def test_a_difference_between_channel_and_record_is_found(game, spoiler):
    spoil, complaint = SPOILERS[spoiler]
    spoil(game)
    assert complaint in "\n".join(audit.about_channels([game.channel], game.records))


@pytest.fixture(scope="module")
def sound_rivals(tmp_path_factory):
    async def play(party):
        while not any("💥" in message.content for message in party.channel.messages):
            await party.play(1)

    return specimens.played(tmp_path_factory.mktemp("rivals"), play, mode="rivals", people=4)


@pytest.mark.parametrize(
    "spoil",
    [
        lambda turn: turn.update(taken=None),
        lambda turn: turn["taken"].update(piece=(turn["taken"]["piece"] + 1) % 7),
        lambda turn: turn["taken"].update({"from": turn["player"]}),
        lambda turn: turn["offered"].append(99),
    ],
    ids=["nothing taken", "another piece", "another rival", "other cards"],
)
def test_a_difference_in_rivals_is_found(sound_rivals, spoil):
    assert list(audit.about_channels([sound_rivals.channel], sound_rivals.records)) == []
    records = copy.deepcopy(sound_rivals.records)
    spoil(records[-1]["turns"][-1])
    assert "changed" in "\n".join(audit.about_channels([sound_rivals.channel], records))


def test_an_unfinished_game_is_found(game):
    game.record["status"] = "playing"
    assert audit.unfinished(game.records) == [f"game {game.record['id']}: not finished"]


async def test_dice_that_do_not_follow_from_the_seed_are_found(sound, game):
    game.turns[0]["die"] = game.turns[0]["die"] % 6 + 1
    [complaint] = await audit.about_dice(sound.bot, game.records)
    assert complaint.startswith("dni verify")


def test_a_damaged_database_is_found(sound, tmp_path):
    damaged = shutil.copy(sound.bot.database, tmp_path / "damaged.db")
    with damaged.open("r+b") as file:
        file.seek(2 * 4096)
        file.write(bytes(4096))
    assert audit.about_database(damaged)


def test_invalid_requests_and_logged_errors_are_found():
    traffic = Traffic()
    traffic.rejected["post", 50035] = 1
    output = "2025-01-01 10:00:00,000 WARNING bot.client: fine\n2025-01-01 10:00:01,000 ERROR bot.cli: bad\n"
    assert audit.about_conduct(traffic, output) == [
        "1 invalid post requests",
        "logged: 2025-01-01 10:00:01,000 ERROR bot.cli: bad",
    ]


def test_a_copy_that_landed_after_the_bot_gave_it_up_may_stay(game):
    late = post_again(game, game.result)
    late.late, late.buttons = True, late.posted.buttons
    assert list(audit.about_channels([game.channel], game.records)) == []
