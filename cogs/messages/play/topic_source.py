"""A table's topics: their titles, and their questions, which are practice's own and are worded only once."""

from dataclasses import dataclass
from random import Random

from bot.courses import library
from bot.i18n.catalogue import FALLBACK, say
from cogs.messages.learn.glossary import Glossary, joined
from cogs.messages.wording import Wording
from game.practice import questions
from game.practice.course import Phrase, Task
from game.practice.grading import judge
from game.practice.memory import Mastery
from game.tables.options import Options
from game.tables.topics import QuestionSource
from game.turn import Question, Teaching, phrase_subject

_LONGEST_SOLUTION = 56  # letters: two lines of a phone


def of(options: Options) -> QuestionSource:
    """A game whose course is gone goes on in English, and one whose topics are gone asks the seven days."""
    wording = Wording.of(options)
    course = library.course_for(wording.cards, options.topics, options.word_lists) or library.course(FALLBACK)
    assert course
    units = [unit for unit in course.units if unit.id in options.topics] or course.units[:1]
    return _Topics(Glossary(course, wording.language), [item.id for unit in units for item in unit.items])


@dataclass(frozen=True, slots=True)
class _Topics:
    glossary: Glossary
    items: list[str]

    def ask(self, item: str, rng: Random) -> Question:
        glossary, course = self.glossary, self.glossary.course
        asked = questions.ask(course, course.items[item], Mastery.CHOOSE, glossary.word, rng, knows_days=True)
        phrase = asked.phrase(course)
        # A choice can be wrong in two ways, and a phone has room for one.
        reasons = (glossary.reasons(judge(course, asked, each, glossary.word)) for each in asked.choices)
        faults = tuple("".join(each[:1]) for each in reasons)
        task, (text, meaning) = glossary.say(f"practice-choose-{asked.task}"), glossary.shown(phrase)
        if asked.task is Task.DAY:
            worked_out, translation = glossary.example(phrase)
            solution = worked_out if len(worked_out) <= _LONGEST_SOLUTION else asked.right
            cue, teaching = self._which_day(phrase), Teaching("", "", solution, translation, faults)
        elif asked.task is Task.PHRASE:
            cue, teaching = f"**{meaning}**", Teaching(task, glossary.sense(phrase), text, meaning, faults)
        else:
            cue, teaching = f"**{text}**", Teaching(task, "", text, meaning, faults)
        right = asked.choices.index(asked.right)
        return Question(self._subject(phrase), right, asked.choices, item, cue, teaching)

    def _which_day(self, phrase: Phrase) -> str:
        """Wholly in the language being learnt."""
        glossary = self.glossary
        if phrase.is_sentence:
            return f"**{glossary.in_full(phrase)}**"
        question = say(glossary.course.language, "round-question", card=phrase.text)
        return f"{glossary.given(phrase)} {question}".strip()

    def _subject(self, phrase: Phrase) -> str:
        """A card's phrase counts as that card. A short question means little without what it starts from."""
        if phrase.card:
            return phrase.card.key
        return phrase_subject(self.glossary.in_full(phrase), self.glossary.translation(phrase))


def titles(options: Options) -> dict[str, str]:
    """Each unit of the cards' course, from its id to its title."""
    wording = Wording.of(options)
    return library.unit_titles(wording.cards, wording.language)


def chosen_titles(options: Options) -> str:
    """As they were written, so a message must pass them through `plain_text`."""
    known = titles(options) | {each.topic: each.name for each in options.word_lists} if options.topics else {}
    return joined(known.get(each, each) for each in options.topics)
