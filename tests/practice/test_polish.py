"""Every Polish form that the course shows or accepts, against Morfeusz."""

import re
from functools import cache, partial

import morfeusz2
import pytest

from bot.courses import library, meanings
from cogs.messages.learn.glossary import Glossary
from game.language import Language
from game.practice.grading import typed
from game.practice.memory import Grade
from game.practice.spelling import bare, normal, within_one_slip
from tests.support.course_texts import course_texts

PL = Language.PL
DAYS = ["poniedziałek", "wtorek", "środa", "czwartek", "piątek", "sobota", "niedziela"]
NOUNS = {*DAYS, "dzień", "tydzień", "weekend", "lekcja"}
# What each preposition governs when it speaks of time.
CASES = {"w": "acc", "we": "acc", "za": "acc", "co": "acc", "po": "loc", "przed": "inst"}
CASES |= {"od": "gen", "do": "gen", "podczas": "gen", "czasie": "gen", "trakcie": "gen", "koniec": "gen"}
HAVING = ("ma", "mamy", "mieć", "mieli", "mieliśmy")
# Set phrases, and a verb whose subject came before it.
UNCHECKED = re.compile(r"tydzień w tydzień|weekendami|w dniu \w+szym|była (?=jeden|tydzień)")
MORFEUSZ = morfeusz2.Morfeusz()


@cache
def readings(word):
    """(lemma, the tag's values) for each way to read the word."""
    found = MORFEUSZ.analyse(word)
    return [(lemma.split(":")[0], set(re.split("[:.]", tag))) for _, _, (_, lemma, tag, *_) in found]


def inflected(lemma, *wanted):
    forms = {form for form, _, tag, *_ in MORFEUSZ.generate(lemma) if {*wanted} <= {*re.split("[:.]", tag)}}
    return forms - {"tą"}  # Morfeusz lists this colloquial accusative too


def gender(day):
    [found] = {each for lemma, tag in readings(day) if lemma == day for each in tag & {"f", "m3"}}
    return found


def can_be(word, *wanted):
    return any({*wanted} <= tag for _, tag in readings(word))


def describes(word, *wanted):
    return can_be(word, "adj", *wanted) or can_be(word, "pact", *wanted)


def faults(text):
    """Unknown words, and nouns that disagree with the preposition, adjective, numeral or verb before them."""
    found, text = [], re.sub(r"^mamy (.+) (\w+)", r"\1 mamy \2", text.lower().replace("tę najbliższą", "tę"))
    for clause in re.split("[.,?!—]", UNCHECKED.sub(",", text)):
        words = ["", "", *clause.split()]
        found += [words[at] for at in range(2, len(words)) if not fits(*words[at - 2 : at + 1])]
    return found


@cache
def fits(*words):
    *before, word = words
    tags = [tag for lemma, tag in readings(word) if lemma in NOUNS and "subst" in tag]
    return not can_be(word, "ign") and (not tags or any(agrees(before, word, tag) for tag in tags))


def agrees(before, noun, tag):
    number, kind = "pl" if "pl" in tag else "sg", "f" if "f" in tag else "m3"
    *rest, last = before
    counted = bool(last) and can_be(last, "num") and last not in ("co", "jeden")
    described = bool(last) and describes(last) and last not in ("to", "temu")
    governor = rest[-1] if counted or described else last
    case = CASES.get(governor, "acc" if governor in HAVING else "nom")
    if governor == "w" and noun.startswith(("tyg", "tydz")):
        case = "loc"
    if (last.endswith(("ego", "ej")) and governor not in CASES) or (governor, noun) == ("co", "dnia"):
        case = "gen"  # zeszłego tygodnia, tej soboty
    if governor == "co" and noun in DAYS:
        case = "nom"  # co niedziela, beside co niedzielę
    if counted:
        governs = case != "inst" and not can_be(last, "num", case, kind, "congr")
        return number == "pl" and can_be(last, "num", case, kind) and ("gen" if governs else case) in tag
    if described and not describes(last, number, case, kind):
        return False
    if (
        case == "nom"
        and governor
        and can_be(governor, "praet")
        and not can_be(governor, "praet", number, kind)
    ):
        return False
    return case in tag and (number == "sg" or governor in ("w", "we"))


def test_every_phrase_synonym_meaning_and_example_is_grammatical():
    course, texts = library.course(PL), set(course_texts(PL))
    for cards in (PL, Language.EN):  # as the language that is learnt, and as the one that explains
        glossary = Glossary(library.course(cards), PL)
        for item in glossary.course.items.values():
            for phrase in item.phrases:
                texts |= {meanings.word(PL, phrase.meaning), glossary.example(phrase)[cards is not PL]}
    assert len(texts) > 2 * len(course.phrases)
    assert {text: faults(text) for text in texts if faults(text)} == {}


def test_every_wrong_ending_that_is_offered_is_really_wrong():
    """The other mistakes are a wrong preposition, order or tense, of which Morfeusz knows nothing."""
    about_endings = {"subject", "was", "genitive", "agreement", "in-week", "dni", "co"}
    wrong = [
        mistake.text
        for phrase in library.course(PL).phrases
        for mistake in phrase.mistakes
        if mistake.note in about_endings or (mistake.note == "on" and mistake.text.startswith(("w ", "we ")))
    ]
    assert len(wrong) > 150
    assert [text for text in wrong if not faults(text)] == []


@pytest.mark.parametrize(
    ("meaning", "pattern"),
    [
        ("day", "nom"),
        ("after", "po loc"),
        ("before", "przed inst"),
        ("on", "w acc"),
        ("usually", "w pl"),
        ("from", "od gen"),
        ("until", "do gen"),
        ("yesterday-was", "wczoraj być nom"),
        ("tomorrow-is", "jutro będzie nom"),
        ("last", "w zeszły acc"),
        ("this", "w ten acc"),
        ("next", "w przyszły acc"),
        ("every", "w każdy acc"),
    ],
)
def test_each_meaning_has_the_form_that_morfeusz_makes_for_its_day(meaning, pattern):
    def forms(part, day):
        if part in ("nom", "gen", "acc", "inst", "loc", "pl"):
            return inflected(day, "subst", *(("pl", "acc") if part == "pl" else ("sg", part)))
        if part == "być":
            return inflected(part, "praet", "sg", gender(day))
        adjective = part in ("zeszły", "ten", "przyszły", "każdy")
        return inflected(part, "adj", "sg", "acc", "pos", gender(day)) if adjective else {part}

    phrases = [each for each in library.course(PL).phrases if each.meaning.key == f"means-{meaning}"]
    assert len(phrases) == 7
    for phrase in phrases:
        assert phrase.text == meanings.word(PL, phrase.meaning)
        words = normal(phrase.text).replace("we wt", "w wt").split()
        assert not phrase.text.startswith("w wt")
        for word, part in zip(words, pattern.split(), strict=True):
            assert word in forms(part, DAYS[phrase.meaning.day])


def test_a_slip_that_makes_another_form_is_never_nearly_right():
    course, word, lenient = library.course(PL), partial(meanings.word, Language.EN), set()
    for phrase in course.phrases:
        words = normal(phrase.text).split()
        for at, right in enumerate(words if not phrase.answer or phrase.card else ()):
            for form in near_forms(right):
                text = " ".join([*words[:at], form, *words[at + 1 :]])
                only_accents = text == bare(normal(phrase.text))
                if not only_accents and typed(course, phrase, text, word).grade is Grade.NEARLY:
                    lenient.add(form)
    assert lenient == set()


@cache
def near_forms(word):
    lemmas = {
        lemma for _, _, (_, lemma, tag, *_) in MORFEUSZ.analyse(word) if re.match("subst|adj|praet|num", tag)
    }
    lemmas = {
        each for each in lemmas if each.split(":")[0] in NOUNS or not can_be(each.split(":")[0], "subst")
    }
    forms = {
        form
        for lemma in lemmas
        for form, _, tag, *_ in MORFEUSZ.generate(lemma)
        if not tag.startswith(("adja", "adjp", "adjc"))
    }
    return {form for form in forms if form != word and within_one_slip(bare(form), bare(word))}
