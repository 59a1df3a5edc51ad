"""Whether an answer is right, and if not, why."""

from dataclasses import dataclass, replace
from enum import StrEnum

from game.board import WEEK
from game.practice.course import Course, Item, Phrase, Task, Worder
from game.practice.memory import Grade
from game.practice.questions import Exercise
from game.practice.spelling import bare, normal, within_one_slip


class NoSlip(StrEnum):
    """Why a word that is one letter off is wrong, and not nearly right."""

    OTHER_WORD = "other-word"
    FOREIGN = "foreign"
    ENDING = "ending"
    AS_NEAR = "as-near"  # to another answer


@dataclass(frozen=True, slots=True)
class Marking:
    """A grade, and each thing that is known to be wrong with the answer."""

    grade: Grade
    spelling: str  # the right answer, in the wording nearest to what was said
    note: str | None = None  # the course's note on this very mistake
    instead: Phrase | None = None  # what was said stands for this other phrase
    days_off: int = 0  # that phrase is a day, so much later than the right one
    backwards: bool = False  # it is the day that counting the wrong way gives
    other_word: str | None = None  # what looks like a slip made this word
    no_slip: NoSlip | None = None
    in_digits: bool = False


def judge(course: Course, question: Exercise, said: str, word: Worder) -> Marking:
    phrase = question.phrase(course)
    if question.choices and said == question.right:
        return Marking(Grade.RIGHT, question.right)
    if question.task is Task.DAY and phrase.answer:
        miscounted = _miscounted(course.items[question.item], phrase, normal(said))
        return miscounted or _marked(course, question, phrase.answer, said, word)
    if question.task is Task.MEANING:
        phrases = (*course.groups[phrase.group], *course.phrases)
        meant = next((each for each in phrases if word(each.meaning) == said), None)
        return Marking(Grade.WRONG, question.right, instead=meant)
    return _marked(course, question, phrase, said, word)


def _marked(course: Course, question: Exercise, wanted: Phrase, said: str, word: Worder) -> Marking:
    if not question.choices:
        return typed(course, wanted, said, word)
    wrong = _wrong(course, wanted, normal(said))
    if wrong.note or wrong.instead:
        return wrong
    # One of the four choices is another phrase with a mistake in it.
    for other in (*course.groups[wanted.group], *course.phrases):
        for mistake in other.mistakes:
            if mistake.text == said:
                return replace(wrong, note=mistake.note, instead=other)
    return wrong


def typed(course: Course, wanted: Phrase, text: str, word: Worder) -> Marking:
    said = normal(text)
    plain = bare(said)
    right = wanted.spellings()
    for twin in course.twins(wanted, said, word):
        right |= twin.accepted
    if said in right:
        return Marking(Grade.RIGHT, right[said])
    near = []
    for key, spelling in right.items():
        if course.stand_ins and said == key.translate(course.stand_ins):
            return Marking(Grade.RIGHT, spelling)
        if abs(len(key) - len(said)) <= 2 and _is_near(plain, bare(key)):
            near.append(key)
    nearest = min(near, key=lambda key: (bare(key) != plain, not within_one_slip(said, key)), default=None)
    if nearest and said == bare(nearest):  # a keyboard without accents, whatever else that happens to spell
        return Marking(Grade.NEARLY, right[nearest])
    wrong = _wrong(course, wanted, said)
    if wanted.card and abs(wanted.card.offset) > 1 and any(each[0].isdecimal() for each in said.split()):
        return replace(wrong, in_digits=True)
    if wrong.note or wrong.instead or not nearest:
        return wrong
    if said == normal(word(wanted.meaning)):
        return Marking(Grade.WRONG, right[nearest], other_word=said, no_slip=NoSlip.FOREIGN)
    if len(said.split()) == len(nearest.split()):
        for got, written in zip(said.split(), nearest.split(), strict=True):
            if got != written and (why := _no_slip(course, wanted, got, written)):
                return Marking(Grade.WRONG, right[nearest], other_word=got, no_slip=why)
    return Marking(Grade.NEARLY, right[nearest])


def _is_near(said: str, written: str) -> bool:
    """One change makes something else of a number, or of a word of one or two letters."""
    fragile = len(written) <= 2 or any(map(str.isdecimal, written))
    return said == written if fragile else within_one_slip(said, written)


def _no_slip(course: Course, wanted: Phrase, got: str, written: str) -> NoSlip | None:
    if got in course.foreign_words:
        return NoSlip.FOREIGN
    if got in course.words or (got in course.bare_words and got != bare(written)):
        return NoSlip.OTHER_WORD
    got, written = bare(got), bare(written)
    if got == written:  # only its accents are wrong
        return None
    if _stems(course, got) & _stems(course, written):
        return NoSlip.ENDING
    others = (each for each in course.groups[wanted.group] if not each.says_the_same_as(wanted))
    rivals = {each for other in others for each in bare(next(iter(other.accepted), "")).split()}
    rivals -= {written, *bare(normal(wanted.text)).split()}
    return NoSlip.AS_NEAR if any(within_one_slip(got, each) for each in rivals) else None


def _stems(course: Course, word: str) -> set[str]:
    return {word.removesuffix(ending) for ending in ("", *course.endings)}


def _miscounted(item: Item, phrase: Phrase, said: str) -> Marking | None:
    """None unless what was said is another day."""
    assert phrase.answer and phrase.answer.meaning.day is not None
    right = phrase.answer.meaning.day
    for day, answer in enumerate(item.answers):
        if day != right and bare(said) in map(bare, answer.accepted):
            days_off = (day - right + WEEK // 2) % WEEK - WEEK // 2
            backwards = day == phrase.day_counted_backwards
            return Marking(Grade.WRONG, phrase.answer.text, None, answer, days_off, backwards)
    return None


def _wrong(course: Course, wanted: Phrase, said: str) -> Marking:
    def is_what_was_said(text: str) -> bool:
        return said in (normal(text), bare(normal(text)))

    note = next((each.note for each in wanted.mistakes if is_what_was_said(each.text)), None)
    others = [
        each
        for each in course.by_spelling.get(bare(said), ())
        if any(said in (key, bare(key)) for key in each.accepted) and not each.says_the_same_as(wanted)
    ]
    others.sort(key=lambda each: (not is_what_was_said(each.text), each.group != wanted.group))
    return Marking(Grade.WRONG, wanted.text, note, others[0] if others else None)
