"""Whether an answer is right, and if not, what was said instead."""

from dataclasses import dataclass

from game.practice.course import Course, Phrase, Task, Worder
from game.practice.memory import Grade
from game.practice.questions import Question
from game.practice.spelling import bare, normal, within_one_slip


@dataclass(frozen=True, slots=True)
class Marking:
    grade: Grade
    spelling: str  # the right answer, in the wording nearest to what was said
    note: str | None = None  # the course's note on this mistake
    instead: Phrase | None = None  # what was said is right for this other phrase
    other_word: str | None = None  # what looks like a slip made this real word or form


def judge(course: Course, question: Question, said: str, word: Worder) -> Marking:
    phrase = question.phrase(course)
    assert phrase
    wanted = phrase.answer if question.task is Task.DAY and phrase.answer else phrase
    if not question.choices:
        return typed(course, wanted, said, word)
    if said == question.right:
        return Marking(Grade.RIGHT, question.right)
    if question.task is Task.MEANING:
        meant = (each for each in course.groups[phrase.group] if word(each.meaning) == said)
        return Marking(Grade.WRONG, question.right, instead=next(meant, None))
    return _wrong(course, wanted, normal(said))


def typed(course: Course, wanted: Phrase, text: str, word: Worder) -> Marking:
    said = normal(text)
    plain = bare(said)
    # A reader whose language has one wording for two meanings can't know which was asked for.
    twins = [each for each in course.by_spelling.get(plain, ()) if word(each.meaning) == word(wanted.meaning)]
    accepted = {key: spelling for phrase in (wanted, *twins) for key, spelling in phrase.accepted.items()}
    if said in accepted:
        return Marking(Grade.RIGHT, accepted[said])
    for key, spelling in accepted.items():
        if said == bare(key):  # a keyboard without accents, whatever else that happens to spell
            return Marking(Grade.NEARLY, spelling)
    wrong = _wrong(course, wanted, said)
    if wrong.note or wrong.instead:
        return wrong
    near = [key for key in accepted if within_one_slip(plain, bare(key))]
    if not near:
        return wrong
    nearest = min(near, key=lambda key: bare(key) != plain)
    if other_word := _other_word(course, said, nearest):
        return Marking(Grade.WRONG, accepted[nearest], other_word=other_word)
    return Marking(Grade.NEARLY, accepted[nearest])


def _other_word(course: Course, said: str, written: str) -> str | None:
    if len(said.split()) == len(written.split()):
        for got, wanted in zip(said.split(), written.split(), strict=True):
            if got != wanted and (got in course.words or (got in course.bare_words and got != bare(wanted))):
                return got
    return None


def _wrong(course: Course, wanted: Phrase, said: str) -> Marking:
    def is_what_was_said(text: str) -> bool:
        return said in (normal(text), bare(normal(text)))

    note = next((each.note for each in wanted.mistakes if is_what_was_said(each.text)), None)
    others = [
        each
        for each in course.by_spelling.get(bare(said), ())
        if any(map(is_what_was_said, each.accepted)) and not each.says_the_same_as(wanted)
    ]
    others.sort(key=lambda each: not is_what_was_said(each.text))
    return Marking(Grade.WRONG, wanted.text, note, others[0] if others else None)
