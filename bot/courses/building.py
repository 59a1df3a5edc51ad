"""From a course's file to its items: templates are filled with each day, and cards take their words."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace

from bot.courses.source import DAY_CODES, CardExtras, CourseError, CourseSource, Entry, UnitSource
from bot.i18n.catalogue import FALLBACK, bundle, say
from game.board import WEEK, WEEKDAYS
from game.cards import CARDS, PLAIN_DECK, Card
from game.language import Language
from game.practice.course import NEAR_DAYS, Course, Item, Meaning, Mistake, Phrase, Task, Unit
from game.practice.memory import card_item
from game.practice.spelling import normal

DAY_ENTRY = "day"  # the seven names, which cards are answered with
_PLACEHOLDER = re.compile(r"\{(2\.)?([^{}]*)\}")

_PHRASE_TASKS = ((Task.MEANING,), (Task.PHRASE,), (Task.PHRASE,))
_CARD_TASKS = ((Task.MEANING,), (Task.PHRASE, Task.DAY), (Task.PHRASE,))
# A riddle can be worded in many ways, so it is understood and worked out, never produced.
_RIDDLE_TASKS = ((Task.MEANING,), (Task.DAY,), (Task.DAY,))
_QUESTION_TASKS = ((Task.DAY,),) * 3


def build(language: Language, source: CourseSource) -> Course:
    if sorted(source.alike) != sorted(DAY_CODES):
        raise CourseError("alike must name each day once")
    builder = _Builder(language, source)
    units = tuple(map(builder.unit, source.unit))
    for kind, ids in (
        ("unit", [unit.id for unit in units]),
        ("item", [item.id for unit in units for item in unit.items]),
    ):
        if twice := [each for each in ids if ids.count(each) > 1]:
            raise CourseError(f"the {kind} {twice[0]} stands twice")
    return Course(
        language,
        tuple(builder.forms["name"]),
        units,
        tuple(map(DAY_CODES.index, source.alike)),
        source.notes,
        {normal(words): ipa for words, ipa in source.pronunciation.items()},
        frozenset(word for line in source.other_forms for word in normal(line).split()),
    )


class _Builder:
    def __init__(self, language: Language, source: CourseSource) -> None:
        self._language = language
        self._source = source
        self.forms = {"name": [say(language, f"day-{day}") for day in WEEKDAYS], **source.forms}
        self._weeks: dict[str, tuple[Phrase, ...]] = {}  # the entries so far that have all seven days

    def unit(self, source: UnitSource) -> Unit:
        items = [self._card(key, source.id) for key in source.cards]
        for entry in source.item:
            try:
                items += self._items(entry, source.id)
            except CourseError as error:
                raise CourseError(f"item {entry.id}: {error}") from None
        if not items:
            raise CourseError(f"the unit {source.id} is empty")
        return Unit(
            source.id, Meaning(f"unit-{source.id}", words=source.title), tuple(items), source.optional
        )

    def _items(self, entry: Entry, unit: str) -> Iterator[Item]:
        if isinstance(entry.meaning, dict) and (entry.days or not entry.example):
            raise CourseError("a meaning of the course's own needs an example, and can't have days")
        if (entry.answer or entry.shift is not None or entry.given) and not entry.days:
            raise CourseError("answer, shift and given need days")
        for key in (entry.meaning, entry.given):
            if isinstance(key, str) and not bundle(FALLBACK).has_message(f"means-{key}"):
                raise CourseError(f"{FALLBACK}/meanings.ftl has no message means-{key}")
        answers = self._week(entry.answer) if entry.answer else ()
        tasks = _QUESTION_TASKS if answers else _PHRASE_TASKS
        if not entry.days:
            yield Item(entry.id, unit, (self._phrase(entry, unit, None, ()),), tasks)
            return
        week = self._weeks[entry.id] = tuple(self._phrase(entry, unit, day, answers) for day in WEEKDAYS)
        if entry.days == "any":
            yield Item(entry.id, unit, week, tasks, answers)
            return
        for codes in [[code] for code in DAY_CODES] if entry.days == "each" else entry.days:
            phrases = tuple(week[DAY_CODES.index(code)] for code in codes)
            yield Item(f"{entry.id}-{codes[0]}", unit, phrases, tasks, answers)

    def _phrase(self, entry: Entry, unit: str, day: int | None, answers: tuple[Phrase, ...]) -> Phrase:
        second = None if day is None else (day + (entry.shift or 0)) % WEEK

        def fill(template: str) -> str:
            return " ".join(
                _PLACEHOLDER.sub(lambda at: self._form(at[2], second if at[1] else day), template).split()
            )

        if isinstance(entry.meaning, dict):
            meaning = Meaning(entry.id, words=entry.meaning, example=entry.example)
        elif entry.given:  # the days are in what is given and in the answer
            meaning = Meaning(f"means-{entry.meaning}")
        else:
            meaning = Meaning(f"means-{entry.meaning}", day, second, example=entry.example)
        text, also = fill(entry.text), [*map(fill, entry.also)]
        wrong = [(fill(each.text), each.why) for each in entry.wrong]
        phrase = Phrase(text, meaning, {}, entry.group or unit, entry.id, day, note=self._note(entry.note))
        if not answers or second is None:
            return self._with(phrase, also, wrong)
        answer = answers[second]
        answer = replace(answer, accepted={**answer.accepted, **self._accepted(also)})
        given = Meaning(f"means-{entry.given}", day, day) if entry.given else None
        return replace(self._with(phrase, [], []), given=given, answer=answer)

    def _card(self, key: str, unit: str) -> Item:
        if key not in CARDS:
            raise CourseError(f"unit {unit}: there is no card {key}")
        card, extras, days = CARDS[key], self._source.cards.get(key, CardExtras()), self._week(DAY_ENTRY)
        text, meaning = say(self._language, f"card-{key}"), Meaning(f"card-{key}")
        phrase = Phrase(text, meaning, {}, unit, *_cell(card), note=self._note(extras.note), card=card)
        phrase = self._with(phrase, extras.also, [(each.text, each.why) for each in extras.wrong])
        phrases = tuple(
            replace(
                phrase, given=Meaning("means-today-is", day, day), answer=days[(day + card.offset) % WEEK]
            )
            for day in WEEKDAYS
        )
        return Item(card_item(key), unit, phrases, _CARD_TASKS if card in PLAIN_DECK else _RIDDLE_TASKS, days)

    def _with(self, phrase: Phrase, also: Iterable[str], wrong: Iterable[tuple[str, str]]) -> Phrase:
        """A template of a mistake may come out right for some days. There it is no mistake."""
        accepted = self._accepted([phrase.text, *also])
        mistakes: dict[str, Mistake] = {}
        for rule, (text, why) in enumerate(wrong):
            self._note(why)
            if normal(text) not in accepted:
                mistakes.setdefault(text, Mistake(text, why, rule))
        return replace(phrase, accepted=accepted, mistakes=tuple(mistakes.values()))

    def _accepted(self, texts: list[str]) -> dict[str, str]:
        for words, synonyms in self._source.synonyms.items():
            whole = re.compile(rf"(?<!\w){re.escape(words)}(?!\w)", re.IGNORECASE)
            texts = texts + [
                f"{text[: found.start()]}{_cased(synonym, found[0])}{text[found.end() :]}"
                for text in texts
                if (found := whole.search(text))
                for synonym in synonyms
            ]
        accepted: dict[str, str] = {}
        for text in texts:
            accepted.setdefault(normal(text), text)
        return accepted

    def _form(self, name: str, day: int | None) -> str:
        if name not in self.forms:
            raise CourseError(f"there is no form {{{name}}}")
        if day is None:
            raise CourseError(f"{{{name}}} needs days")
        return self.forms[name][day]

    def _week(self, entry: str) -> tuple[Phrase, ...]:
        if entry not in self._weeks:
            raise CourseError(f"an item with days and the id {entry} must come earlier")
        return self._weeks[entry]

    def _note(self, note: str | None) -> str | None:
        if note and note not in self._source.notes:
            raise CourseError(f"there is no note {note}")
        return note


def _cell(card: Card) -> tuple[str, int]:
    """Learners confuse a count of days with its opposite. The other cards form rings instead."""
    if card in PLAIN_DECK and abs(card.offset) > NEAR_DAYS:
        return "ahead" if card.offset > 0 else "ago", abs(card.offset)
    return card.key, card.offset


def _cased(text: str, like: str) -> str:
    return text[0].upper() + text[1:] if like[0].isupper() else text
