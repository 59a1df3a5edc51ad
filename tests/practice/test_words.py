"""`/dni words`, and the Words button of a game."""

import re
import runpy
import sys

import pytest

from bot.courses import library
from bot.i18n import languages
from bot.i18n.catalogue import say
from cogs.messages.learn import anki, words
from cogs.messages.learn.glossary import Glossary
from game.cards import CARDS
from game.language import Language
from tests.support.server import all_text


async def test_the_word_list_pages_through_the_course_and_recommends_the_anki_package(server, learner):
    listed = await learner.slash("dni words")
    assert "**środa** – Wednesday\n-# SHRAW-dah [ˈɕrɔ.da]" in listed and "**pojutrze**" in listed
    assert "For Anki, open the **.apkg** file" in listed
    await learner.actor.select(learner.message, ["on"], custom_id=learner.ids("words")[0])
    assert "**we wtorek** – on Tuesday" in learner.text
    package, text = learner.message.attachments
    assert (package.filename, text.filename) == ("dni-tygodnia-pl-en.apkg", "dni-tygodnia-pl-en.txt")
    assert server.download(package).startswith(b"PK") and "w środę" in server.download(text).decode()


@pytest.mark.parametrize("mode", ["quiz", "riddles"])
async def test_a_reveals_words_button_shows_its_card_in_private(server, mode):
    room = await server.room().begin(mode=mode)
    await room.move()
    card = say(Language.PL, f"card-{room.game.table.match.open_draws[0].cards[0].key}")
    await room.move(right=False)
    shown = (await room.press(room.actor, "words")).prompt
    assert f"**{card}** – " in all_text(shown) and not shown.attachments


@pytest.mark.parametrize("cards", languages.for_cards())
def test_every_card_is_on_the_page_that_its_button_opens(cards):
    glossary = Glossary(library.course(cards), Language.EN)
    parts = {card: words.part_with(cards, card) for card in CARDS.values()}
    pages = {part: words.page(glossary, part) for part in set(parts.values())}
    assert [
        card for card, part in parts.items() if f"**{say(cards, f'card-{card.key}')}**" not in pages[part]
    ] == []


@pytest.mark.parametrize("part", ["days", "a-unit-that-is-gone"])
def test_the_first_page_stands_for_the_first_unit_and_for_a_lost_one(part):
    glossary = Glossary(library.course(Language.PL), Language.EN)
    assert words.message(glossary, part) == words.message(glossary)


@pytest.mark.parametrize("cards", languages.for_cards())
def test_every_page_is_whole_in_every_language(cards):
    course = library.course(cards)
    for language in languages.for_messages():
        for unit in course.units:
            page = words.page(Glossary(course, language), unit.id)
            assert len(page) <= 4096
            assert [each.text for _, each in unit.listed() if f"**{each.text}**" not in page] == []


@pytest.mark.parametrize("cards", languages.for_cards())
def test_days_are_listed_in_the_order_of_the_week(cards):
    page = words.page(Glossary(library.course(cards), Language.EN), "spans")
    reader = Language.PL if cards is Language.EN else Language.EN
    week = [say(reader, "means-until", day=day) for day in ("mon", "tue", "wed", "thu", "fri", "sat", "sun")]
    assert [each for each in re.findall("– (.*)", page) if each in week] == week


def test_a_page_ends_with_the_key_to_its_foreign_sounds():
    page = words.page(Glossary(library.course(Language("fr")), Language("de")), words.BOARD)
    assert "wa(n)-dre-DI" in page and page.splitlines()[-1].startswith("-# (n) = sprich den Vokal")


def test_ankis_library_is_not_needed_until_a_package_is_asked_for(monkeypatch):
    monkeypatch.setitem(sys.modules, "genanki", None)
    files = runpy.run_path(anki.__file__)["files"]
    with pytest.raises(ImportError, match="genanki"):
        files(Glossary(library.course(Language.PL), Language.EN))
