"""Reads a card's words as a speaker would, knowing nothing of the decks' own table of offsets."""

import re
from dataclasses import dataclass


@dataclass(frozen=True)
class Grammar:
    days: dict[str, int]  # phrases that name a day outright
    numbers: str  # two to thirteen; a dash for one that can't count days safely
    spans: dict[str, int]  # one day and one week
    units: dict[str, tuple[int, range]]  # each plural's length in days, and the numbers that take it
    conjunction: str
    phrases: dict[str, int]  # a pattern, and the direction in which it counts from its day or from today

    def length(self, words):
        spans = dict(self.spans)
        for number, word in enumerate(self.numbers.split(), start=2):
            spans |= {
                f"{word} {unit}": number * days for unit, (days, of) in self.units.items() if number in of
            }
        parts = words.split(f" {self.conjunction} ")
        return sum(spans[part] for part in parts) if all(part in spans for part in parts) else None

    def readings(self, text):
        found = [self.days[text]] if text in self.days else []
        for pattern, direction in self.phrases.items():
            pattern = pattern.replace("SPAN", "(?P<span>.+?)").replace("DAY", "(?P<day>.+)")
            if match := re.fullmatch(pattern, text):
                day = match.groupdict().get("day")
                origin = {"jutra": 1, **self.days}.get(day) if day else 0
                if origin is not None and (length := self.length(match["span"])):
                    found.append(origin + direction * length)
        return found


ANY, FEW, MANY = range(2, 14), range(2, 5), range(5, 14)

GRAMMARS = {
    "pl": Grammar(
        {"przedwczoraj": -2, "wczoraj": -1, "dziś": 0, "jutro": 1, "pojutrze": 2},
        "dwa trzy cztery pięć sześć siedem osiem dziewięć dziesięć jedenaście dwanaście trzynaście",
        {"dzień": 1, "tydzień": 7},
        {"dni": (1, ANY), "tygodnie": (7, FEW)},
        "i",
        {
            "za SPAN": +1,
            "SPAN temu": -1,
            "od DAY za SPAN": +1,
            "SPAN później niż DAY": +1,
            "SPAN wcześniej niż DAY": -1,
        },
    ),
    "en": Grammar(
        {"yesterday": -1, "today": 0, "tomorrow": 1},
        "two three four five six seven eight nine ten eleven twelve thirteen",
        {"the day": 1, "a week": 7},
        {"days": (1, ANY), "weeks": (7, ANY)},
        "and",
        {"in SPAN": +1, "SPAN ago": -1, "SPAN (from|after) DAY": +1, "SPAN (before|ago) DAY": -1},
    ),
    "uk": Grammar(
        {"позавчора": -2, "учора": -1, "сьогодні": 0, "завтра": 1, "післязавтра": 2},
        "два три чотири пʼять шість сім вісім девʼять десять одинадцять дванадцять тринадцять",
        {"день": 1, "тиждень": 7},
        {"дні": (1, FEW), "днів": (1, MANY), "тижні": (7, FEW)},
        "і",
        {
            "через SPAN( від DAY)?": +1,
            "SPAN тому": -1,
            "на SPAN пізніше, ніж DAY": +1,
            "на SPAN раніше, ніж DAY": -1,
        },
    ),
    "de": Grammar(
        {"vorgestern": -2, "gestern": -1, "heute": 0, "morgen": 1, "übermorgen": 2},
        "zwei drei vier fünf sechs sieben - neun zehn elf zwölf dreizehn",
        {"einen Tag": 1, "eine Woche": 7, "einer Woche": 7},
        {"Tage": (1, ANY), "Tagen": (1, ANY), "Wochen": (7, ANY)},
        "und",
        # "In" and "vor" take the dative, and "früher" and "später" the accusative.
        {
            "(DAY )?in SPAN(?<!Tage)(?<!eine Woche)": +1,
            "(DAY )?vor SPAN(?<!Tage)(?<!eine Woche)": -1,
            "SPAN(?<!Tagen)(?<!einer Woche) später als DAY": +1,
            "SPAN(?<!Tagen)(?<!einer Woche) früher als DAY": -1,
        },
    ),
    "es": Grammar(
        {"anteayer": -2, "ayer": -1, "hoy": 0, "mañana": 1, "pasado mañana": 2},
        "dos tres cuatro cinco seis siete - nueve diez once doce trece",
        {"un día": 1, "una semana": 7},
        {"días": (1, ANY), "semanas": (7, ANY)},
        "y",
        {
            "dentro de SPAN": +1,
            "hace SPAN": -1,
            "SPAN después de DAY": +1,
            "SPAN antes (que|de(?! ayer)) DAY": -1,
        },
    ),
    "fr": Grammar(
        {"avant-hier": -2, "hier": -1, "aujourd’hui": 0, "demain": 1, "après-demain": 2},
        "deux trois quatre cinq six sept - neuf dix onze douze treize",
        {"la veille": 1, "le lendemain": 1, "une semaine": 7},
        {"jours": (1, ANY), "semaines": (7, ANY)},
        "et",
        {
            "dans SPAN": +1,
            "il y a SPAN": -1,
            "SPAN (après (?!demain)|plus tard que )DAY": +1,
            "SPAN (avant (?!hier)|plus tôt qu’)DAY": -1,
            "(?P<span>le lendemain) d’DAY": +1,
            "(?P<span>la veille) de DAY": -1,
        },
    ),
}
