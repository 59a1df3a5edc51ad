"""`/dni words`, and learning in `/dni stats`."""

import csv
import io

import pytest
from PIL import Image

from bot.courses import library
from bot.i18n import languages
from cogs.messages.learn import words
from cogs.messages.learn.glossary import Glossary
from game.language import Language
from tests.support.learners import Learner
from tests.support.server import all_text


async def test_the_word_list_pages_through_the_course_and_comes_as_a_file_for_anki(server, learner):
    listed = await learner.slash("dni words")
    assert "**środa** – Wednesday\n-# SHRAW-dah [ˈɕrɔ.da]" in listed and "**pojutrze**" in listed
    await learner.actor.select(learner.message, ["on"], custom_id=learner.ids("words")[0])
    assert "**we wtorek** – on Tuesday" in learner.text

    lines = server.download(learner.message.attachments[0]).decode().splitlines()
    assert lines[:2] == ["#separator:tab", "#html:true"]
    notes = list(csv.reader((line for line in lines if not line.startswith("#")), delimiter="\t"))
    backs = {front: back for front, back, _ in notes}
    assert len(backs) == len(notes)
    assert {item.phrases[0].text for item in library.course(Language.PL).items.values()} <= backs.keys()
    assert backs["w środę"].split("<br>") == [
        "on Wednesday",
        "f SHRAW-deh [f ˈɕrɔ.dɛ]",
        "Lekcja jest w środę.",
        "The lesson is on Wednesday.",
    ]


async def test_a_questions_words_button_answers_in_private_and_changes_nothing(server):
    room = await server.room().begin(mode="quiz")
    await room.move()
    await room.refused(room.press(room.waiting(), "words"))
    assert "**jutro** – tomorrow" in all_text((await room.press(room.actor, "words")).prompt)


@pytest.mark.parametrize("cards", languages.for_cards())
def test_every_page_is_whole_in_every_language(cards):
    course = library.course(cards)
    for language in languages.for_messages():
        glossary = Glossary(course, language)
        for unit in course.units:
            page = words.page(glossary, unit.id)[1]
            assert [item.id for item in unit.items if f"**{item.phrases[0].text}**" not in page] == []


async def test_learning_and_mistakes_are_shown_to_their_owner_alone(server):
    room = await server.room().begin(mode="quiz")
    owner, other = room.actor, room.waiting()
    await room.move()
    await room.move(right=False)
    own = (await room.slash(owner, "dni stats")).prompt
    assert "missed 1 of 1" in own.content and "learning: **1**" in all_text(own)
    theirs = (await room.slash(other, "dni stats", player=owner)).prompt
    assert theirs.content.splitlines()[1:] == ["No finished games in this server yet."]
    assert not (theirs.embeds or theirs.attachments or theirs.components)


async def test_the_picture_shows_a_green_stone_for_each_known_item_and_items_fall_due(server):
    learner = Learner(server)
    assert "No practice yet" in await learner.slash("dni stats")
    await learner.slash("dni practice")
    await learner.finish()
    told = await learner.slash("dni stats")
    assert "Known: **5**" in told and "Nothing is due" in told and "The seven days: 5 of 7 known" in told
    picture = Image.open(io.BytesIO(server.download(learner.message.attachments[0]))).convert("RGB")
    green = "".join(
        "g" if red < 90 and g > 140 else " " for red, g, _ in (picture.getpixel((x, 188)) for x in range(720))
    )
    assert len([stone for stone in green.split() if len(stone) > 20]) == 5
    await server.wait(3 * 86400)
    assert "review: **5**" in await learner.slash("dni stats")
