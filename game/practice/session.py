"""A session of ten questions, as a value. Its field names are the stored format."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from random import Random

from game.language import Language
from game.practice import planning
from game.practice.course import Course, Unit, Worder
from game.practice.grading import judge
from game.practice.memory import Grade, Occasion, Review
from game.practice.planning import QUESTIONS, Memories, Planned
from game.practice.questions import Exercise, ask
from game.practice.spelling import normal
from game.word_list import WordList

PASS_MARK = 9
RETRY_AFTER = 2  # other questions
MOST_RETRIES = 2
TAUGHT_AHEAD = 2  # so that a question isn't about the very thing that was on the screen before it


@dataclass(frozen=True, slots=True)
class Answer:
    question: Exercise
    said: str  # empty for "I don't know"
    grade: Grade


@dataclass(frozen=True, slots=True)
class Request:
    """What a learner asks for: the next ten questions, ten on some units, or one unit's test."""

    language: Language
    language_chosen: bool = False
    topics: tuple[str, ...] = ()
    test: Unit | None = None
    interrupts: int | None = None
    word_lists: tuple[WordList, ...] = ()  # those among the topics
    homework: int | None = None
    missed_in_class: Mapping[str, str] = field(default_factory=dict)  # from an item to its phrase


@dataclass(frozen=True, slots=True)
class Session:
    """It shows a lesson, or else a question, or else the last answer's correction, or else its end."""

    cards: Language
    language: Language
    language_chosen: bool  # by the learner, and so kept for the next session
    seed: int  # never shown, so that no id tells of the answers
    queue: tuple[Planned, ...]  # the open question first
    knows_days: bool
    unit: str | None  # where the learner stood at the start
    testing: bool = False  # this is that unit's test
    step: int = 0
    answers: tuple[Answer, ...] = ()
    lesson: str | None = None
    question: Exercise | None = None
    correcting: bool = False
    just_right: bool = False  # the step before this one was a right answer
    topics: tuple[str, ...] = ()  # the units that it keeps to
    interrupts: int | None = None  # the id of the session that this test was started from
    shared: bool = False  # its score has been posted
    word_lists: tuple[WordList, ...] = ()  # a copy of each list among the topics
    aside: tuple[str, ...] = ()  # the items that the learner has put aside
    homework: int | None = None  # the game whose host will see the score

    @property
    def over(self) -> bool:
        return not (self.lesson or self.question or self.correcting)

    @property
    def score(self) -> int:
        """A "nearly" scores in practice, but a test wants the spelling too."""
        scoring = (Grade.RIGHT,) if self.testing else (Grade.RIGHT, Grade.NEARLY)
        return sum(answer.grade in scoring for answer in self.answers)

    @property
    def handed_in_for(self) -> int | None:
        """A homework counts from its last answer on, even if the score's screen is never opened."""
        return self.homework if self.answers and not self.queue else None

    @property
    def passed(self) -> bool:
        return self.testing and len(self.answers) == QUESTIONS and not self.failed

    @property
    def failed(self) -> bool:
        return self.testing and len(self.answers) - self.score > QUESTIONS - PASS_MARK

    @property
    def item_explained(self) -> str | None:
        """The item whose lesson or correction is on the screen."""
        return self.answers[-1].question.item if self.correcting else self.lesson

    def fits(self, course: Course) -> bool:
        """False if the course has lost something that the session needs."""
        asked = [answer.question for answer in self.answers] + ([self.question] if self.question else [])
        return (
            all(each.item in course.items for each in self.queue)
            and all(question.fits(course) for question in asked)
            and all(course.unit(unit) for unit in (self.unit, *self.topics) if unit)
        )


def begin(
    course: Course, memories: Memories, word: Worder, request: Request, seed: int, now: float
) -> Session:
    if test := request.test:
        plan = planning.for_test(test, memories, Random(seed))
    else:
        plan = planning.for_practice(course, memories, now, request.topics, request.missed_in_class)
    unit = test or planning.current_unit(course, memories)
    blank = Session(
        course.language,
        request.language,
        request.language_chosen,
        seed,
        queue=tuple(replace(each, phrase=request.missed_in_class.get(each.item, "")) for each in plan),
        knows_days=bool(test) or planning.knows_days(course, memories),
        unit=unit.id if unit else None,
        testing=bool(test),
        topics=request.topics,
        interrupts=request.interrupts,
        word_lists=request.word_lists,
        aside=_aside(course, memories),
        homework=request.homework,
    )
    return go_on(blank, course, word)


def go_on(session: Session, course: Course, word: Worder) -> Session:
    """From a lesson or a correction to whatever is next."""
    queue = tuple(
        replace(each, new=False, promised=True) if each.new and each.item == session.lesson else each
        for each in session.queue
    )
    session = replace(_next_step(session), queue=queue)
    if not queue or session.failed:
        return session
    if not session.testing and (new := [each for each in queue[:TAUGHT_AHEAD] if each.new]):
        return replace(session, lesson=new[0].item)
    chance = Random(f"{session.seed}:{session.step}")
    item, level = course.items[queue[0].item], queue[0].level
    unwanted = {text for each in session.aside if each in course.items for text in course.items[each].texts}
    unwanted |= {each.text for each in item.phrases if queue[0].phrase not in ("", each.text)}
    return replace(session, question=ask(course, item, level, word, chance, session.knows_days, unwanted))


def answer(session: Session, course: Course, said: str, word: Worder) -> tuple[Session, Review | None]:
    """The session after an answer, and what the learner's memory should take from it."""
    question = session.question
    assert question
    asked, grade = session.queue[0], judge(course, question, said, word).grade
    review = _review(session, course, question, said, grade)
    after = replace(
        session, answers=(*session.answers, Answer(question, said, grade)), queue=session.queue[1:]
    )
    if grade is Grade.RIGHT:
        return replace(go_on(after, course, word), just_right=True), review
    if grade is Grade.WRONG and not (session.testing or asked.stubborn):
        after = replace(after, queue=_with_retry(after, question))
    return replace(_next_step(after), correcting=True), review


def without_aside(session: Session, course: Course, memories: Memories, word: Worder, now: float) -> Session:
    """Other items take the questions of those that are put aside, and the screen moves on if it shows one."""
    aside = _aside(course, memories)
    queue = [each for each in session.queue if each.item not in aside]
    if session.testing and (unit := course.unit(session.unit or "")):
        others = planning.for_test(unit, memories, Random(session.seed))
    else:
        others = planning.for_practice(course, memories, now, session.topics)
    here = {each.item for each in queue} | {each.question.item for each in session.answers}
    others.sort(key=lambda each: each.item in here)
    queue += [replace(each, new=each.new and each.item not in here) for each in others]
    after = replace(session, queue=tuple(queue[: len(session.queue)]), aside=aside)
    shown = session.question.item if session.question else session.item_explained
    return go_on(after, course, word) if shown in aside else after


def _aside(course: Course, memories: Memories) -> tuple[str, ...]:
    return tuple(item for item, memory in memories.items() if memory.aside and item in course.items)


def leave(session: Session) -> Session:
    return replace(_next_step(session), queue=())


def share(session: Session) -> Session:
    return replace(_next_step(session), shared=True)


def _next_step(session: Session) -> Session:
    """With nothing on the screen yet."""
    return replace(
        session, step=session.step + 1, lesson=None, question=None, correcting=False, just_right=False
    )


def _review(session: Session, course: Course, question: Exercise, said: str, grade: Grade) -> Review | None:
    earlier = [each.grade for each in session.answers if each.question.item == question.item]
    corrected = any(each is not Grade.RIGHT for each in earlier)
    if not session.testing:
        # "Monday" is a right way to say "on Monday", but it doesn't show that the phrase is known.
        days = course.day_names
        only_the_day = question.right not in days and normal(said) in map(normal, days)
        proves = Occasion.CHOSEN if question.choices or only_the_day else Occasion.TYPED
        return Review(question.item, grade, Occasion.RETRY if corrected else proves)
    # A small unit's test asks an item twice. It is credited once at most, and a miss costs one step.
    if corrected or (earlier and grade is Grade.RIGHT):
        return None
    return Review(question.item, grade, Occasion.TEST)


def _with_retry(session: Session, missed: Exercise) -> tuple[Planned, ...]:
    """The missed item comes back soon, and easier, in the place of its own repeat or of a late question."""
    queue = list(session.queue)
    misses = sum(each.question.item == missed.item and each.grade is Grade.WRONG for each in session.answers)
    own = [at for at, each in enumerate(queue) if each.item == missed.item]
    spare = own or [at for at, each in enumerate(queue) if not (each.retry or each.promised)]
    if not spare or (misses > MOST_RETRIES and not own):
        return session.queue
    del queue[spare[-1]]
    queue.insert(RETRY_AFTER, Planned(missed.item, missed.level.after(Grade.WRONG), retry=True))
    return tuple(queue)
