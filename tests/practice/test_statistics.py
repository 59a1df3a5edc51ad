"""Learning in `/dni stats`."""

import io

from PIL import Image

from bot.courses import library
from cogs.messages.learn import statistics
from cogs.messages.learn.glossary import Glossary
from game.language import Language
from tests.support.learners import Learner
from tests.support.server import all_text


async def test_learning_and_mistakes_are_shown_to_their_owner_alone(server):
    room = await server.room().begin(mode="quiz")
    owner, other = room.actor, room.waiting()
    await room.move()
    await room.move(right=False)
    own = (await room.slash(owner, "dni stats")).prompt
    assert "missed 1 of 1" in own.content and "learning: **1**" in all_text(own)
    theirs = (await room.slash(other, "dni stats", player=owner)).prompt
    assert theirs.content.splitlines()[1:] == ["No finished games here yet."]
    assert not (theirs.embeds or theirs.attachments or theirs.components)


async def test_the_picture_shows_a_green_stone_for_each_known_item_and_items_fall_due(server):
    learner = Learner(server)
    assert "No practice yet" in await learner.slash("dni stats")
    await learner.slash("dni practice")
    await learner.finish()
    await learner.press("practice:again")
    await learner.finish()
    told = await learner.slash("dni stats")
    assert "Known: **5**" in told and "Nothing is due" in told and "The seven days: 5 of 7 known" in told
    picture = Image.open(io.BytesIO(server.download(learner.message.attachments[0]))).convert("RGB")
    green = "".join(
        "g" if red < 90 and g > 140 else " " for red, g, _ in (picture.getpixel((x, 188)) for x in range(720))
    )
    assert len([stone for stone in green.split() if len(stone) > 20]) == 5
    requests = len(server.env.http_requests)
    await server.wait(5 * 86400)
    assert server.requests_since(requests) == []  # it never writes unasked
    assert "review: **10**" in await learner.slash("dni stats")


async def test_in_a_dm_another_persons_statistics_are_said_to_be_in_their_server(server, learner):
    told = await learner.slash("dni stats", player=server.env.create_user("ola"))
    assert "in the server where they play" in told


async def test_the_figures_agree_with_the_picture_and_the_word_list_in_the_chosen_language(server, learner):
    await learner.slash("dni practice")
    await learner.finish()
    server.sql("UPDATE memories SET shaky = 1, misses = 4")  # all five are resting
    told = await learner.slash("dni stats")
    assert "Known: **0** of 81 · 🟨 learning: **5**" in told and "shows these 81 as 124" in told
    glossary = Glossary(library.course(Language.PL), Language.EN)
    assert sum(row.met - row.known for row in statistics.rows(glossary, learner.memories, 0)) == 5

    await learner.slash("dni practice", language="de")
    told = await learner.slash("dni stats")
    assert "Statistik" in told and "**Polnisch**" in told and "Known" not in told
