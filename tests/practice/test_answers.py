"""Answers as learners and native speakers type them, from the files in `answers`.

A cue there is an item's id without its day, and then the day that the question names, if it has one.
"""

import re
import tomllib
from pathlib import Path

import pytest

from bot.courses import library
from bot.courses.source import DAY_CODES
from cogs.messages.learn.glossary import Glossary
from game.language import Language
from game.practice.course import Task
from game.practice.grading import judge
from game.practice.memory import Grade, Mastery
from game.practice.questions import Exercise

FILES = {path.stem: path for path in sorted((Path(__file__).parent / "answers").glob("*.toml"))}


def question(course, cue):
    name, _, day = cue.partition(" ")
    for item in course.items.values():
        if re.fullmatch(f"{name}(-({'|'.join(DAY_CODES)}))?", item.id):
            for variant, phrase in enumerate(item.phrases):
                if not day or (phrase.given or phrase.meaning).day == DAY_CODES.index(day):
                    task = Task.DAY if day and phrase.answer else Task.PHRASE
                    return Exercise(item.id, variant, Mastery.TYPE, task, "")
    raise LookupError(cue)


def grades(code, section):
    glossary = Glossary(library.course(Language(code)), Language.EN)
    return {
        (cue, answer): judge(glossary.course, question(glossary.course, cue), answer, glossary.word).grade
        for cue, answers in tomllib.loads(FILES[code].read_text(encoding="utf-8"))[section].items()
        for answer in answers
    }


@pytest.mark.parametrize("code", FILES)
def test_natural_answers_are_right(code):
    natural = grades(code, "right")
    assert len(natural) >= 50
    graded = natural | grades(code, "once-refused") | grades(code, "rarer")
    assert [answer for answer, grade in graded.items() if grade is not Grade.RIGHT] == []


@pytest.mark.parametrize("code", FILES)
def test_wrong_answers_stay_wrong(code):
    assert [answer for answer, grade in grades(code, "wrong").items() if grade is not Grade.WRONG] == []
