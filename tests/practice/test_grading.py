"""Typed answers."""

from functools import partial

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.courses import library, meanings
from cogs.messages.learn.glossary import Glossary
from game.language import Language
from game.practice.course import Task
from game.practice.grading import judge, typed
from game.practice.memory import Mastery
from game.practice.questions import Exercise
from game.practice.spelling import bare, normal, within_one_slip


def marked(cards, wanted, text, word=None):
    course = library.course(Language(cards))
    phrase = next(each for each in course.phrases if each.text == wanted)
    return typed(
        course, phrase, text, word or partial(meanings.word, meanings.reader_of(Language.EN, course.language))
    )


@pytest.mark.parametrize(
    ("cards", "wanted", "text", "grade"),
    [
        ("pl", "w środę", "  W  ŚRODĘ! ", "right"),
        ("pl", "w środę", "w s\u0301rode\u0328", "right"),
        ("pl", "w środę", "ｗ\u00a0środę\u200b…", "right"),
        ("pl", "w środę", "we środę", "right"),
        ("pl", "dziś", "dzisiaj", "right"),
        ("pl", "Dziś jest piątek.", "dzisiaj jest piątek", "right"),
        ("pl", "w zeszłą sobotę", "w ubiegłą sobotę", "right"),
        ("en", "Today is Monday.", "it’s monday today", "right"),
        ("pl", "w środę", "**w** _środę_ 🙂\ufe0f", "right"),
        ("pl", "w środę", "\u200ew\u3164 śro\u00addę\u2060\n", "right"),
        ("pl", "sobota", "sоbоtа", "right"),  # with Cyrillic vowels
        ("uk", "середа", "Cepeдa", "right"),  # with one Cyrillic letter
        ("uk", "у середу", "y се\u0301реду", "right"),
        ("uk", "минулої середи", "минулоï середи", "right"),
        ("en", "Friday", "FRİDAY", "right"),
        ("fr", "avant-hier", "avant\u2011hier", "right"),
        ("de", "nächste Woche", "naechste Woche", "right"),
        ("de", "nächste Woche", "nachste Woche", "nearly"),
        ("uk", "пʼятниця", "пятниця", "nearly"),
        ("pl", "w środę", "Lekcja jets w środę", "nearly"),
        ("pl", "w środę", "w srode", "nearly"),
        ("pl", "w środę", "w środe", "nearly"),
        ("pl", "w niedzielę", "w niedziele", "nearly"),
        ("pl", "w zeszłą sobotę", "w zeszla sobote", "nearly"),
        ("pl", "poniedziałek", "poniedzialek", "nearly"),
        ("pl", "czwartek", "czwratek", "nearly"),
        ("pl", "czwartek", "czartek", "nearly"),
        ("pl", "w piątek", "wpiątek", "nearly"),
        ("pl", "dziś", "dzisaj", "nearly"),
        ("en", "Wednesday", "Wednsday", "nearly"),
        ("pl", "w środę", "w środa", "wrong"),
        ("pl", "w środę", "w sroda", "wrong"),
        ("pl", "w środę", "w środą", "wrong"),
        ("pl", "środa", "środę", "wrong"),
        ("pl", "środa", "środą", "wrong"),
        ("pl", "we wtorek", "w wtorek", "wrong"),
        ("pl", "w zeszłą sobotę", "w zeszła sobotę", "wrong"),
        ("pl", "Wczoraj była środa.", "wczoraj był środa", "wrong"),
        ("pl", "od środy", "do środy", "wrong"),
        ("pl", "czwartek", "czfartk", "wrong"),
        ("pl", "czwartek", "", "wrong"),
        ("en", "on Monday", "in Monday", "wrong"),
        ("en", "on Monday", "on Mondays", "wrong"),
        ("en", "Tuesday", "Thursday", "wrong"),
        ("fr", "après-demain", "aprés-demain", "nearly"),
        ("es", "miércoles", "mièrcoles", "nearly"),
        ("pl", "piątek", "piątęk", "nearly"),
        ("en", "Tuesday", "Teusday", "nearly"),
        ("pl", "czwartek", "czwartel", "nearly"),
    ],
)
def test_grades(cards, wanted, text, grade):
    assert marked(cards, wanted, text).grade == grade


def test_the_learner_is_told_why():
    assert marked("pl", "w środę", "w środa").note == "on"
    assert marked("pl", "w środę", "w środą").other_word == "środą"
    assert marked("pl", "w środę", "w sobote").instead.text == "w sobotę"
    assert marked("pl", "dziś", "dzisaj").spelling == "dzisiaj"


@pytest.mark.parametrize(
    ("cards", "wanted", "text", "why"),
    [
        ("uk", "учора", "вчера", "foreign"),
        ("uk", "субота", "суббота", "foreign"),
        ("pl", "piątek", "piatok", "foreign"),
        ("es", "sábado", "sabato", "foreign"),
        ("fr", "lundi", "lunedì", "foreign"),
        ("de", "morgen", "morgon", "foreign"),
        ("pl", "od poniedziałku", "od poniedziałka", "ending"),
        ("pl", "do piątku", "do piatka", "other-word"),
        ("uk", "до четверга", "до четверге", "ending"),
        ("de", "vorgestern", "vorgesterne", "ending"),
        ("es", "sábado", "sábada", "ending"),
        ("fr", "demain", "demains", "ending"),
        ("en", "yesterday", "yesterdays", "ending"),
        ("en", "Tuesday", "Thuesday", "as-near"),
        ("en", "on Thursday", "The lesson is on Thuesday", "as-near"),
        ("en", "Monday", "Sonday", "as-near"),
        ("de", "Montag", "Sontag", "as-near"),
    ],
)
def test_one_letter_off_is_wrong_where_it_is_no_slip_of_the_finger(cards, wanted, text, why):
    marking = marked(cards, wanted, text)
    assert (marking.grade, marking.no_slip) == ("wrong", why)
    assert (
        text.split()[-1].lower() in Glossary(library.course(Language(cards)), Language.EN).reasons(marking)[0]
    )


def reasons(cards, item, task, said, choices=()):
    glossary = Glossary(library.course(Language(cards)), Language.EN)
    question = Exercise(item, 0, Mastery.TYPE, task, "", choices)
    return "\n".join(glossary.reasons(judge(glossary.course, question, said, glossary.word)))


@pytest.mark.parametrize(
    ("cards", "item", "task", "said", "told"),
    [
        ("pl", "card-three-ago", Task.PHRASE, "3 dni temu", "✍️ Write the number in words."),
        ("pl", "day-mon", Task.PHRASE, "qwerty 1", ""),
        (
            "fr",
            "card-in-six",
            Task.PHRASE,
            "dans cinq jours",
            "↔️ **dans cinq jours** means “in five days' time”.",
        ),
        (
            "pl",
            "card-in-week",
            Task.PHRASE,
            "na tydzień",
            "↔️ “na” is no typo: that spelling makes another word or form.",
        ),
        (
            "pl",
            "after-mon",
            Task.DAY,
            "niedziela",
            "↔️ **niedziela** means “Sunday”. That is counting the wrong way.",
        ),
        (
            "pl",
            "after-mon",
            Task.DAY,
            "czwartek",
            "↔️ **czwartek** means “Thursday”. That is 2 days too late.",
        ),
        (
            "pl",
            "after-mon",
            Task.DAY,
            "poniedzialek",
            "↔️ **poniedziałek** means “Monday”. That is 1 day too early.",
        ),
    ],
)
def test_only_the_mistake_that_was_made_is_explained(cards, item, task, said, told):
    assert reasons(cards, item, task, said) == told


def test_a_choice_with_another_day_and_a_wrong_ending_gets_both_reasons():
    told = reasons("pl", "on-wed", Task.PHRASE, "w sobota", choices=("w sobota",))
    assert told.startswith("↔️ **w sobotę** means “on Saturday”.\n💡 “On” a day is “w” with the accusative")


@pytest.mark.parametrize(
    ("cards", "small_words"),
    [
        ("pl", "a i o u w z do ku na od po we za ze co to ta tu bo my"),
        ("en", "a an am as at by if in is it no of on or so to up we for its"),
        ("uk", "а в з і о у до за із на не по та то це що над при"),
        ("de", "ab am an bei da er es im in ob um vom von vor zu den dem"),
        ("es", "a al de el en es la le lo o se y las les los por"),
        ("fr", "à au ce de du en et je la le ne se un des les mes"),
    ],
)
def test_one_small_word_for_another_is_never_a_slip(cards, small_words):
    course, tried = library.course(Language(cards)), 0
    for item in course.items.values():
        words = normal(item.phrases[0].text).split()
        for at, right in enumerate(words):
            for other in small_words.split():
                if other != bare(right) and within_one_slip(other, right):
                    said = " ".join([*words[:at], other, *words[at + 1 :]])
                    assert marked(cards, item.phrases[0].text, said).grade != "nearly", said
                    tried += 1
    assert tried > 50


def test_two_meanings_that_the_readers_language_words_alike_are_both_right():
    def word(meaning):
        return meanings.word(Language.EN, meaning).replace("this ", "next ")

    assert marked("pl", "w ten piątek", "w przyszły piątek").grade == "wrong"
    assert marked("pl", "w ten piątek", "w przyszły piątek", word).grade == "right"


def test_every_apostrophe_is_the_same():
    assert {normal(f"П{mark}ятниця") for mark in "'’ʼ`´"} == {"п ятниця"}


@settings(max_examples=200, deadline=None, derandomize=True)
@given(st.text("abc", max_size=4), st.text("abc", max_size=4))
def test_one_slip_is_one_edit(word, other):
    cuts = [(word[:at], word[at:]) for at in range(len(word) + 1)]
    edits = {head + letter + tail[skip:] for head, tail in cuts for letter in ("", *"abc") for skip in (0, 1)}
    edits |= {head + tail[:2][::-1] + tail[2:] for head, tail in cuts}
    assert within_one_slip(other, word) == (other in edits)
