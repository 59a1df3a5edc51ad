"""Practice on chosen units, and sharing a score."""

from bot.courses import library
from cogs.messages.learn import practice_buttons
from cogs.messages.outgoing import OutgoingMessage
from game.language import Language
from tests.support.learners import Learner

COURSE = library.course(Language.PL)


def units_of(questions):
    return {COURSE.items[question.item].unit for question in questions}


async def test_a_topic_is_taught_and_asked_though_it_is_not_open_until_it_is_known(learner):
    lesson = await learner.slash("dni practice", topic="spans")
    assert "📚 From and to" in lesson and "## od poniedziałku" in lesson
    for _ in range(3):
        asked = await learner.finish()
        assert len(asked) == 10 and units_of(asked) == {"spans"}
        score, (_, whole_course) = learner.text, learner.ids("practice:again")
        if "you know **7** of 7" not in score:
            await learner.press("practice:again")
    assert "From and to · you know **7** of 7" in score
    await learner.actor.click(learner.message, custom_id=whole_course)
    assert "day-mon" in [question.item for question in await learner.finish()]


async def test_a_public_button_gives_each_pupil_a_private_session_as_its_own_reply(server):
    room = server.room()
    pupil = Learner(server, room)
    button = practice_buttons.homework(Language.EN, Language.PL, ["near", "on"])
    channel = server.bot.get_partial_messageable(room.channel.id)
    await channel.send(**OutgoingMessage("The lesson is over.", rows=((button,),)).to_send())
    result = await pupil.actor.click(room.last, custom_id=button.custom_id)
    assert result.ephemeral and not result.followups  # a channel takes only 30 follow-ups a minute
    pupil.look_at(result.response)
    assert "Yesterday and tomorrow · On which day?" in pupil.text
    assert units_of(await pupil.finish()) == {"near"}
    assert [message.content for message in room.messages] == ["The lesson is over."]


async def test_a_topic_that_the_course_has_lost_is_said_to_be_missing(server):
    room = server.room()
    pupil = Learner(server, room)
    await pupil.slash("dni practice")
    room._parsed(server.env.backend.messages[room.channel.id][pupil.message.id])
    await room.click_stale(pupil.actor, pupil.message, "dni:practice:again:pl:months")
    assert "doesn't have that topic" in pupil.text and pupil.ids("practice:again")


def test_a_homework_buttons_id_fits_however_many_units_there_are():
    every_unit = [unit.id for unit in COURSE.units]
    assert practice_buttons.homework(Language.EN, Language.PL, every_unit).arguments[2:] == tuple(every_unit)
    assert len(practice_buttons.homework(Language.EN, Language.PL, every_unit * 2).custom_id) <= 100


async def test_a_score_is_shared_only_when_asked_in_one_line_and_once(server):
    room = server.room()
    pupil = Learner(server, room, name="ala_*")
    await pupil.slash("dni practice", topic="on")
    await pupil.answer(right=False)
    await pupil.finish()
    assert room.messages == []
    message, (share,) = pupil.message, pupil.ids("practice:share")
    room._parsed(server.env.backend.messages[room.channel.id][message.id])
    await room.race(*[(pupil.actor, message, share)] * 2)
    (line,) = room.messages
    assert line.content == "📚 ala\\_\\* scores **9/10** in practice · Polish · On which day?"
    assert not room.notified(line)
    assert "9/10" in pupil.text and not pupil.ids("practice:share")


async def test_an_earlier_score_is_shared_for_a_day_and_is_never_wiped(server):
    room = server.room()
    pupil, scores = Learner(server, room), []
    for _ in range(4):
        await pupil.slash("dni practice")
        await pupil.finish()
        scores.append(pupil.message)
    pupil.look_at(scores[0])
    await pupil.press("practice:share")
    assert "scores **10/10**" in room.last.content

    await server.wait(86400 + 1)
    await pupil.slash("dni practice")
    pupil.look_at(scores[1])
    result = await pupil.press("practice:share")
    assert "10/10" in pupil.text and len(room.messages) == 1
    assert any(each and "closed" in each.content for each in (result.response, *result.followups))


async def test_a_test_that_was_left_is_shared_as_left(server):
    room = server.room()
    pupil = Learner(server, room)
    await pupil.slash("dni practice")
    await pupil.press("practice:test")
    await pupil.answer()
    await pupil.press("practice:leave")
    await pupil.press("practice:share")
    assert room.last.content == "📝 learner left a test before its end · Polish · The seven days"


async def test_a_dm_has_nobody_to_share_with(learner):
    await learner.slash("dni practice")
    await learner.finish()
    assert "10/10" in learner.text and not learner.ids("practice:share")
