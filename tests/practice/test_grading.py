"""Typed answers."""

from functools import partial

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.courses import library, meanings
from game.language import Language
from game.practice.grading import typed
from game.practice.spelling import normal, within_one_slip


def verdict(cards, wanted, text, word=None):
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
    ],
)
def test_grades(cards, wanted, text, grade):
    assert verdict(cards, wanted, text).grade == grade


def test_the_learner_is_told_why():
    assert verdict("pl", "w środę", "w środa").note == "on"
    assert verdict("pl", "w środę", "w środą").other_word == "środą"
    assert verdict("pl", "w środę", "w sobote").instead.text == "w sobotę"
    assert verdict("pl", "dziś", "dzisaj").spelling == "dzisiaj"


def test_two_meanings_that_the_readers_language_words_alike_are_both_right():
    def word(meaning):
        return meanings.word(Language.EN, meaning).replace("this ", "next ")

    assert verdict("pl", "w ten piątek", "w przyszły piątek").grade == "wrong"
    assert verdict("pl", "w ten piątek", "w przyszły piątek", word).grade == "right"


def test_every_apostrophe_is_the_same():
    assert {normal(f"П{mark}ятниця") for mark in "'’ʼ`´"} == {"п'ятниця"}


@settings(max_examples=200, deadline=None, derandomize=True)
@given(st.text("abc", max_size=4), st.text("abc", max_size=4))
def test_one_slip_is_one_edit(word, other):
    cuts = [(word[:at], word[at:]) for at in range(len(word) + 1)]
    edits = {head + letter + tail[skip:] for head, tail in cuts for letter in ("", *"abc") for skip in (0, 1)}
    edits |= {head + tail[:2][::-1] + tail[2:] for head, tail in cuts}
    assert within_one_slip(other, word) == (other in edits)
