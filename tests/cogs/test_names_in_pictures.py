"""Who is who in the pictures that reach a channel."""

from dataclasses import replace

import pytest

from bot.i18n.labels import picture_labels
from bot.tables.renderer import draw_table
from cogs.messages.play import attachments
from data.places import Layout
from game.language import Language
from game.tables.table import Phase
from rendering.puzzle import leaders
from tests.support.pixels import decoded, same

ENGLISH = picture_labels(Language.PL, Language.EN)


def assert_drawn_with(server, room, names, layout="compact"):
    expected = draw_table(room.game.table.match, ENGLISH, Layout(layout), names=names)
    sent = {server.download(file) for file in room.last.attachments}
    assert sent == {expected.board, expected.rack, *expected.puzzles.values()} - {None}


@pytest.mark.parametrize("layout", Layout)
async def test_people_go_by_their_names_and_guests_and_computers_by_their_cats(server, room, layout):
    server.people[:] = [server.member("first", nick="🌸 Łucja"), server.member("second", nick="田中")]
    await room.slash(server.manager, "dni settings", layout=layout.value)
    await room.open(2, computers=["easy"])
    await room.press(server.people[0], "guest")
    await room.press(server.people[0], "begin")
    lucja = room.game.table.seat_of(server.people[0].id).colour
    assert_drawn_with(server, room, {lucja: "Łucja"}, layout)
    described = " ".join(file.description for file in room.last.attachments)
    for name in {**ENGLISH.cats, lucja: "Łucja"}.values():
        assert f"{name}'s puzzle" in described


async def test_when_automod_refuses_names_the_pictures_drop_them_too(server, room):
    await room.begin()
    server.fail("POST", "/webhooks/*", 400, 200000)
    await room.move()
    assert_drawn_with(server, room, {})


async def test_a_replay_has_the_names_unless_automod_refuses_them(server, room):
    await room.begin()
    await room.finish()
    [named] = (await room.slash(server.people[0], "dni replay")).public
    await server.wait(3600)
    for path in ("/webhooks/*", "/channels/*/messages"):
        server.fail("POST", path, 400, 200000)
    [nameless] = (await room.slash(server.people[0], "dni replay")).public
    first, second = (decoded(server.download(each.attachments[0])) for each in (named, nameless))
    assert not same(first, second, (0, 512, 140, first.height))
    assert same(first, second, (140, 512, *first.size))


async def test_alt_text_tells_a_take_and_who_is_ahead(room):
    await room.begin(4, mode="rivals")
    await room.skip_until(lambda table: table.match.last.taken and len(leaders(table.match)) == 1)
    match, [board] = room.game.table.match, (await room.slash(room.actor, "dni board")).public
    names = {room.game.table.seat_of(each.id).colour: each.name for each in room.server.people[:4]}
    puzzles, about_board = (file.description for file in board.attachments)
    assert f"{names[match.last.taken.rival]} loses the piece" in puzzles
    assert puzzles.endswith(f"{names[match.last.player]} takes it. {names[leaders(match)[0]]} is ahead.")
    assert about_board.endswith(f"Next to move: {names[match.player]}.")


async def test_a_stopped_games_alt_text_tells_no_take_as_its_picture_shows_none(room):
    await room.begin(4, mode="rivals")
    await room.skip_until(lambda table: table.match.last.taken)
    game = room.game
    stopped = replace(game, table=replace(game.table, phase=Phase.STOPPED))
    pictures = draw_table(game.table.match, ENGLISH, Layout.COMPACT)
    told = ["loses the piece" in attachments.of(each, pictures).files[0].alt_text for each in (game, stopped)]
    assert told == [True, False]
