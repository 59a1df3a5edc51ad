"""From a course's file to its items: each entry for each of its days, and each card."""

from collections.abc import Iterator
from dataclasses import replace

from bot.courses import meanings
from bot.courses.source import DAY_CODES, CardExtras, CourseSource, Entry, UnitSource, Wrong
from bot.courses.templates import Templates
from bot.i18n.catalogue import FALLBACK, CatalogueError, has, say
from bot.i18n.folders import FileError
from game.board import WEEK, WEEKDAYS
from game.cards import CARDS, PLAIN_DECK, Card
from game.language import Language
from game.practice.course import (
    GAP,
    NEAR_DAYS,
    Course,
    Item,
    Meaning,
    Mistake,
    Phrase,
    Sentences,
    Spellings,
    Task,
    Unit,
)
from game.practice.memory import card_item
from game.practice.spelling import bare, normal

DAY_ENTRY = "day"  # the seven names, which cards are answered with
_WHICH_DAY = "which-day"  # the sentences that answer any question about a day

_PHRASE_TASKS = ((Task.MEANING,), (Task.PHRASE,), (Task.PHRASE,))
_CARD_TASKS = ((Task.MEANING,), (Task.PHRASE, Task.DAY), (Task.PHRASE,))
# A riddle can be worded in many ways, so it is understood and worked out, never produced.
_RIDDLE_TASKS = ((Task.MEANING,), (Task.DAY,), (Task.DAY,))
_QUESTION_TASKS = ((Task.DAY,),) * 3
# "After Monday" is first answered with a day, but it is known only once it has been typed itself.
_ORDER_TASKS = ((Task.DAY,), (Task.PHRASE, Task.DAY), (Task.PHRASE,))


def build(language: Language, source: CourseSource) -> Course:
    if sorted(source.alike) != sorted(DAY_CODES):
        raise FileError("alike must name each day once")
    day_names = tuple(say(language, f"day-{day}") for day in WEEKDAYS)
    templates = Templates(source, day_names)
    units = tuple(map(_Builder(language, source, templates).unit, source.unit))
    for kind, ids in (
        ("unit", [unit.id for unit in units]),
        ("item", [item.id for unit in units for item in unit.items]),
    ):
        if twice := [each for each in ids if ids.count(each) > 1]:
            raise FileError(f"the {kind} {twice[0]} stands twice")
    return Course(
        language,
        day_names,
        units,
        tuple(map(DAY_CODES.index, source.alike)),
        source.notes,
        {normal(words): ipa for words, ipa in source.pronunciation.items()},
        frozenset(templates.words().union(_words(source.other_forms))),
        {ord(letter): typed for letter, typed in source.stand_ins.items()},
        frozenset(_words(source.foreign_words)),
        tuple(map(bare, source.endings)),
    )


def _words(lines: list[str]) -> list[str]:
    return normal(" ".join(lines)).split()


class _Builder:
    def __init__(self, language: Language, source: CourseSource, templates: Templates) -> None:
        self._language = language
        self._source = source
        self._templates = templates
        self._weeks: dict[str, tuple[Phrase, ...]] = {}  # the entries so far that have all seven days

    def unit(self, source: UnitSource) -> Unit:
        items = [self._card(key, source.id) for key in source.cards]
        for entry in source.item:
            try:
                items += self._items(entry, source.id)
            except FileError as error:
                raise FileError(f"item {entry.id}: {error}") from None
        if not items:
            raise FileError(f"the unit {source.id} is empty")
        if not source.title:
            _require_message(f"unit-{source.id}")
        return Unit(
            source.id, Meaning(f"unit-{source.id}", words=source.title), tuple(items), source.optional
        )

    def _items(self, entry: Entry, unit: str) -> Iterator[Item]:
        if isinstance(entry.meaning, dict) and (entry.days or not entry.example):
            raise FileError("a meaning of the course's own needs an example, and can't have days")
        if (entry.answer or entry.shift is not None or entry.given) and not entry.days:
            raise FileError("answer, shift and given need days")
        if entry.within and entry.within not in self._source.sentences:
            raise FileError(f"there are no sentences {entry.within}")
        if entry.about and entry.about not in CARDS:
            raise FileError(f"there is no card {entry.about}")
        for key in (entry.meaning, entry.given):
            if isinstance(key, str):
                _require_message(f"means-{key}")
        answers = self._week(entry.answer) if entry.answer else ()
        tasks = _QUESTION_TASKS if entry.given else _ORDER_TASKS if answers else _PHRASE_TASKS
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
        if isinstance(entry.meaning, dict):
            meaning = Meaning(entry.id, words=entry.meaning, example=entry.example)
        elif entry.given:  # the days are in what is given and in the answer
            meaning = Meaning(f"means-{entry.meaning}")
        else:
            meaning = Meaning(f"means-{entry.meaning}", day, second, example=entry.example)
        text, also = (
            self._templates.fill(entry.text, day, second),
            self._templates.expand(entry.also, day, second),
        )
        phrase = Phrase(text, meaning, {}, entry.group or unit, entry.id, day, note=self._note(entry.note))
        if not answers or second is None:
            phrase = replace(phrase, accepted=self._templates.spellings(text, *also))
            phrase = replace(phrase, sentences=self._sentences_with(phrase, entry, second))
            return replace(phrase, mistakes=self._mistakes(phrase, entry.wrong, day, second))
        reworded = self._templates.expand(entry.reworded, day, second)
        phrase, answer = replace(phrase, accepted=self._templates.spellings(text, *reworded)), answers[second]
        if not entry.given:
            phrase = replace(phrase, sentences=self._sentences_with(phrase, entry, second))
            phrase = replace(phrase, mistakes=self._mistakes(phrase, entry.wrong, day, second))
        frames = [*also, *self._templates.frames(entry.within, second)]
        if entry.about:
            frames += self._templates.frames(_tense(entry.about), second)
            fillings = self._card_spellings(entry.about)
        else:
            fillings = (answer if phrase.is_sentence else phrase).accepted
        frames += self._templates.frames(_WHICH_DAY, second) if entry.answer == DAY_ENTRY else ()
        given = Meaning(f"means-{entry.given}", day, day) if entry.given else None
        answer = replace(answer, sentences=Sentences(self._templates.spellings(*frames), fillings))
        return replace(phrase, given=given, answer=answer)

    def _sentences_with(self, phrase: Phrase, entry: Entry, day: int | None) -> Sentences:
        """A statement's other wordings, or a phrase inside its example, which learners type whole."""
        if entry.about:
            # "It is Monday" speaks of today without naming it.
            tense = self._templates.frames(_tense(entry.about), day)
            frames = [each for each in tense if GAP in each or entry.about == "today"]
            return Sentences(self._templates.spellings(*frames), self._card_spellings(entry.about))
        try:
            example = meanings.example(self._language, phrase.meaning, GAP)
        except CatalogueError as error:
            raise FileError(str(error)) from None
        return Sentences(
            self._templates.spellings(example, *self._templates.frames(entry.within, day)), phrase.accepted
        )

    def _card(self, key: str, unit: str) -> Item:
        if key not in CARDS:
            raise FileError(f"unit {unit}: there is no card {key}")
        card, extras, days = CARDS[key], self._source.cards.get(key, CardExtras()), self._week(DAY_ENTRY)
        # A card's own words give its meaning, unless they have two readings, as "in three days" has.
        meaning = Meaning(f"means-{key}" if has(f"means-{key}") else f"card-{key}")
        text, accepted = say(self._language, f"card-{key}"), self._card_spellings(key)
        phrase = Phrase(text, meaning, accepted, unit, *_cell(card), note=self._note(extras.note), card=card)
        phrase = replace(phrase, mistakes=self._mistakes(phrase, extras.wrong))
        phrases = []
        for today in WEEKDAYS:
            day = (today + card.offset) % WEEK
            frames = self._templates.spellings(
                *self._templates.frames(_tense(key), day), *self._templates.frames(_WHICH_DAY, day)
            )
            answer = replace(days[day], sentences=Sentences(frames, phrase.accepted))
            phrases.append(replace(phrase, given=Meaning("means-today-is", today, today), answer=answer))
        tasks = _CARD_TASKS if card in PLAIN_DECK else _RIDDLE_TASKS
        if key == "today":  # "Today is Monday" would be its own answer
            tasks = _PHRASE_TASKS
        return Item(card_item(key), unit, tuple(phrases), tasks, days)

    def _card_spellings(self, key: str) -> Spellings:
        also = self._source.cards.get(key, CardExtras()).also
        return self._templates.spellings(say(self._language, f"card-{key}"), *self._templates.expand(also))

    def _mistakes(
        self, phrase: Phrase, wrong: list[Wrong], day: int | None = None, second: int | None = None
    ) -> tuple[Mistake, ...]:
        """A template of a mistake may come out right for some days. There it is no mistake."""
        right = phrase.spellings() if phrase.is_sentence else phrase.accepted
        mistakes: dict[str, Mistake] = {}
        for rule, each in enumerate(wrong):
            self._note(each.why)
            if normal(text := self._templates.fill(each.text, day, second)) not in right:
                mistakes.setdefault(text, Mistake(text, each.why, rule, each.offered))
        return tuple(mistakes.values())

    def _week(self, entry: str) -> tuple[Phrase, ...]:
        if entry not in self._weeks:
            raise FileError(f"an item with days and the id {entry} must come earlier")
        return self._weeks[entry]

    def _note(self, note: str | None) -> str | None:
        if note and note not in self._source.notes:
            raise FileError(f"there is no note {note}")
        return note


def _require_message(key: str) -> None:
    if not has(key):
        raise FileError(f"{FALLBACK}/meanings.ftl has no message {key}")


def _tense(card_key: str) -> str:
    """Which of the course's sentences say what day that card is."""
    offset = CARDS[card_key].offset
    return "future" if offset > 0 else "past" if offset < 0 else "present"


def _cell(card: Card) -> tuple[str, int]:
    """Learners confuse a count of days with its opposite. Any other card has a row to itself."""
    if card in PLAIN_DECK and abs(card.offset) > NEAR_DAYS:
        return "ahead" if card.offset > 0 else "ago", abs(card.offset)
    return card.key, card.offset
