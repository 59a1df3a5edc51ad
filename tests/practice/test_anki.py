"""The flashcard files, imported by Anki's own library into a collection that is already in use."""

import csv
import html
import io
import re
import shutil
import time
from dataclasses import replace
from pathlib import Path
from types import SimpleNamespace

import pytest
from anki.collection import Collection, ImportAnkiPackageRequest, ImportCsvRequest

from bot.courses import library
from cogs.messages.learn import anki
from cogs.messages.learn.glossary import Glossary
from game.language import Language
from tests.support.word_lists import listed

POLISH = Glossary(library.course(Language.PL), Language.EN)
ENGLISH = Glossary(library.course(Language.EN), Language.PL)
NOTES = sum(len(unit.listed()) for unit in POLISH.course.units)
both_files = pytest.mark.parametrize("kind", ["apkg", "txt"])


@pytest.fixture(scope="module")
def in_use(tmp_path_factory):
    """A learner's own "jutro", and then a Cloze note, whose type Anki would now choose by itself."""
    path = tmp_path_factory.mktemp("anki") / "collection.anki2"
    collection = Collection(str(path))
    for note_type, front in (("Basic", "jutro"), ("Cloze", "{{c1::weekend}}")):
        note = collection.new_note(collection.models.by_name(note_type))
        note.fields = [front, "my own"]
        collection.add_note(note, 1)
    collection.close()
    return path


@pytest.fixture
def collection(in_use, tmp_path):
    opened = Collection(str(shutil.copy(in_use, tmp_path)))
    yield opened
    opened.close()


def bring_in(collection, glossary, kind):
    [file] = [each for each in anki.files(glossary) if each.name.endswith(kind)]
    path = f"{collection.path}.{kind}"
    Path(path).write_bytes(file.data)
    if kind == "apkg":
        collection.import_anki_package(ImportAnkiPackageRequest(package_path=path))
    else:
        collection.import_csv(ImportCsvRequest(path=path, metadata=collection.get_csv_metadata(path, None)))


def contents(collection):
    rows = {
        (table, *row) for table in ("notes", "cards") for row in collection.db.all(f"SELECT * FROM {table}")
    }
    return rows | {repr(each) for each in (*collection.models.all(), *collection.decks.all_config())}


def ours(collection, search):
    return [collection.get_note(each) for each in collection.find_notes(f'"deck:Dni Tygodnia" {search}')]


@both_files
def test_nothing_of_the_learners_is_touched_by_one_course_or_another(collection, kind):
    theirs = contents(collection)
    bring_in(collection, POLISH, kind)
    assert len(ours(collection, "")) == NOTES and not ours(collection, "note:Cloze")
    with_polish = contents(collection)
    bring_in(collection, ENGLISH, kind)
    assert theirs < with_polish < contents(collection)
    assert [note.fields[0].split("<br>")[0] for note in ours(collection, "weekend")].count("weekend") == 2
    assert not collection.get_empty_cards().notes


@both_files
def test_a_second_import_adds_nothing_and_keeps_edits_and_reviews(collection, kind):
    bring_in(collection, POLISH, kind)
    note = next(each for each in ours(collection, "środa") if each.fields[0].split("<br>")[0] == "środa")
    note.fields[1] += " (the middle one)"
    collection.update_note(note)
    collection.sched.set_due_date(note.card_ids(), "5")
    before = contents(collection)
    bring_in(collection, POLISH, kind)
    assert contents(collection) == before


def test_a_corrected_course_corrects_every_note_that_the_learner_has_not_edited(collection, monkeypatch):
    def bring_in_version(days_ago, pronunciation):
        with monkeypatch.context() as patch:
            patch.setattr(anki, "time", SimpleNamespace(time=lambda: time.time() - days_ago * 86400))
            course = replace(POLISH.course, pronunciation=POLISH.course.pronunciation | pronunciation)
            bring_in(collection, replace(POLISH, course=course), "apkg")

    bring_in_version(2, {"środa": "ˈda", "wtorek": "ˈda"})
    [edited], [untouched] = ours(collection, "Phrase:środa"), ours(collection, "Phrase:wtorek")
    edited["Meaning"] += " (the middle one)"
    collection.update_note(edited)
    collection.sched.set_due_date(untouched.card_ids(), "5")
    cards = collection.db.all("SELECT * FROM cards")
    for days_ago, sound in ((1, "ˈta"), (-400, "ˈpa")):
        bring_in_version(days_ago, {"środa": sound, "wtorek": sound})
        assert f"[{sound}]" in collection.get_note(untouched.id)["Sound"]
        assert collection.get_note(edited.id).fields == edited.fields
    assert collection.db.all("SELECT * FROM cards") == cards


def test_notes_keep_the_ids_that_earlier_releases_gave_them(collection):
    bring_in(collection, POLISH, "apkg")
    assert [note.guid for note in ours(collection, '"Phrase:w środę"')] == ["cd952fa71fadbfe9"]


def test_every_front_names_its_language_even_in_a_collection_from_an_earlier_release(collection, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(anki, "_written_at", lambda: 1_700_000_000)
        patch.setattr(
            anki,
            "_CARDS",
            [(name, front.removeprefix(anki._LANGUAGE), back) for name, front, back in anki._CARDS],
        )
        bring_in(collection, replace(POLISH, course=replace(POLISH.course)), "apkg")
    bring_in(collection, Glossary(library.course(Language("de")), Language.EN), "apkg")
    for name in ("Polish", "German"):
        cards = map(collection.get_card, collection.find_cards(f'"deck:Dni Tygodnia::{name}"'))
        assert {f"<p>{name}</p>" in card.question() for card in cards} == {True}


def test_the_package_asks_each_phrase_both_ways_and_gives_no_answer_away(collection):
    bring_in(collection, POLISH, "apkg")
    assert len(collection.find_cards('"deck:Dni Tygodnia::Polish" "note:Dni Tygodnia"')) == 2 * NOTES
    [note] = ours(collection, '"Phrase:w środę" tag:on')
    understand, say = note.cards()
    assert "w środę" in understand.question() and "Wednesday" not in understand.question()
    assert "on Wednesday" in say.question() and "środ" not in say.question()
    for card in (understand, say):
        assert all(part in card.answer() for part in ("w środę", "on Wednesday", "f SHRAW-deh"))


@both_files
def test_a_word_list_is_imported_as_text_and_again_after_an_edit(collection, kind):
    text = '<b>kot</b> = "cat" & co\n[sound:a.mp3] = [$]x[/$]\n#pies = {{Front}}\n=1+1 = a\\b\n猫 = 🐈'
    word_list = replace(listed(text), name="::<i>2b</i>::[sound:b.mp3]")
    bring_in(collection, Glossary(library.of_list(word_list), Language.EN), kind)
    notes = ours(collection, "")
    assert len(notes) == len(word_list.pairs)
    for note, pair in zip(sorted(notes, key=lambda each: each.id), word_list.pairs, strict=True):
        for card in note.cards():
            shown = html.unescape(re.sub("<[^>]*>", "", card.answer()))
            assert all(part in shown for part in (*pair, "‹i›2b‹/i›:(sound:b.mp3)"))
            assert not card.answer_av_tags()

    edited = replace(word_list, pairs=(*word_list.pairs[::-1], *listed("ryba = fish").pairs))
    bring_in(collection, Glossary(library.of_list(edited), Language.EN), kind)
    assert len(ours(collection, "")) == len(edited.pairs)


def test_the_text_file_finds_the_plain_note_type_in_a_polish_anki(collection):
    collection.models.update_dict(collection.models.by_name("Basic") | {"name": "Podstawowy"})
    bring_in(collection, POLISH, "txt")
    [note] = ours(collection, 'note:Podstawowy "Front:w środę<br>(Polish)"')
    assert note.tags == ["on"]
    assert note.fields[1].split("<br>") == [
        "on Wednesday",
        "f SHRAW-deh [f ˈɕrɔ.dɛ]",
        *POLISH.example(POLISH.course.items["on-wed"].phrases[0]),
    ]


@pytest.mark.parametrize("cards", ["pl", "fr"])
def test_every_item_is_in_the_text_file_under_an_id_of_its_own(cards):
    course = library.course(Language(cards))
    text = anki.files(Glossary(course, Language.EN))[1].data.decode()
    rows = list(csv.reader((line for line in io.StringIO(text) if not line.startswith("#")), delimiter="\t"))
    assert {item.phrases[0].text for item in course.items.values()} <= {
        row[0].split("<br>")[0] for row in rows
    }
    assert len({row[3] for row in rows}) == len(rows)
