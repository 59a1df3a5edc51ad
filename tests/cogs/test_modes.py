"""Questions and choices."""

import re
from dataclasses import replace

import pytest

from bot.i18n.catalogue import say
from bot.tables.renderer import Pictures
from cogs.messages.play import table as table_message
from game.language import Language
from game.verify import verify
from tests.support.server import all_text, button_ids


def labels(message, action):
    return [
        c.label for row in message.components for c in row.children if c.custom_id.startswith(f"dni:{action}")
    ]


@pytest.mark.parametrize(
    ("cards", "first", "last"), [("pl", "poniedziałek", "niedziela"), ("en", "Monday", "Sunday")]
)
async def test_a_question_is_public_with_seven_days_and_only_its_player_answers(
    server, room, cards, first, last
):
    await room.begin(mode="quiz", cards=cards)
    player, roll = room.actor, room.moves
    [question] = (await room.move()).public
    days = dict(zip((each[-1] for each in room.moves), labels(question, "answer"), strict=True))
    assert (len(days), days["0"], days["6"]) == (7, first, last)
    assert (room.actor, room.notified(question), len(question.attachments)) == (player, [], 2)
    assert set(roll).isdisjoint(room.moves)
    assert "not your turn" in await room.refused(room.press(room.waiting(), "answer"))
    assert "not seated" in await room.refused(room.press(server.people[4], "answer"))
    pointer = await room.refused(room.slash(player, "roll"))
    assert "question is open" in pointer
    assert question.jump_url in pointer


@pytest.mark.parametrize("mode", ["quiz", "riddles"])
@pytest.mark.parametrize(("language", "cards"), [("en", "pl"), ("pl", "en")])
async def test_a_question_depends_on_the_cards_words_only_and_is_glossed_afterwards(
    room, mode, language, cards
):
    await room.begin(mode=mode, language=language, cards=cards)
    await room.move()
    game = room.game
    match = game.table.match
    [card] = match.draw.cards
    pictures = Pictures(b"", {pawn.colour: b"" for pawn in match.pawns}, b"puzzles")
    for offset in range(-7, 8):
        other = replace(match, open_draws=(replace(match.draw, cards=(replace(card, offset=offset),)),))
        forged = replace(game, table=replace(game.table, match=other))
        assert table_message.message(forged, pictures) == table_message.message(game, pictures)

    printed, gloss = (say(Language(each), f"card-{card.key}") for each in (cards, language))
    assert printed in room.last.content
    assert f" {gloss}" not in all_text(room.last).replace("“", " ").replace("„", " ").replace("(", " ")
    await room.move()
    assert printed in room.last.content
    assert gloss in room.last.content


async def test_only_a_right_answer_earns_the_piece_and_the_pawn_moves_either_way(server, room):
    await room.begin(mode="quiz", language="pl")
    for right in (False, True):
        await room.move()
        await room.move(right=right)
        assert ("✅" if right else "Dziś jest") in room.last.content
    wrong, right = server.records()[0]["turns"]
    day = [int(turn["at"].removeprefix("day:")) % 7 for turn in (wrong, right)]
    assert (wrong["piece"], wrong["answer"]) == (None, (day[0] + 1) % 7)
    assert (right["piece"], right["answer"]) == (day[1], day[1])


async def test_tactics_offers_two_cards_with_their_days_and_plays_the_picked_one(server, room):
    await room.begin(mode="tactics", language="pl")
    await room.move()
    draw = room.game.table.match.draw
    for label, card in zip(labels(room.last, "pick"), draw.cards, strict=True):
        words, day = (
            say(Language.PL, f"card-{card.key}"),
            say(Language.PL, f"day-{draw.leads_to(card).weekday}.onto"),
        )
        assert label == words
        assert f"**{words}** prowadzi {day}" in room.last.content
    assert "cards are waiting" in await room.refused(room.slash(room.actor, "roll"))
    await room.press(room.actor, "pick", index=1)
    [turn] = server.records()[0]["turns"]
    assert (turn["offered"], turn["card"]) == ([card.offset for card in draw.cards], draw.cards[1].offset)


@pytest.mark.parametrize("mode", ["quiz", "riddles", "tactics"])
@pytest.mark.parametrize(
    "interruption", ["restart", "timeout", "leave", "kick", "board", "pause", "take over"]
)
async def test_an_open_draw_survives_and_resolves_once(server, room, mode, interruption):
    await room.begin(3, mode=mode)
    while not room.game.table.match.draw:  # two equal cards are played unasked
        await room.move()
    played = room.turns
    question, player, moves, draw = room.last, room.actor, room.moves, room.game.table.match.draw
    if interruption == "restart":
        await server.restart(after=5)
    elif interruption == "kick":
        await room.slash(server.moderator, "dni kick", player=player)
    elif interruption == "take over":
        await room.slash(player, "dni leave")
        await room.slash(server.people[4], "dni join")
    elif interruption != "timeout":
        await room.slash(player, f"dni {interruption}")
    if room.game.table.acting.attended:
        assert room.moves == moves
    await (server.wait(120) if interruption == "timeout" else room.move())

    assert (room.turns, room.game.table.match.last.die) == (played + 1, draw.die)
    assert room.game.table.match.last.card in draw.cards
    assert await room.refused(room.click_stale(player, question, moves[0]))
    assert button_ids(room.last, "roll")
    await room.confirm(server.moderator, "dni reset")
    verify(*server.records())


@pytest.mark.parametrize("rolled", [True, False])
async def test_time_running_out_is_no_answer(server, room, rolled):
    await room.begin(mode="quiz")
    if rolled:
        await room.move()
    await server.wait(120)
    [turn] = server.records()[0]["turns"]
    assert (turn["answer"], turn["piece"]) == (None, None)
    assert re.search(r"❌ .* gives no answer.*\n\*\*Dziś jest .*\n-# Today is", room.last.content)
