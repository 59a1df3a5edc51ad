"""A whole class at once, through the real cogs."""

import re
from dataclasses import replace

import pytest

from bot.i18n.catalogue import say
from bot.tables.renderer import Pictures
from cogs.messages.corrections import reasoning
from cogs.messages.play import table as table_message
from cogs.messages.play.sides import narrator
from cogs.messages.wording import Wording
from game import rules
from game.board import CENTRE, Colour, Position
from game.language import Language
from game.match import Finish, Mode, Pawn
from game.tables import play
from game.tables.options import Options
from game.tables.ranking import places
from game.tables.seat import Member, Seat
from game.tables.sides import teams
from game.tables.table import REVEAL_SECONDS, Phase, Table
from game.verify import verify
from tests.support import lobby_options
from tests.support.lessons import lesson
from tests.support.server import button_ids

PL = Language.PL


def team_of(room, member):
    return room.game.table.seat_of(member.id).colour


async def test_join_fills_the_smallest_team_and_the_lobby_warns_of_the_report(server, room):
    await room.open(1, mode="party")
    await room.slash(server.people[1], "dni join", colour="red")
    for pupil in server.people[2:]:
        assert "You are in the" in (await room.press(pupil, "join")).told
    assert [team_of(room, each) for each in server.people] == ["red", "red", "blue", "green", "yellow"]
    assert "The host will see a report" in room.last.content
    assert "20 seconds" in room.last.content
    assert len(room.messages) == 1
    assert "four seats" in await room.refused(room.choose(server.people[0], "mode", "quiz"))


async def test_a_lobby_turns_into_teams_and_back(server, room):
    await room.open(2, ["easy"])
    before = room.game.table
    await room.choose(server.people[0], "mode", "party")
    assert (len(room.game.table.members), room.game.table.options.clock) == (2, 20)
    await room.choose(server.people[0], "mode", "classic")
    assert (room.game.table.seats, room.game.table.options.clock) == (before.seats, 120)


async def test_a_full_party_refuses_clearly(server, room, monkeypatch):
    monkeypatch.setattr(teams, "MAX_MEMBERS", 3)
    await room.open(3, mode="party")
    assert "holds 3 people" in await room.refused(room.press(server.people[3], "join"))


async def test_an_answer_is_stored_confirmed_in_private_and_shown_to_nobody(server, room):
    _, [pupil, *_] = await lesson(server, room)
    shown, before = room.last, len(server.env.http_requests)
    [draw] = [each for each in room.game.table.match.open_draws if each.player is team_of(room, pupil)]
    outcome = await room.say(pupil, 4)
    assert [path.split("/")[1] for _, path in server.requests_since(before)] == ["interactions", "webhooks"]
    assert (outcome.public, room.last.content, room.last.edited_at) == ([], shown.content, None)
    for words in (
        "Red team",
        say(PL, f"day-{draw.today}"),
        say(PL, f"card-{draw.cards[0].key}"),
        "**piątek**",
    ):
        assert words in outcome.told
    await server.restart()
    await server.wait(20)
    assert {turn["player"]: turn["answer"] for turn in server.records()[0]["turns"]} == {
        "red": 4,
        "blue": None,
    }


async def test_an_open_round_depends_on_the_cards_words_only(server, room):
    await lesson(server, room)
    game, pictures = room.game, Pictures(b"", {})
    match = game.table.match
    for offset in range(-7, 8):
        asked = tuple(
            replace(each, cards=(replace(each.cards[0], offset=offset),)) for each in match.open_draws
        )
        forged = replace(game, table=replace(game.table, match=replace(match, open_draws=asked)))
        assert table_message.message(forged, pictures) == table_message.message(game, pictures)


async def test_a_round_is_one_message_that_closes_when_all_have_answered_and_names_nobody(server, room):
    _, pupils = await lesson(server, room)
    question, asked = room.last, room.game.table.match.open_draws
    assert [file.filename[:5] for file in question.attachments] == ["board"]
    for pupil in pupils:
        assert room.turns == 0
        await room.answer(pupil, right=pupil is not pupils[3])
    reveal = room.last
    assert (reveal.id, room.moves, len(reveal.attachments)) == (question.id, [], 2)
    assert "**Round 1.** Right answers: 3 of 4." in reveal.content
    [red] = [draw for draw in asked if draw.player == "red"]
    assert f"**{reasoning(Wording(PL, PL), red.today, red.cards[0])}**" in reveal.content
    assert reveal.content.endswith(
        "❤️ Red team is right, and gets a piece.\n-# 🧩 🔷 Blue team is right, and gets a piece."
    )
    assert (button_ids(question, "words"), len(button_ids(reveal, "words"))) == ([], 1)
    assert "does not count" in await room.refused(
        room.click_stale(pupils[0], question, button_ids(question, "answer")[0])
    )
    await server.wait(REVEAL_SECONDS - 1)
    assert room.moves == []
    await server.wait(1)
    assert len(room.moves) == 7
    assert not any(re.search("<@|player", each.content) or room.notified(each) for each in room.messages[1:])


async def test_only_the_host_or_a_moderator_closes_a_round_or_hurries_a_reveal(server, room):
    teacher, pupils = await lesson(server, room)
    assert "Only the host" in await room.refused(room.press(pupils[0], "close"))
    assert "I roll for every team" in await room.refused(room.slash(pupils[0], "roll"))
    assert "not in a team" in await room.refused(room.press(teacher, "answer"))
    await room.press(teacher, "close")
    await server.wait(2)
    await room.press(server.moderator, "advance")
    assert (room.turns, len(room.moves)) == (2, 7)


async def test_the_silent_are_not_waited_for_and_a_silent_room_pauses(server, room):
    teacher, [keen, *_] = await lesson(server, room)
    for _ in range(2):
        await room.answer(keen)
        await server.wait(20 + REVEAL_SECONDS)
    await room.answer(keen)
    await server.wait(10)
    assert room.turns == 6
    await server.wait(3600)
    assert (room.turns, room.game.table.paused) == (10, True)
    assert "Wait for the host" in await room.refused(room.press(keen, "resume"))
    await room.press(teacher, "resume")
    await server.wait(REVEAL_SECONDS)
    await room.answer(keen)
    assert room.turns == 10, "after a pause everyone is waited for again"


async def test_people_come_and_go_without_a_public_word(server, room):
    _, [leaver, stayer, mate] = await lesson(server, room, 3)
    count, latecomer = len(room.messages), server.people[4]
    await room.say(leaver, 1)
    await room.slash(leaver, "dni leave")
    assert "team that you can join" in await room.refused(room.slash(latecomer, "dni join", colour="green"))
    assert "Red team" in (await room.press(latecomer, "team")).told
    await room.say(stayer, 2)
    await room.say(mate, 3)
    await room.slash(latecomer, "dni leave")
    await server.wait(0.1)
    assert {turn["player"]: turn["answer"] for turn in server.records()[0]["turns"]} == {"red": 3, "blue": 2}
    assert len(room.messages) == count


async def test_two_friends_and_a_computer_play_to_the_end_unrated(server, room):
    await room.begin(2, ["easy"], mode="party")
    await room.finish()
    [record] = server.records()
    assert (record["mode"], record["status"], record["players"]) == (
        "party",
        "won",
        ["red", "blue", "yellow"],
    )
    verify(record)
    assert re.search(r"Most right answers: .*player1.*player2", room.last.content)
    assert "not rated" in room.last.content
    last_round = room.messages[-2].content
    assert f"**Round {len(record['turns']) // 3}.** Right answers: 2 of 2." in last_round
    assert server.sql("SELECT * FROM players") == []
    assert (await room.press(server.people[4], "replay")).prompt.attachments
    ending = room.last
    await room.press(server.people[0], "rematch")
    await room.press(server.people[1], "rematch", ending)
    assert [team_of(room, each) for each in server.people[:2]] == ["red", "blue"]


async def test_answers_feed_each_persons_own_memory_and_go_with_forget(server, room):
    teacher, pupils = await lesson(server, room, 2)
    await room.move()
    assert "**100%** right (1 of 1)" in (await room.slash(pupils[0], "dni stats")).told
    assert re.search(
        rf'INSERT INTO "(?!games|learners|expressions|names|reports)\w+" VALUES\({pupils[0].id},',
        server.dump(),
    )
    await room.confirm(teacher, "dni finish")
    await room.confirm(pupils[0], "dni forget")
    assert str(pupils[0].id) not in server.dump()
    assert pupils[0].name not in (await room.press(teacher, "report")).told


@pytest.mark.parametrize("late", [True, False])
async def test_a_silent_member_is_waited_for_again_after_a_late_answer_or_join(server, room, late):
    _, [quick, slow] = await lesson(server, room, 2)
    for _ in range(2):
        await room.answer(quick)
        await server.wait(20 + REVEAL_SECONDS)
    question = room.last
    await room.answer(quick)
    await server.wait(10)
    if late:
        assert (
            "has closed" in (await room.click_stale(slow, question, button_ids(question, "answer")[0])).told
        )
    else:
        await room.press(slow, "team")
    await server.wait(REVEAL_SECONDS)
    await room.answer(quick)
    await server.wait(15)
    assert len(room.moves) == 7


async def test_a_lessons_replay_best_answerers_and_rematch_stay_the_teachers(server, room):
    teacher, [leaver, pupil] = await lesson(server, room, 2)
    await room.move()
    await room.slash(leaver, "dni leave")
    await room.confirm(teacher, "dni finish")
    ending = room.last
    assert f"{leaver.name} (1)" in ending.content
    assert (await room.slash(pupil, "dni replay")).public[0].attachments
    assert "Only the host" in await room.refused(room.press(pupil, "rematch", ending))
    await room.press(teacher, "rematch", ending)
    await room.press(pupil, "rematch", ending)
    assert (room.game.table.host, room.game.table.people) == (teacher.id, [pupil.id])
    await room.confirm(leaver, "dni forget")
    assert str(leaver.id) not in server.dump()


async def test_a_host_who_played_keeps_the_report_when_everyone_has_left(server, room):
    await room.begin(mode="party")
    await room.move()
    for member in server.people[:2]:
        await room.slash(member, "dni leave")
    assert "2 of 2 answers" in (await room.press(server.people[0], "report")).told


async def test_a_round_with_no_clock_closes_if_the_last_one_awaited_left_in_a_pause(server, room):
    _, [first, second, leaver] = await lesson(server, room, 3, turn_seconds=0)
    for pupil in (first, second):
        await room.answer(pupil)
    for command in ("dni pause", "dni leave"):
        await room.slash(leaver, command)
    await room.slash(first, "dni resume")
    await server.wait(0.1)
    assert room.turns == 2


async def test_the_number_of_teams_moves_nobody_and_limits_the_colours(server, room):
    teacher = server.member("teacher")
    await room.slash(teacher, "dni start", mode="party", seat=False)
    for pupil in server.people[:4]:
        await room.press(pupil, "join")
    await server.wait(3)
    assert "already joined 4 teams" in (await lobby_options.choose(room, teacher, "option:teams", "3")).told
    for pupil in server.people[2:4]:
        await room.slash(pupil, "dni join", colour="red")
    await lobby_options.choose(room, teacher, "option:teams", "2")
    await server.wait(3)
    assert [team_of(room, each) for each in server.people[:4]] == ["red", "blue", "red", "red"]
    assert "can join" in await room.refused(room.slash(server.people[4], "dni join", colour="green"))


async def test_a_confirmation_names_its_round_and_says_how_the_previous_answer_went(server, room):
    teacher, [good, bad, slow] = await lesson(server, room, 3)
    [right] = [each.question.right for each in room.game.table.match.open_draws if each.player == "blue"]
    first = (await room.answer(good)).told
    assert ("Round 1 ·" in first, "In round" in first) == (True, False)
    await room.answer(bad, right=False)
    await room.answer(slow, right=False)
    await server.wait(REVEAL_SECONDS)
    assert re.search(r"^✅ In round 1 you were right.\nRound 2", (await room.answer(good)).told)
    days = [say(PL, f"day-{day % 7}") for day in (right, right + 1)]
    assert "you were wrong. It was **{}**, not {}.\n".format(*days) in (await room.answer(bad)).told
    await room.press(teacher, "close")
    await server.wait(REVEAL_SECONDS)
    assert (await room.answer(slow)).told.startswith("❌ In round 1 you were wrong.\nRound 3")


async def test_the_round_shows_how_many_have_answered_in_few_edits(server, room):
    _, pupils = await lesson(server, room, 5)
    assert "0 of 5 answered" in room.last.content
    before = len(server.env.http_requests)
    for pupil in pupils[:4]:
        await room.answer(pupil)
    await server.wait(3)
    assert "4 of 5 answered" in room.last.content
    assert sum(path.startswith("/channels") for _, path in server.requests_since(before)) <= 2


async def test_a_change_of_team_says_that_it_drops_the_answer(server, room):
    _, [mover, other, *_] = await lesson(server, room)
    await room.answer(mover)
    assert "no longer counts" in (await room.slash(mover, "dni join", colour="blue")).told
    assert "no longer counts" not in (await room.slash(other, "dni join", colour="red")).told


@pytest.mark.parametrize("topic", [{}, {"topic": "on"}])
async def test_a_reveal_does_not_show_what_a_team_of_one_said(server, room, topic):
    _, [red, blue] = await lesson(server, room, 2, **topic)
    [asked] = [each.question for each in room.game.table.match.open_draws if each.player == "blue"]
    await room.answer(red)
    table, reveals = room.game.table, set()
    for said in set(asked.answers) - {asked.right}:
        closed = play.decide(table, blue.id, table.match.move, said, table.active_at)
        reveals.add(table_message.message(replace(room.game, table=closed), None).content)
    [reveal] = reveals
    assert ("Right answers: 1 of 2." in reveal, "🔷 Blue team is wrong." in reveal) == (True, True)


async def test_a_mistake_that_teams_of_one_share_is_not_shown(server, room):
    await lesson(server, room, 2, topic="on")
    await room.move(right=False)
    assert ("0 of 2" in room.last.content, "~~" in room.last.content) == (True, False)


@pytest.mark.parametrize("command", ["leave", "forget"])
async def test_a_reveal_stays_true_when_a_pupil_goes(server, room, command):
    teacher, pupils = await lesson(server, room, 2)
    await room.move()
    for pupil in pupils:
        await (room.slash(pupil, "dni leave") if command == "leave" else room.confirm(pupil, "dni forget"))
    await room.slash(teacher, "dni board")
    counts = re.findall(r"answers: (\d of \d)", room.last.content)
    assert (counts, "Red team is right" in room.last.content) == (["2 of 2"] * (command == "leave"), True)


@pytest.mark.parametrize("kicked", [1, 2])
async def test_a_team_emptied_by_kicks_gets_no_medal(server, room, kicked):
    teacher, pupils = await lesson(server, room, 2)
    await room.answer(pupils[0])
    await room.answer(pupils[1], right=False)
    for pupil in pupils[:kicked]:
        await room.slash(server.moderator, "dni kick", player=pupil)
    await room.confirm(teacher, "dni finish")
    assert re.findall(r"[🥇🥈] . (\w+)", room.last.content) == ["Blue"] * (kicked == 1)
    assert "-# ❤️ Red team has nobody left" in room.last.content


@pytest.mark.parametrize(("right", "why"), [(9, "with more right answers"), (8, "by the order of play")])
def test_the_places_name_the_teams_and_say_why_equals_differ(right, why):
    whole = frozenset(range(7))
    reached = {"red": CENTRE, "blue": CENTRE, "green": Position.parse("lane:2")}
    pawns = (*(Pawn(Colour(each), at, whole) for each, at in reached.items()), Pawn(Colour.YELLOW))
    match = replace(
        rules.begin(Colour, bytes(32), Mode.PARTY, Finish.REACH),
        pawns=pawns,
        winner=Colour.BLUE,
        right_answers={Colour.RED: 8, Colour.BLUE: right},
    )
    members = tuple(Member(user, colour) for user, colour in enumerate(Colour))
    options = Options(Mode.PARTY, language=Language.EN)
    table = Table(options, Phase.WON, tuple(map(Seat, Colour)), None, 0, match=match, members=members)
    assert narrator(table).places(dict.fromkeys(places(table), "")) == [
        f"🔷 Blue team wins the tie {why}.",
        "❤️ Red team reaches the centre too.",
        "🍀 Green team is 2 steps from the centre.",
        "⭐ Yellow team has 0 of 7 pieces.",
    ]


async def test_a_game_finished_in_its_first_round_gives_no_medals(server, room):
    teacher, _ = await lesson(server, room)
    await room.confirm(teacher, "dni finish")
    assert ("🥇" in room.last.content, "no places" in room.last.content) == (False, True)


@pytest.mark.parametrize(
    ("scores", "named"),
    [
        ([3, 2, 1, 1, 1], [3, 2]),
        ([3, 2, 2, 2, 1], [3]),
        ([5, 4], [5]),
        ([2, 2], [2, 2]),
        ([1], [1]),
        ([0, 0], []),
        ([9, 8, 7, 6, 5, 4, 3, 2], [9, 8, 7]),
    ],
)
def test_the_best_are_named_so_that_nobody_is_shown_last(scores, named):
    members = tuple(Member(user, Colour.RED, right=right) for user, right in enumerate(scores, 1))
    table = Table(Options(Mode.PARTY), Phase.STOPPED, (), None, 0, members=members)
    assert [int(each) for each in re.findall(r"\((\d)\)", "".join(narrator(table).honours()))] == named
