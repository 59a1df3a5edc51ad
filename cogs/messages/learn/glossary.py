"""A course as one learner reads it: meanings, pronunciation, examples and notes."""

import textwrap
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass

from bot.courses import library, meanings
from bot.i18n import languages
from bot.i18n.catalogue import say
from cogs.messages.corrections import reasoning, working
from cogs.messages.finishing import plain_text
from cogs.messages.wording import Wording, capitalised
from game.board import WEEK
from game.language import Language
from game.practice.course import Course, Meaning, Phrase, Unit
from game.practice.grading import Marking
from game.practice.sounds import UnknownSoundError, transcribe

_LONGEST_TITLES = 250  # letters: the names of 25 word lists would fill a message


@dataclass(frozen=True, slots=True)
class Glossary:
    course: Course
    language: Language  # of the instructions and notes

    @property
    def reader(self) -> Language:
        return meanings.reader_of(self.language, self.course.language)

    @property
    def name(self) -> str:
        if self.course.only_lists:
            return self.say("wordlist-kind")
        return capitalised(languages.name(self.course.language, self.language))

    def say(self, key: str, /, **arguments: str | int) -> str:
        return say(self.language, key, **arguments)

    def word(self, meaning: Meaning) -> str:
        return meanings.word(self.reader, meaning)

    def shown(self, phrase: Phrase) -> tuple[str, str]:
        """The phrase and its meaning for a message's text, where a teacher's words must not be markup."""
        return plain_text(phrase.text), plain_text(self.word(phrase.meaning))

    def title(self, unit: Unit) -> str:
        return meanings.word(self.language, unit.title)

    def note(self, note: str) -> str:
        return meanings.translated(self.language, self.course.notes[note])

    def given(self, phrase: Phrase) -> str:
        """What a question about a day starts from, in the course's language."""
        return meanings.word(self.course.language, phrase.given) if phrase.given else ""

    def in_full(self, phrase: Phrase) -> str:
        return f"{self.given(phrase)} {phrase.text}".strip()

    def translation(self, phrase: Phrase) -> str:
        """Of all that `in_full` says."""
        return " ".join(self.word(each) for each in (phrase.given, phrase.meaning) if each)

    def sense(self, phrase: Phrase) -> str:
        """A sentence that shows in which sense a phrase is asked for, unless that is plain."""
        if phrase.card or phrase.is_sentence:
            return ""
        example = self.example(phrase)[1]
        return example and self.say("words-as-in", example=example)

    def covered(self, item_id: str, variant: int = 0) -> str:
        """All that an item asks, for saying what is put aside or brought back."""
        item = self.course.items[item_id]
        if len(item.texts) == WEEK:
            return self.say("practice-any-day", phrase=f"**{item.phrases[variant].text}**")
        return ", ".join(f"**{plain_text(text)}**" for text in item.texts)

    def reasons(self, marking: Marking) -> list[str]:
        """Why an answer is wrong, a line for each reason. Nonsense has none."""
        lines = []
        if instead := marking.instead:
            text, meaning = self.shown(instead)
            said = {"phrase": text, "meaning": meaning.removesuffix(".")}
            if marking.backwards:
                lines.append(self.say("why-wrong-way", **said))
            elif marking.days_off:
                key = "why-too-late" if marking.days_off > 0 else "why-too-early"
                lines.append(self.say(key, days=abs(marking.days_off), **said))
            else:
                lines.append(self.say("why-other-phrase", **said))
        if marking.in_digits:
            lines.append(self.say("why-digits"))
        if marking.other_word:
            lines.append(self.say(f"why-{marking.no_slip}", said=marking.other_word))
        if marking.note:
            lines.append(f"💡 {self.note(marking.note)}")
        return lines

    def pronunciation(self, text: str) -> str:
        """The sound, with the key to its foreign letters on a second line."""
        key = self.sound_key(text)
        return f"{self.sound(text)}\n-# {key}" if key else self.sound(text)

    def sound(self, text: str) -> str:
        """The respelling and the IPA."""
        respelt, ipa = self._said(text)
        return f"{respelt} [{ipa}]".lstrip() if ipa else ""

    def sound_key(self, *texts: str) -> str:
        return library.respelling(self.reader).key_to(" ".join(self._said(text)[0] for text in texts))

    def _said(self, text: str) -> tuple[str, str]:
        """The respelling and the IPA, as far as the course and the reader's table have them."""
        respelt = ipa = ""
        with suppress(UnknownSoundError):  # `dni languages` names it
            ipa = transcribe(text, self.course.pronunciation)
            respelt = library.respelling(self.reader).of(ipa)
        return respelt, ipa

    def working(self, phrase: Phrase) -> str | None:
        """A riddle's middle step."""
        if not (phrase.card and phrase.given):
            return None
        return working(Wording(self.language, self.course.language), phrase.given.day or 0, phrase.card)

    def example(self, phrase: Phrase) -> tuple[str, str]:
        """A sentence with the phrase, and its translation."""
        own, reader = self.course.language, self.reader
        if phrase.card and phrase.given:
            today = phrase.given.day or 0
            return (
                reasoning(Wording(own, own), today, phrase.card),
                reasoning(Wording(reader, reader), today, phrase.card),
            )
        if phrase.given and phrase.answer:
            return (
                _exchange(self.in_full(phrase), phrase.answer.text),
                _exchange(self.translation(phrase), self.word(phrase.answer.meaning)),
            )
        return (
            meanings.example(own, phrase.meaning, phrase.text),
            meanings.example(reader, phrase.meaning, self.word(phrase.meaning)),
        )


def joined(titles: Iterable[str]) -> str:
    return textwrap.shorten(" · ".join(titles), _LONGEST_TITLES, placeholder=" …")


def _exchange(question: str, answer: str) -> str:
    return f"{question} — {capitalised(answer)}."
