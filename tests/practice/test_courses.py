"""Every course is whole, and a faulty one is told what is wrong."""

import re
import shutil
from functools import partial

import pytest

from bot.cli.languages import course as checks
from bot.courses import library, meanings
from bot.i18n import folders, languages
from game.language import Language
from game.practice.grading import typed
from game.practice.memory import Grade
from game.practice.sounds import Respelling, transcribe
from game.practice.spelling import bare

COURSES = [language for language in languages.for_messages() if folders.has_course(language)]


@pytest.mark.parametrize("language", COURSES)
def test_a_course_has_a_hundred_items_that_every_reader_can_follow(language):
    assert checks.faults(language) == []
    course = library.course(language)
    assert len(course.items) >= 100
    for reader in languages.for_messages():
        assert [note for note, translations in course.notes.items() if reader not in translations] == []
        assert all(library.respelling(reader).of(ipa) for ipa in course.pronunciation.values())


@pytest.mark.parametrize("language", COURSES)
def test_each_phrase_is_right_when_typed_and_each_mistake_is_explained(language):
    course = library.course(language)
    word = partial(meanings.word, Language.PL if language is Language.EN else Language.EN)
    for phrase in course.phrases:
        for text in phrase.accepted.values():
            assert typed(course, phrase, f"  {text.upper()}!", word).grade is Grade.RIGHT, text
        for mistake in phrase.mistakes:
            marking = typed(course, phrase, mistake.text, word)
            if marking.grade is Grade.WRONG:
                assert marking.note, mistake
            else:  # nothing but its accents is wrong
                assert (marking.grade, bare(marking.spelling)) == (Grade.NEARLY, bare(mistake.text))


@pytest.mark.parametrize(
    ("language", "asked", "said", "grade"),
    [
        ("pl", "w zeszłą sobotę", "zeszłej soboty", Grade.RIGHT),
        ("pl", "w każdą niedzielę", "co niedziela", Grade.RIGHT),
        ("en", "at the weekend", "in the weekend", Grade.RIGHT),  # in New Zealand
        ("uk", "із середи", "зі середи", Grade.RIGHT),
        ("en", "from Monday", "since Monday", Grade.WRONG),
        ("de", "ab Montag", "seit Montag", Grade.WRONG),
        ("fr", "à partir de lundi", "depuis lundi", Grade.WRONG),
    ],
)
def test_a_true_synonym_is_right_and_a_false_one_is_not(language, asked, said, grade):
    course = library.course(Language(language))
    phrase = next(each for each in course.phrases if each.text == asked)
    assert typed(course, phrase, said, partial(meanings.word, Language.PL)).grade is grade


@pytest.mark.parametrize(
    ("language", "text", "reader", "respelt"),
    [
        ("pl", "poniedziałek", "en", "paw-nyeh-JAH-wek"),
        ("pl", "W środę.", "uk", "ф СЬРО-де"),
        ("pl", "w niedzielę", "en", "v nyeh-JEH-leh"),
        ("pl", "za trzy dni", "en", "zah TSHIH DNEE"),
        ("pl", "czwartek", "de", "TSCHFAR-tek"),
        ("en", "on Wednesday", "pl", "on ŁENZ-dej"),
        ("en", "Thursday", "pl", "THÖÖZ-dej"),
        ("en", "Thursday", "uk", "ҪЕРЗ-дей"),
        ("uk", "пʼятниці", "pl", "PJAT-ny-c’i"),
        ("fr", "vendredi", "pl", "wa(n)-dre-DI"),
        ("es", "hoy", "en", "OY"),
        ("de", "vorgestern", "en", "FOR-ghes-tuhn"),
        ("de", "Sonntag", "es", "SON-tak"),
    ],
)
def test_a_phrase_is_respelt_for_its_reader_with_the_stress_in_capitals(language, text, reader, respelt):
    ipa = transcribe(text, library.course(Language(language)).pronunciation)
    assert library.respelling(Language(reader)).of(ipa) == respelt


@pytest.mark.parametrize(
    ("reader", "misread", "foreign"),
    [
        ("pl", "rz|[cs]i|(?<![cs])zi", r"th|dh|[öü(’]"),
        ("uk", "[a-z]", r"[ҫҙў(]"),
        ("en", "[ąęö]", r"kh|zh|dh|[ü(]"),
        ("de", r"\(ng", r"th|dh|sh|\("),
        ("es", "g[ei]", r"th|sh|zh|[öü(]"),
        ("fr", r"\(", "th|dh|kh"),
    ],
)
def test_no_respelling_misleads_its_reader_and_each_foreign_letter_has_a_key(reader, misread, foreign):
    respelling = library.respelling(Language(reader))
    for language in set(COURSES) - {reader}:
        for ipa in library.course(language).pronunciation.values():
            respelt = respelling.of(ipa).lower()
            assert not re.search(misread, respelt), respelt
            assert all(each in respelling.key_to(respelt) for each in re.findall(foreign, respelt)), respelt


@pytest.mark.parametrize("language", COURSES)
def test_a_short_question_takes_every_sentence_that_the_tenses_unit_takes(language):
    course = library.course(language)
    statements = {(each.row, each.column): each for each in course.groups["tenses"]}
    for statement in (
        "today-is",
        "yesterday-was",
        "before-yesterday-was",
        "tomorrow-is",
        "after-tomorrow-is",
    ):
        for asked in course.items[f"ask-{statement.rpartition('-')[0]}"].phrases:
            said = statements[statement, asked.answer.meaning.day]
            assert said.spellings().keys() - asked.answer.spellings().keys() == set()


def test_a_course_whose_unit_has_no_title_is_left_out(tmp_path, monkeypatch, caplog):
    text = (folders.folder(Language.PL) / folders.COURSE).read_text(encoding="utf-8")
    (tmp_path / folders.COURSE).write_text(text.replace('id = "near"', 'id = "close"', 1), encoding="utf-8")
    assert library.course(Language.PL)  # the catalogues are read from their real folders
    monkeypatch.setattr(folders, "folder", lambda _: tmp_path)
    assert library.course(Language.PL) is None
    assert "has no message unit-close" in caplog.text


def test_a_run_of_sounds_never_takes_half_of_a_nasal_vowel():
    assert Respelling({"j": "y", "jɔ": "yo", "ɔ̃": "on"}).of("jɔ.ˈjɔ̃") == "yo-YON"


@pytest.mark.parametrize(
    ("file", "old", "new", "fault"),
    [
        ("course.toml", "[forms]", "[forms", "bad syntax"),
        ("course.toml", 'text = "po {loc}"', 'text = "po {lok}"', "item after: there is no form {lok}"),
        ("course.toml", 'text = "po {loc}"', 'txet = "po {loc}"', "unit 6 item 1 txet"),
        ("course.toml", 'why = "we"', 'why = "wee"', "item on: there is no note wee"),
        ("course.toml", 'meaning = "on"', 'meaning = "onn"', "has no message means-onn"),
        ("course.toml", 'within = "rest"', 'within = "nap"', "item at-weekend: there are no sentences nap"),
        ("course.toml", 'about = "today"', 'about = "now"', "item today-is: there is no card now"),
        ("course.toml", 'id = "until"', 'id = "from"', "the item from-mon stands twice"),
        ("course.toml", '"today", ', "", "no unit has the cards today"),
        ("course.toml", '"today", ', '"toady", ', "there is no card toady"),
        ("course.toml", '"środę" = ', '"środe" = ', "“środę” has no pronunciation"),
        ("course.toml", '"ˈɕrɔ.dɛ"', '"ɕrɔ.dɛ"', "has no stress mark"),
        ("course.toml", '"ˈɕrɔ.dɛ"', '"ˈɕrɔ.dQ"', "unknown sound “Q” (U+0051)"),
        ("course.toml", "[notes.we]\nen =", "[notes.we]\nit =", "it needs en"),
        ("sounds.toml", '"ʒ" = "ż"', "", "the sound “ʒ” (U+0292) has no letters"),
    ],
)
def test_a_fault_is_named_with_its_file(tmp_path, monkeypatch, file, old, new, fault):
    folder = folders.folder
    copy = shutil.copytree(folder(Language.PL), tmp_path / "pl")
    monkeypatch.setattr(folders, "folder", lambda each: copy if each is Language.PL else folder(each))
    text = (copy / file).read_text(encoding="utf-8")
    assert old in text
    (copy / file).write_text(text.replace(old, new, 1), encoding="utf-8")
    assert [path for path, found in checks.faults(Language.PL) if fault in found][:1] == [copy / file]
