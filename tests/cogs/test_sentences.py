"""A turn is told in sentences, in every language and both layouts."""

import re
from dataclasses import replace

import pytest

from bot.i18n import languages
from bot.i18n.catalogue import say
from bot.tables.renderer import Pictures
from cogs.messages.play import ending, questions
from cogs.messages.play import table as table_message
from cogs.messages.wording import SHAPES, Wording
from data.places import Layout
from data.queries import archive
from game.board import DAYS
from game.cards import CARDS
from game.language import Language
from game.turn import Pawn, Question, Teaching
from tests.support import skipping
from tests.support.server import button_ids

EN, PL = Language.EN, Language.PL
DRAWN = Pictures(b"", {})


def labels(message, action):
    buttons = [child for row in message.components for child in row.children]
    return [button.label for button in buttons if button.custom_id.startswith(f"dni:{action}:")]


def shown(game, table, language=EN, layout=Layout.COMPACT):
    table = replace(table, options=replace(table.options, language=language))
    game = replace(game, table=table, settings=replace(game.settings, layout=layout))
    return (table_message if table.phase.live else ending).message(game, DRAWN)


def standing_on(table, weekday, but):
    match = table.match
    stood = {pawn.colour: pawn.at for pawn in match.pawns} | {d.player: d.start for d in match.open_draws}
    return [each for each, at in stood.items() if each is not but and at in DAYS and at.weekday == weekday]


@pytest.mark.parametrize(
    "options", [{"mode": mode} for mode in ("classic", "rivals", "riddles", "tactics")] + [{"topic": "on"}]
)
async def test_every_line_of_a_game_is_made_of_sentences(room, options):
    await room.begin(2, ["easy"], **options)
    game = room.game
    for number, table in enumerate(skipping.tables_after(game.table, game.table.active_at)):
        language = languages.for_messages()[number % len(languages.for_messages())]
        compact, full = (shown(game, table, language, layout).content for layout in Layout)
        assert compact == full.replace("\n\n", "\n")
        assert not re.search("[→·=]", compact)
        if not table.match.topics:  # which shows bare phrases
            assert all(re.search(r"\w\w.*[.!?](\*\*)?$", line) for line in compact.splitlines()), compact
        if table.acting and table.acting.attended:
            assert re.findall(r"<@(\d+)>", compact)[-1] == str(table.acting.user)


@pytest.mark.parametrize(("pieces", "move"), [(1, "lands on {}"), (2, "gets the **{}** piece")])
async def test_a_taking_from_the_next_player_tells_the_card_the_meeting_and_each_piece(
    server, room, pieces, move
):
    def robbed_the_next_player(table):
        match, turn = table.match, table.match.last
        return match.draw and turn.taken and turn.taken.rival is match.player and len(turn.gains) == pieces

    await room.begin(3, mode="rivals")
    await room.skip_until(robbed_the_next_player)
    table = room.game.table
    turn, victim = table.match.last, room.actor.name
    taker = server.members[table.seat(turn.player).user].name
    card, day = say(PL, f"card-{turn.card.key}"), say(EN, f"day-{turn.reached.weekday}")
    told = re.sub(r" \([-+\d]+\)", "", room.as_read(room.last).splitlines()[0])
    assert told == (
        f"{SHAPES[turn.player]} {taker} plays **{card}** and {move.format(day)}. "
        f"💥 {SHAPES[turn.taken.rival]} {victim} was on a {day} too, "
        f"so {taker} steals a missing piece: **{say(EN, f'day-{turn.taken.piece}')}**!"
    )


async def test_the_die_that_the_board_shows_for_a_computer_is_told_too(room):
    await room.begin(1, ["easy"], mode="rivals")
    await room.skip_until(lambda table: table.match.draw and table.acting.level)
    draw = room.game.table.match.draw
    cat, day = say(EN, f"cat-{draw.player}"), say(EN, f"day-{draw.today}")
    assert f"{cat} rolls **{draw.die}** and stops on {day}." in room.last.content


async def test_a_taking_is_told_again_when_its_loser_must_act(room):
    def was_robbed_before_a_plain_turn(table):
        *earlier, last = (notice.turn for notice in table.recent)
        day = last.card and last.reached.weekday
        plain = last.gains == {day} and not (last.runs_to_cat or standing_on(table, day, last.player))
        return plain and table.match.player in {turn.taken.rival for turn in earlier if turn.taken}

    await room.begin(4, mode="rivals")
    await room.skip_until(was_robbed_before_a_plain_turn)
    assert re.match(rf"-# Earlier: 💥 \w+ takes \*\*.*\*\* from {room.actor.name}!", room.as_read(room.last))


async def test_only_real_chances_are_listed_and_a_miss_is_explained(server):
    seen = set()
    for _ in range(4):
        room = await server.room().begin(4, mode="rivals")
        game = room.game
        for table in skipping.tables_after(game.table, game.table.active_at):
            match, content = table.match, shown(game, table).content
            if turn := match.last.card and match.last:
                met = standing_on(table, turn.reached.weekday, turn.player)
                assert ("but has nothing that" in content) == bool(met and not turn.taken)
                seen.add(("missed", bool(met and not turn.taken)))
            if draw := match.draw:
                real = {
                    say(EN, f"day-{day}")
                    for day in map(draw.day_of, draw.cards)
                    for rival in standing_on(table, day, draw.player)
                    if match.pawn(rival).pieces - match.pawn(draw.player).pieces - {day}
                }
                hint = content.partition("You can steal a piece on any ")[2]
                assert set(re.findall(r"(\w+) \(\w+\)", hint)) == real
                seen.add(("listed", bool(real)))
    assert len(seen) == 4


@pytest.mark.parametrize(("language", "label"), [(EN, "cztery dni temu (-4)"), (PL, "cztery dni temu")])
async def test_three_equal_long_cards_are_one_button_beside_rules_and_the_message_says_so(
    room, language, label
):
    game = (await room.begin(mode="rivals")).game
    match, cards = game.table.match, (CARDS["four-ago"],) * 3
    match = replace(match, face_up=cards, open_draws=(replace(match.draw, cards=cards),))
    message = shown(game, replace(game.table, match=match), language)
    assert [[button.label for button in row] for row in message.rows] == [
        [label, say(language, "button-rules")]
    ]
    assert say(language, "draw-same-cards") in message.content
    assert say(PL, f"day-{match.draw.today}") in message.content
    assert say(language, f"day-{match.draw.today}") in message.content


async def test_the_rules_say_which_of_several_rivals_loses_which_piece(server, room):
    await room.begin(mode="rivals")
    rules = (await room.press(server.people[4], "rules")).told
    assert "the next day that they have and you lack" in rules
    assert "the one with most pieces, or else from the next to play" in rules


async def test_the_days_are_in_the_weeks_order_for_those_who_know_them(room):
    await room.begin(mode="quiz", language="pl")
    await room.move()
    assert labels(room.last, "answer") == [say(PL, f"day-{day}") for day in range(7)]


def test_the_phrase_that_a_wrong_choice_was_near_is_not_shown_as_if_it_were_the_answer():
    choices = ("Wczoraj była środa.", "Wczoraj był niedziela.")
    near = say(EN, "why-other-phrase", phrase="Wczoraj była niedziela.", meaning="Yesterday was Sunday")
    teaching = Teaching("", "", choices[0], "Yesterday was Wednesday.", ("", near))
    assert questions.lesson(Wording(EN, PL), Question("", 0, choices, teaching=teaching), 1) == [
        "The right answer: **Wczoraj była środa.**",
        "-# Yesterday was Wednesday.",
        "-# The answer ~~Wczoraj był niedziela~~ is wrong.",
    ]


async def test_guests_and_computers_go_by_their_cats_names_and_can_be_told_apart(server, room):
    parent = server.people[0]
    await room.open(1, ["easy"])
    await room.press(parent, "guest")
    await room.press(parent, "begin")
    await room.skip_until(lambda table: table.acting and table.acting.guest)
    assert (
        f"{say(EN, f'cat-{room.game.table.acting.colour}')} (<@{parent.id}>'s guest), " in room.last.content
    )
    await room.skip_until(lambda table: table.acting and table.acting.level)
    assert f"{say(EN, f'cat-{room.game.table.acting.colour}')} (computer) plays" in room.last.content


async def test_check_the_dice_first_says_what_it_found(server, room):
    await room.begin()
    game_id = room.game.id
    await room.finish()
    assert button_ids(room.last, "record")
    record = await server.bot.database.scan(archive.record, game_id)
    told = (await room.press(server.people[4], "record")).told
    assert told.startswith(f"✅ I replayed the game ({len(record.turns)} turns). Every roll and every card")
    forged = replace(record, seed=bytes(32))
    assert "does **not** agree" in ending.proof(Wording(EN, PL), forged).content.splitlines()[0]


async def test_two_who_stayed_and_are_level_behind_a_stand_in_are_both_named_as_winners(room):
    game = (await room.begin(3)).game
    *_, ended = skipping.tables_after(game.table, game.table.active_at)
    match = ended.match
    level = [pawn if pawn.colour is match.winner else Pawn(pawn.colour) for pawn in match.pawns]
    ended = replace(ended, match=replace(match, pawns=tuple(level)))
    seats = [replace(seat, user=None) if seat.colour is match.winner else seat for seat in ended.seats]
    headlines = re.findall("^## 🏆 (.+?) <@", shown(game, replace(ended, seats=tuple(seats))).content, re.M)
    assert sorted(headlines) == sorted(SHAPES[seat.colour] for seat in seats if seat.user)
