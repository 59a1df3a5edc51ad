"""Games in a person's DM with the bot."""

import pytest

from data.places import dm_of
from data.queries.guilds import KEPT_AFTER_USE_SECONDS
from tests.support import lobby_options as options
from tests.support.server import Room, button_ids

DAY = 24 * 3600
POSTS = ("POST", "/channels/*/messages")


class Direct(Room):
    """One person's DM, where they do everything."""

    def __init__(self, server, member):
        self.person = member.user
        super().__init__(server, self.person.dm_channel)

    @property
    def actor(self):
        return self.person

    async def slash(self, _, name, **options):
        return await self.outcome(self.person.slash(name, **options))

    async def run(self, name, **options):
        return await self.slash(None, name, **options)

    async def begin(self, *added, **options):
        await self.run("dni start", **options)
        for action in (*added, "begin"):
            assert not (await self.press(self.person, action)).private
        return self

    async def until_own_turn(self):
        while not self.game.table.acting.attended:
            await self.move()


@pytest.fixture
def dm(server):
    return Direct(server, server.people[0])


def modes_offered(lobby):
    [menu] = [row.children[0] for row in lobby.components if row.children[0].custom_id.startswith("dni:mode")]
    return {option.value for option in menu.options}


async def test_a_game_with_a_guest_and_a_computer_survives_a_restart_and_is_rematched(server, dm):
    await dm.begin("guest", "computer", mode="quiz")
    await server.restart()
    for by in ("roll", "button", "rzut", "button", "button"):
        outcome = await dm.move(by)
        assert not outcome.private and outcome.public[-1].attachments
    assert dm.turns == 3
    await dm.finish()
    assert [(each["status"], len(each["players"])) for each in server.records()] == [("won", 3)]
    assert (await dm.press(dm.person, "record")).prompt.attachments
    await dm.press(dm.person, "rematch")
    assert len(dm.game.table.seats) == 3


async def test_the_clock_plays_a_turn_and_its_person_pauses_finishes_and_resets(server, dm):
    await dm.begin("guest", turn_seconds=15)
    await server.wait(15)
    assert dm.turns == 1 and dm.live == [dm.last]
    await dm.run("dni pause")
    await server.wait(60)
    await dm.run("dni resume")
    assert dm.turns == 1
    await dm.confirm(dm.person, "dni finish")
    await dm.begin("computer")
    assert "You already have a game" in await dm.refused(dm.run("dni start"))
    await dm.confirm(dm.person, "dni reset")
    assert [each["status"] for each in server.records()] == ["stopped", "stopped"]


async def test_a_lobby_offers_only_what_works_there(server, dm, room):
    assert "Party is for a server" in await dm.refused(dm.run("dni start", mode="party"))
    await dm.run("dni start")
    assert "Join" not in dm.last.content
    assert "+ Guest" in await dm.refused(dm.press(dm.person, "join"))
    assert "Party is for" in await dm.refused(
        dm.click_stale(dm.person, dm.last, f"dni:mode:{dm.game.id}:party")
    )
    await room.open()
    assert modes_offered(dm.last) == modes_offered(room.last) - {"party"}
    assert "Add a guest or a computer" in await dm.refused(dm.press(dm.person, "begin"))
    await dm.slash(dm.person, "dni leave")
    await dm.run("dni start", seat=False)
    await dm.press(dm.person, "join")
    assert dm.game.table.people == [dm.person.id]


async def test_the_commands_of_a_server_say_so(dm):
    for name in ("dni top", "dni unrank", "dni settings"):
        assert "works only in a server" in await dm.refused(dm.run(name))


async def test_a_link_to_the_open_question_leads_into_the_dm(dm):
    await dm.begin("guest", mode="quiz")
    await dm.move()
    assert f"/channels/@me/{dm.channel.id}/{dm.last.id}" in await dm.refused(dm.run("roll"))


async def test_results_are_seen_in_that_dm_alone(server, dm, room):
    await dm.begin("computer")
    await dm.finish()
    assert "1 game," in (await dm.run("dni stats")).told
    other = Direct(server, server.people[1])
    assert "No finished games" in (await other.run("dni stats")).told
    assert "no finished game" in (await other.run("dni replay")).told
    assert "No finished games" in (await room.slash(server.manager, "dni stats", player=dm.person)).told


@pytest.mark.parametrize("asked_in_dm", [True, False])
async def test_forgetting_takes_the_whole_dm_and_no_other(server, dm, room, asked_in_dm):
    other = await Direct(server, server.people[1]).begin("guest")
    await dm.begin("computer", mode="quiz")
    await dm.finish()
    await dm.begin("guest")
    server.sql("INSERT INTO folds VALUES (1, ?, ?, '…', 1e12, 0)", dm_of(dm.person.id), dm.channel.id)
    board = dm.last
    await (
        dm.confirm(dm.person, "dni forget") if asked_in_dm else room.confirm(server.people[0], "dni forget")
    )
    assert "is gone" in (await dm.press(dm.person, "roll", board)).told
    assert not button_ids(dm.message(board.id))
    assert str(dm.person.id) not in server.dump() and str(dm.channel.id) not in server.dump()
    assert [each["id"] for each in server.records()] == [str(other.game.id)]
    assert server.sql("SELECT count(*) FROM turns") == [(0,)]


async def test_a_person_who_takes_no_dms_is_not_tried_again_and_can_still_play(server, dm):
    await dm.begin("computer", turn_seconds=15)
    await dm.until_own_turn()
    board, turns = dm.last, dm.turns
    server.fail(*POSTS, 403, 50007, times=1000)
    await server.wait(15)
    requests = len(server.env.http_requests)
    await server.wait(3600)
    assert server.requests_since(requests) == [] and dm.turns == turns + 1
    told = (await dm.press(dm.person, "roll", board)).told
    assert "haven't blocked me" in told and "View Channel" not in told
    assert dm.game.table.acting.user == dm.person.id  # the computer has moved, by a reply
    assert dm.moves


async def test_a_dm_is_deleted_a_year_after_its_last_game(server, dm):
    await dm.begin("guest")
    await server.restart(after=10 * DAY)
    await dm.confirm(dm.person, "dni finish")
    await server.restart(after=KEPT_AFTER_USE_SECONDS - 60)
    assert len(server.records()) == 1
    await server.wait(60)
    assert str(dm.person.id) not in server.dump() and str(dm.channel.id) not in server.dump()


async def test_the_list_of_games_has_ones_own_from_every_server(server, dm):
    own, others = await server.room().begin(), server.room()
    await others.slash(server.people[4], "dni start")
    told = (await dm.run("dni games")).told
    assert (f"<#{own.channel.id}>" in told, f"<#{others.channel.id}>" in told) == (True, False)


async def test_options_a_move_a_day_and_replacing_ones_own_game_work_in_a_dm(server, dm):
    await dm.run("dni start")
    await dm.run("dni computer")
    await options.choose(dm, dm.person, "option:turn_seconds", str(DAY))
    await dm.press(dm.person, "begin")
    await dm.until_own_turn()
    elsewhere = await server.room().open(1)
    listing = (await dm.run("dni games")).told
    assert listing.index(f"<#{dm.channel.id}> · **your move**") < listing.index(f"<#{elsewhere.channel.id}>")
    assert "still waiting" in (await dm.outcome(server.wait(DAY - 60))).public[0].content
    await dm.run("dni pause")
    await dm.confirm(dm.person, "dni start", mode="rivals")
    await dm.press(dm.person, "confirm", (await options.press(dm, dm.person, "end")).prompt)
    assert (dm.game, dm.live[1:]) == (None, [])
