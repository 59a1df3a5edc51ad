"""A session of ten questions, as a value. Its field names are the stored format."""

from dataclasses import dataclass, replace
from random import Random

from game.language import Language
from game.practice import planning
from game.practice.course import Course, Unit, Worder
from game.practice.grading import judge
from game.practice.memory import Grade
from game.practice.planning import QUESTIONS, Memories, Planned
from game.practice.questions import Question, ask

PASS_MARK = 9
RETRY_AFTER = 2  # other questions
MOST_RETRIES = 2
TAUGHT_AHEAD = 2  # so that a question isn't about the very thing that was on the screen before it


@dataclass(frozen=True, slots=True)
class Answer:
    question: Question
    said: str  # empty for "I don't know"
    grade: Grade


@dataclass(frozen=True, slots=True)
class Session:
    """It shows a lesson, or else a question, or else the last answer's correction, or else its end."""

    cards: Language
    language: Language
    language_chosen: bool  # by an option, and so kept for the next session
    seed: int  # never shown, so that no id tells of the answers
    queue: tuple[Planned, ...]  # the open question first
    knows_days: bool
    unit: str | None  # where the learner stood at the start
    testing: bool = False  # out of that unit
    step: int = 0
    answers: tuple[Answer, ...] = ()
    lesson: str | None = None
    question: Question | None = None
    correcting: bool = False
    just_right: bool = False  # the step before this one was a right answer

    @property
    def over(self) -> bool:
        return not (self.lesson or self.question or self.correcting)

    @property
    def score(self) -> int:
        return sum(answer.grade is not Grade.WRONG for answer in self.answers)

    @property
    def passed(self) -> bool:
        return self.testing and len(self.answers) == QUESTIONS and self.score >= PASS_MARK

    def fits(self, course: Course) -> bool:
        """False if the course has lost something that the session needs."""
        asked = [answer.question for answer in self.answers] + ([self.question] if self.question else [])
        return (
            all(each.item in course.items for each in self.queue)
            and all(question.phrase(course) for question in asked)
            and (self.unit is None or course.unit(self.unit) is not None)
        )


def begin(
    course: Course,
    memories: Memories,
    word: Worder,
    *,
    language: Language,
    seed: int,
    now: float,
    language_chosen: bool = False,
    test: Unit | None = None,
) -> Session:
    plan = (
        planning.for_test(test, memories, Random(seed))
        if test
        else planning.for_practice(course, memories, now)
    )
    unit = test or planning.current_unit(course, memories)
    knows_days = bool(test) or planning.knows_days(course, memories)
    blank = Session(
        course.language,
        language,
        language_chosen,
        seed,
        tuple(plan),
        knows_days,
        unit.id if unit else None,
        bool(test),
    )
    return go_on(blank, course, word)


def go_on(session: Session, course: Course, word: Worder) -> Session:
    """From a lesson or a correction to whatever is next."""
    queue = tuple(replace(each, new=False) if each.item == session.lesson else each for each in session.queue)
    session = replace(
        session,
        queue=queue,
        step=session.step + 1,
        lesson=None,
        question=None,
        correcting=False,
        just_right=False,
    )
    if not queue:
        return session
    if not session.testing and (new := [each for each in queue[:TAUGHT_AHEAD] if each.new]):
        return replace(session, lesson=new[0].item)
    chance = Random(f"{session.seed}:{session.step}")
    item, level = course.items[queue[0].item], queue[0].level
    return replace(session, question=ask(course, item, level, word, chance, session.knows_days))


def answer(
    session: Session, course: Course, said: str, word: Worder
) -> tuple[Session, list[tuple[str, Grade]]]:
    """The session after an answer, and what the learner's memory should take from it."""
    question = session.question
    assert question
    grade = judge(course, question, said, word).grade
    after = replace(
        session, answers=(*session.answers, Answer(question, said, grade)), queue=session.queue[1:]
    )
    reviews = _proved(after, course, session.queue[0]) if session.testing else [(question.item, grade)]
    if grade is Grade.RIGHT:
        return replace(go_on(after, course, word), just_right=True), reviews
    if grade is Grade.WRONG and not session.testing:
        after = replace(after, queue=_with_retry(after, question))
    return replace(after, step=after.step + 1, question=None, correcting=True, just_right=False), reviews


def _with_retry(session: Session, missed: Question) -> tuple[Planned, ...]:
    """The missed item comes back soon, and easier, in the place of its own repeat or of the last question."""
    queue = list(session.queue)
    misses = sum(each.question.item == missed.item and each.grade is Grade.WRONG for each in session.answers)
    own = [at for at, each in enumerate(queue) if each.item == missed.item]
    spare = own or [at for at, each in enumerate(queue) if not each.retry]
    if not spare or (misses > MOST_RETRIES and not own):
        return session.queue
    del queue[spare[-1]]
    queue.insert(RETRY_AFTER, Planned(missed.item, missed.level.after(Grade.WRONG), retry=True))
    return tuple(queue)


def _proved(session: Session, course: Course, asked: Planned) -> list[tuple[str, Grade]]:
    """A test credits what it shows to be known. What was never met and is missed waits for its lesson."""
    *earlier, last = session.answers
    reviews = []
    if last.grade is Grade.WRONG:
        reviews += [] if asked.new else [(asked.item, Grade.WRONG)]
    elif all(each.question.item != asked.item for each in earlier):
        reviews.append((asked.item, Grade.KNOWN))
    if session.passed and (unit := course.unit(session.unit or "")):
        grades = {each.question.item: each.grade for each in session.answers if each.grade is Grade.WRONG}
        asked_items = {each.question.item for each in session.answers}
        reviews += [(item.id, Grade.KNOWN) for item in unit.items if item.id not in asked_items]
        reviews += [each for each in grades.items() if each not in reviews]
    return reviews
