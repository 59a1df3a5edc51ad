"""The texts that a course's templates stand for: with each day's forms, their alternatives and synonyms."""

import re
from itertools import product

from bot.courses.source import CourseSource
from bot.i18n.folders import FileError
from game.practice.course import GAP, Spellings
from game.practice.spelling import normal

_ALTERNATIVES = re.compile(r"\(([^()]*)\)")
_PLACEHOLDER = re.compile(r"\{(2\.)?([^{}]*)\}")


class Templates:
    def __init__(self, source: CourseSource, day_names: tuple[str, ...]) -> None:
        self._forms = {"name": list(day_names), **source.forms}
        self._sentences = source.sentences
        self._synonyms = {
            re.compile(rf"(?<!\w){re.escape(words)}(?!\w)", re.IGNORECASE): synonyms
            for words, synonyms in source.synonyms.items()
        }
        # Many phrases have the same sentences, which are worked out and kept only once.
        self._frames: dict[tuple[str | None, int | None], tuple[str, ...]] = {}
        self._spellings: dict[tuple[str, ...], Spellings] = {}

    def fill(self, template: str, day: int | None, second: int | None) -> str:
        template = template.replace("{phrase}", GAP)
        text = _PLACEHOLDER.sub(lambda at: self._form(at[2], second if at[1] else day), template)
        return " ".join(text.split())

    def expand(self, templates: list[str], day: int | None = None, second: int | None = None) -> list[str]:
        """Each alternative: "(on|) Monday" is "on Monday" and "Monday"."""
        return [
            self.fill("".join(parts), day, second)
            for template in templates
            for parts in product(*(part.split("|") for part in _ALTERNATIVES.split(template)))
        ]

    def frames(self, name: str | None, day: int | None) -> tuple[str, ...]:
        """The course's sentences of that name, with a gap for the phrase. A course need not have them."""
        if (name, day) not in self._frames:
            self._frames[name, day] = tuple(self.expand(self._sentences.get(name or "", []), day, day))
        return self._frames[name, day]

    def spellings(self, *written: str) -> Spellings:
        """The texts, and each with every synonym."""
        if written not in self._spellings:
            texts = list(written)
            for words, synonyms in self._synonyms.items():
                texts += [
                    f"{text[: found.start()]}{_cased(synonym, found[0])}{text[found.end() :]}"
                    for text in texts
                    if (found := words.search(text))
                    for synonym in synonyms
                ]
            spellings: dict[str, str] = {}
            for text in texts:
                spellings.setdefault(normal(text), text)
            self._spellings[written] = spellings
        return self._spellings[written]

    def words(self) -> set[str]:
        """Every word of the spellings so far."""
        return {word for each in self._spellings.values() for key in each for word in key.split()} - {GAP}

    def _form(self, name: str, day: int | None) -> str:
        if name not in self._forms:
            raise FileError(f"there is no form {{{name}}}")
        if day is None:
            raise FileError(f"{{{name}}} needs days")
        return self._forms[name][day]


def _cased(text: str, like: str) -> str:
    return text[0].upper() + text[1:] if like[0].isupper() else text
