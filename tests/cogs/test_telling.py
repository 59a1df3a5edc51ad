"""What a turn's message keeps readable, and how a question teaches."""

import re

import pytest

from bot.i18n.catalogue import say
from cogs.messages.corrections import correction, reasoning
from cogs.messages.wording import Wording
from game.cards import CARDS, RIDDLE_DECK, middle_step
from game.language import Language
from tests.support.server import button_ids

PL, EN = Language.PL, Language.EN


async def until_my_turn(room):
    while not room.game.table.acting.attended:
        await room.move()


@pytest.mark.parametrize("layout", ["compact", "full"])
async def test_a_correction_stays_while_three_computers_move(server, room, layout):
    await room.slash(server.manager, "dni settings", layout=layout)
    await room.begin(1, ["easy"] * 3, mode="quiz")
    await until_my_turn(room)
    await room.move()
    draw = room.game.table.match.draw
    [card], said = draw.cards, say(PL, f"day-{(draw.day_of(draw.cards[0]) + 1) % 7}")
    [answered] = (await room.move(right=False)).public
    for _ in range(4):
        content = room.as_read(room.last)
        assert reasoning(Wording(PL, PL), draw.today, card) in content
        assert reasoning(Wording(EN, EN), draw.today, card) in content
        verdicts = [line for line in content.splitlines() if re.search("✅|❌", line)]
        assert all(re.search("player1|computer", line) for line in verdicts)
        assert any("player1" in line and said in line for line in verdicts)
        await room.move()
    folded = next(message for message in room.messages if message.id == answered.id).content
    assert re.search(rf"❌ \S+ player1 wrongly says \w+ \({said}\)", folded)
    assert reasoning(Wording(PL, PL), draw.today, card) in folded


@pytest.mark.parametrize(("computers", "recalled"), [(3, True), (0, False)])
async def test_your_last_piece_is_told_again_only_if_a_computer_swept_it_away(room, computers, recalled):
    await room.begin(4 - computers, ["easy"] * computers)
    await until_my_turn(room)
    player = room.actor
    await room.move()
    day = say(EN, f"day-{room.game.table.match.last.piece}")
    for _ in range(3):
        await room.move()
    assert room.actor is player
    assert (f"Earlier: 🧩 {player.name} gets the **{day} (" in room.as_read(room.last)) is recalled


async def test_a_correction_that_a_computer_swept_away_is_there_when_its_player_next_acts(room):
    await room.begin(2, ["expert"], mode="quiz")

    def is_before_the_computer(table):
        return table.match.draw and table.seat(table.match.clockwise_from(table.match.player)[1]).level

    await room.skip_until(is_before_the_computer)
    learner, draw = room.actor, room.game.table.match.draw
    await room.move(right=False)
    await room.move()
    while room.actor is not learner:
        await room.move()
    sentence, translation = correction(Wording(EN, PL), draw.today, draw.cards[0])
    assert sentence in room.last.content
    assert translation in room.last.content


async def test_a_question_is_in_the_cards_language_with_its_answers_in_a_new_order(room):
    await room.begin(mode="quiz")
    orders = set()
    for _ in range(6):
        await room.move()
        assert f"Dziś jest **{say(PL, f'day-{room.game.table.match.draw.today}')}**" in room.last.content
        orders.add("".join(custom_id[-1] for custom_id in room.moves))
        await room.move()
    assert len(orders) == 6
    assert all(sorted(order) == list("0123456") for order in orders)


@pytest.mark.parametrize(
    ("options", "said", "unsaid"),
    [
        ({"mode": "classic"}, "walk on to your own cat", "straight to"),
        ({"mode": "quiz"}, "straight to your cat", "on to your own cat"),
        ({"mode": "rivals"}, "I roll the die for you", "Roll the die"),
        ({"mode": "party"}, "count from Sunday", "on to its cat"),
        ({"mode": "party", "topic": "on"}, "straight to its cat", "Sunday"),
    ],
)
async def test_the_rules_tell_only_what_holds_in_this_game(server, room, options, said, unsaid):
    await room.slash(server.manager, "dni settings", pace="quick")
    await room.slash(server.people[0], "dni start", **options)
    rules = (await room.press(server.people[4], "rules")).told
    assert said in rules
    assert unsaid not in rules


async def test_the_words_come_with_the_reveal_and_not_the_question_whose_rules_name_the_buttons(server, room):
    await room.begin(mode="quiz")
    await room.move()
    assert "Press **czwartek (Thursday)**" in (await room.press(server.people[4], "rules")).told
    assert button_ids(room.last, "words") == []
    await room.move()
    words = await room.press(server.people[4], "words")
    assert words.public == []
    assert "Wednesday" in str([words.told, *(embed.to_dict() for embed in words.prompt.embeds)])


def test_a_riddles_correction_has_its_middle_step():
    assert correction(Wording(EN, PL), 2, CARDS["four-from-tomorrow"]) == [
        "**Cztery dni później niż jutro będzie poniedziałek.**",
        "-# Four days after tomorrow will be Monday.",
        "-# Today is Wednesday, so tomorrow will be Thursday. From there, count 4 days on.",
    ]
    assert correction(Wording(PL, PL), 2, CARDS["ten-ago"]) == [
        "**Dziesięć dni temu była niedziela.**",
        "-# Dziś jest środa, więc tydzień temu była środa. Od tego dnia odlicz 3 dni wstecz.",
    ]


def test_every_riddle_starts_from_the_day_that_it_names_or_from_a_week():
    for card in set(RIDDLE_DECK):
        first, rest = middle_step(card)
        named = re.search("yesterday|tomorrow", say(EN, f"card-{card.key}"))
        assert (first.key == named[0]) if named else (abs(first.offset) == 7 and 0 < rest / first.offset <= 1)


async def test_two_equal_cards_are_no_question(room):
    await room.begin(mode="tactics")
    while not ((turn := room.game.table.match.last) and len(set(turn.offered)) == 1):
        if draw := room.game.table.match.draw:
            assert len(set(draw.cards)) == 2
        await room.move()
    assert button_ids(room.last, "roll")


async def test_the_opening_rolls_can_be_told_from_a_name_that_ends_in_a_number(room):
    await room.begin()
    for colour, die in room.game.table.match.opening[0].items():
        name = room.server.members[room.game.table.seat(colour).user].name
        assert f"{name} rolls **{die}**" in room.as_read(room.last)
