"""Every label fits its place, in a font that has its letters."""

from collections.abc import Mapping
from dataclasses import fields
from importlib import resources

import pytest
from fontTools.ttLib import TTFont
from PIL import ImageChops

from bot.i18n.labels import example_picture, picture_labels
from game.board import DAYS
from game.options import Language
from rendering import art, background, layout, theme
from rendering.checks import SLOTS
from rendering.text import FONT_FILE, LabelTooLongError, Slot, lettering
from tests.support.pixels import around, count, decoded


def every_label(language):
    labels = picture_labels(language)
    for field in fields(labels):
        value = getattr(labels, field.name)
        texts = [value] if isinstance(value, str) else value.values() if isinstance(value, Mapping) else value
        yield from ((field.name, text) for text in texts)


@pytest.mark.parametrize("language", Language)
def test_every_label_fits_its_place(language):
    for name, text in every_label(language):
        for slot in SLOTS[name]:
            image = lettering(text, slot)
            left, top, right, bottom = image.getchannel("A").getbbox()
            assert right - left <= slot.width + 2, text
            assert bottom - top <= slot.height + 2, text
            assert min(left, top, image.width - right, image.height - bottom) > 0, f"{text} is cut off"


@pytest.mark.parametrize("language", Language)
def test_each_days_name_lies_within_its_field(language):
    words = ImageChops.difference(
        background.full_colour(picture_labels(language)), art.load("board").convert("RGB")
    )
    for box in (layout.CENTRE_NAME, *(layout.name_box(day.index) for day in DAYS)):
        assert words.crop(box).getbbox()
        words.paste(0, box)
    assert words.getbbox() is None


def test_words_that_cannot_be_read_in_their_place_are_refused():
    with pytest.raises(LabelTooLongError):
        lettering("poniedziałek", Slot(60, 40, largest=30, smallest=24))


def test_the_font_has_every_letter():
    catalogues = (resources.files("bot") / "locales" / language / "pictures.ftl" for language in Language)
    used = set("".join(file.read_text(encoding="utf-8") for file in catalogues)) - {"\n"}
    used |= {letter for language in Language for _, text in every_label(language) for letter in text}
    used |= set("ąćęłńóśźżĄĆĘŁŃÓŚŹŻ0123456789+−?/.")
    assert {ord(letter) for letter in used} <= set(TTFont(FONT_FILE).getBestCmap())


def test_the_font_ships_with_its_licence():
    assert "SIL Open Font License" in (FONT_FILE.parent / "OFL.txt").read_text(encoding="utf-8")


def test_labels_are_in_the_cards_language():
    polish, english = picture_labels(Language.PL), picture_labels(Language.EN)
    assert (polish.centre, polish.cards["tomorrow"]) == ("NIEDZIELA", "jutro")
    assert (english.centre, english.cards["tomorrow"]) == ("SUNDAY", "tomorrow")
    assert [polish.steps[steps] for steps in (1, 2, 5, 12, 22)] == [
        "1 pole",
        "2 pola",
        "5 pól",
        "12 pól",
        "22 pola",
    ]


def test_the_example_puts_red_on_thursday_in_every_pair_of_languages():
    pictures = {example_picture(language, cards) for language in Language for cards in Language}
    assert len(pictures) == len(Language) ** 2
    for picture in pictures:
        assert (
            count(decoded(picture), around(layout.emblem_box(3).centre, 30), theme.PLAYERS["red"].main) > 1000
        )
