"""Every label fits its place, in a font that has its letters."""

import shutil
from collections.abc import Mapping
from dataclasses import fields
from importlib import resources
from itertools import product

import pytest
from fontTools.ttLib import TTFont
from PIL import ImageChops

from bot.i18n import labels as labels_module
from bot.i18n import languages
from bot.i18n.labels import example_picture, label_faults, picture_labels
from game.board import DAYS
from game.language import Language
from rendering import checks
from rendering.board import layout
from rendering.checks import SLOTS, art_faults
from rendering.drawing import art
from rendering.drawing.text import FONT_FILE, LabelTooLongError, Slot, lettering, missing_letters
from tests.support.pixels import around, count, decoded, empty, name_box

LANGUAGES = languages.for_messages()


def every_label(language):
    labels = picture_labels(language)
    for field in fields(labels):
        value = getattr(labels, field.name)
        texts = [value] if isinstance(value, str) else value.values() if isinstance(value, Mapping) else value
        yield from ((field.name, text) for text in texts)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_label_fits_its_place(language):
    for name, text in every_label(language):
        for slot in SLOTS[name]:
            image = lettering(text, slot)
            left, top, right, bottom = image.getchannel("A").getbbox()
            assert right - left <= slot.width + 2, text
            assert bottom - top <= slot.height + 2, text
            assert min(left, top, image.width - right, image.height - bottom) > 0, f"{text} is cut off"


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_days_name_lies_within_its_field(language):
    words = ImageChops.difference(empty(picture_labels(language)), art.load("board").convert("RGB"))
    for box in (layout.CENTRE_NAME, *(name_box(day.index) for day in DAYS)):
        assert words.crop(box).getbbox()
        words.paste(0, box)
    assert words.getbbox() is None


def test_words_that_cannot_be_read_in_their_place_are_refused():
    with pytest.raises(LabelTooLongError):
        lettering("poniedziałek", Slot(60, 40, largest=30, smallest=24))


def test_the_font_has_every_letter():
    catalogues = (resources.files("bot") / "locales" / language / "pictures.ftl" for language in LANGUAGES)
    used = set("".join(file.read_text(encoding="utf-8") for file in catalogues)) - {"\n"}
    used |= {letter for language in LANGUAGES for _, text in every_label(language) for letter in text}
    used |= set("ąćęłńóśźżĄĆĘŁŃÓŚŹŻ0123456789+−?/.")
    assert {ord(letter) for letter in used} <= set(TTFont(FONT_FILE).getBestCmap())


def test_missing_letters_are_those_that_the_font_does_not_list():
    listed = TTFont(FONT_FILE).getBestCmap()
    text = "".join(map(chr, (*range(0x21, 0x7F), *range(0x391, 0x3A0), *range(0x400, 0x460), 0x65E5)))
    assert missing_letters(text) == "".join(letter for letter in text if ord(letter) not in listed) != ""
    assert missing_letters("п\u02bcятниця, quel jour\u202f?\n") == ""


def test_a_no_break_space_is_never_a_line_break():
    slot = Slot(90, 90, largest=40, smallest=8)
    loose, tied = (lettering(f"fini{space}fini", slot).getchannel("A").getbbox() for space in " \u00a0")
    assert loose[3] - loose[1] > 2 * (tied[3] - tied[1])


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_shipped_label_has_a_fault(language):
    assert label_faults(language) == []


def test_each_label_that_cannot_be_drawn_is_named_by_its_key(monkeypatch):
    say = labels_module.say
    changed = {"card-tomorrow": "明日", "picture-rolls": "very " * 40, "picture-example-die": "x" * 60}
    changed |= {"picture-title": ""}
    monkeypatch.setattr(labels_module, "say", lambda at, key, **rest: changed.get(key, say(at, key, **rest)))
    faults = dict(label_faults(Language.EN))
    assert faults.keys() == {"card-tomorrow", "picture-rolls", "picture-example-die"}
    assert "明 (U+660E)" in faults["card-tomorrow"]
    assert "does not fit" in faults["picture-rolls"]


def test_a_label_that_cannot_be_drawn_gives_way_to_english(monkeypatch):
    say, changed = labels_module.say, {"card-tomorrow": "明日", "picture-rolls": "x" * 60}

    def damaged(language, key, **arguments):
        return (language is Language.PL and changed.get(key)) or say(language, key, **arguments)

    monkeypatch.setattr(labels_module, "say", damaged)
    monkeypatch.setattr(labels_module, "_drawable", labels_module._drawable.__wrapped__)
    labels = picture_labels.__wrapped__(Language.PL)
    assert (labels.cards["tomorrow"], labels.rolls, labels.centre) == ("tomorrow", "rolls next", "NIEDZIELA")


def test_every_missing_or_damaged_file_is_named(tmp_path, monkeypatch):
    assert list(art_faults()) == []
    shipped = sorted(file.name for file in art.FOLDER.iterdir())
    shutil.copy(FONT_FILE.parent / "OFL.txt", tmp_path / "font.ttf")
    (tmp_path / "board.png").write_bytes((art.FOLDER / "board.png").read_bytes()[:5000])
    monkeypatch.setattr(art, "FOLDER", tmp_path)
    monkeypatch.setattr(checks, "FONT_FILE", tmp_path / "font.ttf")
    font, *pictures = art_faults()
    assert "font.ttf" in font
    assert [name for name in shipped if not any(f"{tmp_path / name}:" in line for line in pictures)] == []


def test_the_font_ships_with_its_licence():
    assert "SIL Open Font License" in (FONT_FILE.parent / "OFL.txt").read_text(encoding="utf-8")


def test_signs_are_in_the_players_language_and_translate_today():
    labels = picture_labels(Language.PL, Language.EN)
    assert (labels.days[4], labels.cards["tomorrow"], labels.centre) == ("piątek", "jutro", "NIEDZIELA")
    assert (labels.today_is[4], labels.rolls, labels.cats["red"]) == (
        "today is Friday",
        "rolls next",
        "Ginger",
    )
    assert picture_labels(Language.PL, Language.PL).today_is[4] == "dziś"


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


def test_the_example_puts_red_on_thursday_in_any_pair_of_languages():
    pairs = {*product(Language, repeat=2), *zip(LANGUAGES, reversed(LANGUAGES), strict=True)}
    pictures = {example_picture(language, cards) for language, cards in pairs}
    assert len(pictures) == len(pairs)
    for picture in pictures:
        assert (
            count(decoded(picture), around(layout.emblem_box(3).centre, 30), art.PLAYERS["red"].main) > 1000
        )
