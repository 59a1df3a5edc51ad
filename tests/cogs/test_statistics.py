"""`/dni stats` and `/dni top`."""

import re

from bot.i18n.catalogue import say
from game.language import Language


async def stats(room, member, **options):
    return (await room.slash(member, "dni stats", **options)).told


async def ranking(room):
    [message] = (await room.slash(room.server.people[0], "dni top")).public
    assert room.notified(message) == []
    return named(room, message.content)


def named(room, text):
    return [room.server.people[int(number) - 1] for number in re.findall(r"player(\d)", text)]


def winner(room):
    return named(room, room.last.content.partition("🏆")[2])[0]


async def test_a_finished_game_counts_for_both_and_ranks_the_winner_first(server, room):
    await room.begin()
    await room.finish()
    first = winner(room)
    [second] = [member for member in server.people[:2] if member is not first]
    assert "1 game, 1 win\n🔥 Winning streak: 1 (best: 1)" in await stats(room, first)
    assert "1 game, 0 wins" in await stats(room, first, player=second)
    assert await ranking(room) == [first, second]


async def test_games_against_computers_and_resets_earn_no_rating(server, room):
    await room.begin(1, ["easy"])
    await room.finish()
    await room.begin()
    await room.confirm(server.moderator, "dni reset")
    assert "still empty" in (await room.slash(server.people[0], "dni top")).told
    assert "1 game," in await stats(room, server.people[0])
    assert "No finished games" in await stats(room, server.people[1])


async def test_leaving_counts_as_last_place_even_one_step_from_home(server, room):
    await room.begin(finish="exact")

    def leaders(table):
        return [pawn for pawn in table.match.pawns if pawn.homeward and pawn.steps_left <= 6]

    await room.skip_until(leaders)
    leaver = server.members[room.game.table.seat(leaders(room.game.table)[0].colour).user]
    await room.slash(leaver, "dni leave")
    [stayer] = (server.members[user] for user in room.game.table.people)
    colour = leaders(room.game.table)[0].colour
    await room.finish()
    assert server.records()[0]["winner"] == colour, "the stand-in reaches the centre first"
    assert await ranking(room) == [stayer, leaver]
    told = await stats(room, stayer)
    assert ("1 game, 1 win" in told, "streak: 1" in told) == (True, True)
    assert "1 game, 0 wins" in await stats(room, leaver)


async def test_a_learner_sees_their_share_its_change_and_what_they_miss(server, room):
    await room.begin(mode="quiz")
    learner, missed = room.actor, []
    for answers in range(8):
        await room.move()
        if answers < 3:
            missed.append(room.game.table.match.draw.cards[0].key)
        await room.move(right=answers >= 3)
        await server.wait(120)  # the other player never answers, which says nothing of what they know
    told = await stats(room, learner)
    assert "**62%** right (5 of 8). 📈 The last 4: 100%, before that: 25%." in told
    for key in missed:
        assert f"**{say(Language.PL, f'card-{key}')}** ({say(Language.EN, f'card-{key}')})" in told
    assert "Quiz" not in await stats(room, room.waiting())


async def test_a_seat_taken_over_late_earns_nothing_and_one_taken_early_counts(server, room):
    early, late = server.people[3:]
    await room.begin(finish="exact")
    await room.slash(server.people[0], "dni leave")
    await room.slash(early, "dni join")
    await room.skip_until(
        lambda table: table.match.turns >= 20 and any(pawn.at.zone == "lane" for pawn in table.match.pawns)
    )
    await room.slash(server.people[1], "dni leave")
    await room.slash(late, "dni join")
    await room.finish()
    assert "No finished games" in await stats(room, late)
    assert (await ranking(room))[0] is early
