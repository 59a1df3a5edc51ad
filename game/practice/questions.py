"""One question about an item, as hard as the learner is ready for."""

from collections.abc import Container
from dataclasses import dataclass
from random import Random

from game.practice import choices
from game.practice.course import Course, Item, Phrase, Task, Worder
from game.practice.memory import Mastery

LONGEST_ANSWER = 100


@dataclass(frozen=True, slots=True)
class Exercise:
    """A question of practice. It keeps its choices, so that rewording a course can't move the answer."""

    item: str
    variant: int  # which of the item's phrases
    level: Mastery
    task: Task
    right: str
    choices: tuple[str, ...] = ()  # none: it is typed

    def said(self, given: int | str | None) -> str | None:
        """The words of a choice's place or of a typed answer. None if the question takes no such thing."""
        if isinstance(given, int):
            return self.choices[given] if given < len(self.choices) else None
        return None if given is None or self.choices else given[:LONGEST_ANSWER]

    def phrase(self, course: Course) -> Phrase:
        return course.items[self.item].phrases[self.variant]

    def fits(self, course: Course) -> bool:
        """False if the course has lost its phrase."""
        if self.item not in course.items or self.variant >= len(course.items[self.item].phrases):
            return False
        return self.task is not Task.DAY or self.phrase(course).answer is not None


def ask(
    course: Course,
    item: Item,
    level: Mastery,
    word: Worder,
    chance: Random,
    knows_days: bool,
    unwanted: Container[str] = (),
) -> Exercise:
    """It depends on its arguments alone. Below the typing step, it has four choices.

    Its answer is not among the `unwanted` texts, if the item has another.
    """
    without_days = [task for task in item.tasks[level] if task is not Task.DAY]
    task = chance.choice(item.tasks[level] if knows_days or not without_days else without_days)
    answers = [each.answer if each.answer and task is Task.DAY else each for each in item.phrases]
    variant = chance.choice(
        [at for at, each in enumerate(answers) if each.text not in unwanted] or range(len(answers))
    )
    phrase = item.phrases[variant]
    if task is Task.MEANING:
        right, offered = word(phrase.meaning), choices.meanings(course, phrase, word, chance)
    elif task is Task.PHRASE:
        right = phrase.text
        offered = [] if level is Mastery.TYPE else choices.phrases(course, phrase, word, chance)
    else:
        assert phrase.answer
        right = phrase.answer.text
        offered = [] if level is Mastery.TYPE else choices.days(item, phrase, chance)
    chance.shuffle(offered)
    return Exercise(item.id, variant, level, task, right, tuple(offered))
