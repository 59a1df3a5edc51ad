"""A meaning in one reader's words."""

from bot.courses.source import DAY_CODES
from bot.i18n.catalogue import FALLBACK, say
from game.language import Language
from game.practice.course import Meaning, Translations


def translated(reader: Language, translations: Translations) -> str:
    return translations.get(reader) or translations[FALLBACK]


def word(reader: Language, meaning: Meaning) -> str:
    if meaning.words:
        return translated(reader, meaning.words)
    return say(reader, meaning.key, **_days(meaning))


def example(reader: Language, meaning: Meaning, phrase: str) -> str:
    """A sentence around `phrase`, which says `meaning` in the reader's language. A word list has none."""
    if meaning.example or meaning.words:
        return translated(reader, meaning.example) if meaning.example else ""
    answer = "" if meaning.second is None else say(reader, f"day-{meaning.second}")
    sentence = say(reader, f"{meaning.key}.example", phrase=phrase, answer=answer, **_days(meaning))
    return sentence[0].upper() + sentence[1:]


def _days(meaning: Meaning) -> dict[str, str]:
    days = {"day": meaning.day, "second": meaning.second}
    return {name: DAY_CODES[day] for name, day in days.items() if day is not None}


def reader_of(language: Language, cards: Language) -> Language:
    """Whose words give the meanings. A language can't be explained by itself, so another stands in."""
    if language is not cards:
        return language
    return Language.PL if cards is FALLBACK else FALLBACK
