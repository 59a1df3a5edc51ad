"""The quick pace and rivals, as players meet them."""

from game.verify import verify
from tests.support import lobby_options
from tests.support.server import all_text, button_ids


def labels(message, action):
    buttons = [child for row in message.components for child in row.children]
    return [button.label for button in buttons if button.custom_id.startswith(f"dni:{action}:")]


async def test_the_pace_follows_the_mode_until_the_host_chooses(server):
    room, host = await server.room().open(), server.people[0]
    assert "Pace" not in room.last.content
    await room.choose(host, "mode", "quiz")
    assert "Pace: quick" in room.last.content
    await lobby_options.choose(room, host, "option:pace", "book")
    await room.choose(host, "mode", "rivals")
    assert "Pace: quick" in room.last.content
    assert "option:pace" not in await lobby_options.offered(room, host)
    await room.choose(host, "mode", "riddles")
    await room.press(host, "begin")
    assert room.game.table.match.pace == "book"


async def test_a_servers_pace_is_for_every_mode_but_classic_and_rivals(server):
    async def pace(**options):
        return (await server.room().open(people=1, **options)).game.table.options.pace

    assert [await pace(), await pace(pace="quick"), await pace(mode="party")] == ["book", "quick", "quick"]
    assert "**regular**" in (await server.room().slash(server.manager, "dni settings", pace="book")).told
    assert [await pace(mode="tactics"), await pace(mode="rivals")] == ["book", "quick"]
    room = server.room()
    refusal = await room.refused(room.slash(server.people[0], "dni start", mode="rivals", pace="book"))
    assert "always played at the quick pace" in refusal


async def test_a_rematch_keeps_its_pace_whatever_the_server_now_prefers(server):
    room = server.room()
    await room.slash(server.manager, "dni settings", pace="book")
    await (await room.begin(mode="quiz")).finish()
    await room.slash(server.manager, "dni settings", pace="quick")
    await room.press(server.people[0], "rematch")
    assert room.game.table.options.pace == "book"
    assert server.records()[0]["format"] == 1


async def test_the_spare_the_swap_and_the_run_to_the_cat_are_told(server):
    room = await server.room().begin(pace="quick")

    def last(table):
        return table.match.last

    await room.skip_until(lambda table: last(table).spare and not last(table).bought)
    assert "gets a spare. Two spares buy a piece." in room.last.content
    assert "It has one spare." in all_text(room.last)
    await room.skip_until(lambda table: last(table).bought)
    assert "gets a second spare, and swaps both for" in room.last.content
    await room.skip_until(lambda table: last(table).runs_to_cat)
    assert "jumps ahead: 4 steps to the centre" in room.last.content


async def test_the_seventh_piece_and_two_equal_cards_are_explained(server):
    room = await server.room().begin(mode="tactics", pace="book")
    await room.skip_until(lambda t: t.match.last and len(set(t.match.last.offered)) == 1 and not t.match.draw)
    assert "Both cards were the same" in room.last.content
    await room.skip_until(lambda table: any(pawn.homeward for pawn in table.match.pawns))
    assert "now races to the centre" in room.last.content


async def test_rivals_takes_the_place_of_tactics_in_the_menu(server):
    async def offered(**options):
        room = await server.room().open(people=1, **options)
        menus = [child for row in room.last.components for child in row.children]
        return [
            item.value for menu in menus if menu.custom_id.startswith("dni:mode") for item in menu.options
        ]

    assert {"rivals", "tactics"} & set(await offered()) == {"rivals"}
    assert "tactics" in await offered(mode="tactics")


async def test_a_turn_of_rivals_is_one_press_and_one_message_that_gives_nothing_away(server):
    room = await server.room().begin(3, mode="rivals")
    for turn in range(1, 5):
        match = room.game.table.match
        assert len(labels(room.last, "pick")) == len(set(match.face_up))
        assert not any("→" in label or "czwartek" in label for label in labels(room.last, "pick"))
        assert not button_ids(room.last, "roll")
        assert all_text(room.last).count("'s puzzle:") == 3
        assert "Today is" in room.last.content
        assert len((await room.move()).public) == 1
        assert room.turns == turn
    assert "you only play a card" in await room.refused(room.slash(room.actor, "roll"))


async def test_the_clock_and_stand_ins_play_rivals_and_it_is_rated(server):
    room = await server.room().begin(mode="rivals", turn_seconds=15)
    await server.wait(15)
    assert room.turns == 1
    assert "Time ran out" in room.last.content
    await room.finish()
    [record] = server.records()
    assert (verify(record).status, record["format"]) == ("won", 2)
    assert server.sql("SELECT sum(rated_games) FROM players") == [(2,)]
    assert (await room.press(server.people[0], "replay")).prompt.attachments
