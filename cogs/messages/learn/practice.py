"""A practice session's one message, at a lesson, a question or a correction."""

from collections.abc import Iterator
from dataclasses import replace
from difflib import SequenceMatcher
from itertools import groupby
from unicodedata import normalize
from urllib.parse import quote

from discord import ButtonStyle
from discord.ui import Modal

from bot.courses.steps import StoredSession
from bot.i18n import languages
from cogs.messages import choices
from cogs.messages.buttons import Button, ButtonAction
from cogs.messages.finishing import plain_text
from cogs.messages.learn import practice_buttons, score
from cogs.messages.learn.glossary import Glossary
from cogs.messages.learn.practice_buttons import Verb
from cogs.messages.outgoing import Embed, OutgoingMessage, Upload, form
from cogs.messages.wording import NEUTRAL
from game.cards import PLAIN_DECK
from game.language import Language
from game.practice.course import NEAR_DAYS, Item, Phrase, Task
from game.practice.grading import judge
from game.practice.memory import Grade, Mastery
from game.practice.planning import QUESTIONS
from game.practice.questions import LONGEST_ANSWER, Exercise
from game.practice.session import PASS_MARK, Answer, Session
from game.practice.spelling import bare, normal

LIKEWISE = 3
_MOST_TITLE, _MOST_DESCRIPTION = 45, 100  # letters in a modal


def message(
    glossary: Glossary,
    stored: StoredSession,
    client: Language,
    picture: bytes | None = None,
    review: tuple[Button, ...] = (),
) -> OutgoingMessage:
    """`client` is the language of the learner's Discord."""
    session = stored.session
    if session.lesson:
        body = _lesson(glossary, stored, session.lesson, picture)
    elif session.question:
        body = _question(glossary, stored, session.question)
    else:
        body = _correction(glossary, stored, session.answers[-1])
    rows = (*body.rows, (*_side_buttons(glossary, stored, client), *review))
    content = "\n".join([*_heading(glossary, session), "", body.content])
    return replace(body, content=content, rows=tuple(filter(None, rows)))


def _heading(glossary: Glossary, session: Session) -> Iterator[str]:
    number, subject = len(session.answers) + (not session.correcting), score.subject(glossary, session)
    place = glossary.say("practice-place", number=number, questions=QUESTIONS)
    yield f"-# {score.learnt_from(glossary)} · {place}"
    if session.testing:
        yield f"-# {glossary.say('practice-test', unit=subject, needed=PASS_MARK, questions=QUESTIONS)}"
    elif subject and not glossary.course.only_lists:
        yield f"-# 📚 {subject}"
    yield f"-# {score.marks(session)}"
    if session.just_right:
        recap = score.recap(glossary, session.answers[-1])
        yield glossary.say("practice-right", recap="" if _gives_away(recap, session) else recap).rstrip()


def _gives_away(recap: str, session: Session) -> bool:
    question = session.question
    if not question:
        return False
    same_item = question.item == session.answers[-1].question.item
    return same_item or f" {normal(question.right)} " in f" {normal(recap)} "


def _side_buttons(glossary: Glossary, stored: StoredSession, client: Language) -> Iterator[Button]:
    """They have the last row, away from the buttons that lead on."""
    session = stored.session
    if session.testing:
        if session.queue and not session.failed:
            yield Button(ButtonAction.PRACTICE, (Verb.LEAVE, stored.id), glossary.say("button-leave-test"))
        return
    if session.item_explained:
        label = glossary.say("button-aside")
        yield Button(ButtonAction.PRACTICE, (Verb.ASIDE, stored.id, session.step), label, emoji="💤")
    if session.lesson or not session.answers:
        yield practice_buttons.open_languages(stored, client)


def put_aside(glossary: Glossary, session: Session, item: str) -> str:
    """What goes when the item that `session` is explaining is put aside."""
    variant = session.answers[-1].question.variant if session.correcting else 0
    told = glossary.say("practice-put-aside", phrase=glossary.covered(item, variant))
    is_a_day = glossary.course.items[item].texts[0] in glossary.course.day_names
    return f"{told}\n{glossary.say('practice-day-needed')}" if is_a_day else told


def answer_form(glossary: Glossary, stored: StoredSession, question: Exercise) -> Modal:
    sent = Button(ButtonAction.TYPE, (Verb.SENT, stored.id, stored.session.step), "")
    label, about = prompt(glossary, question), None
    if len(label) > _MOST_TITLE:
        label, about = glossary.say("modal-answer"), label[:_MOST_DESCRIPTION]
    title, hint = glossary.name[:_MOST_TITLE], glossary.say("modal-answer.placeholder")
    return form(title, sent, label, about, custom_id="answer", placeholder=hint, max_length=LONGEST_ANSWER)


def prompt(glossary: Glossary, question: Exercise) -> str:
    """The question in one line, for the modal, which hides the message on a phone."""
    phrase = question.phrase(glossary.course)
    if question.task is Task.DAY:
        return glossary.in_full(phrase) + ("" if phrase.is_sentence else " → ?")
    return glossary.word(phrase.meaning)


def _lesson(
    glossary: Glossary, stored: StoredSession, item_id: str, picture: bytes | None
) -> OutgoingMessage:
    item = glossary.course.items[item_id]
    phrase, unit = item.phrases[0], glossary.course.unit(item.unit)
    assert unit
    session = stored.session
    again = any(each.stubborn for each in session.queue if each.item == item_id)
    title = plain_text(glossary.title(unit))
    opening = glossary.say("practice-taught-again" if again else "practice-new", unit=title)
    lines = [opening, *_entry(glossary, phrase)]
    if page := _wiktionary_page(glossary, item):
        lines.append(f"-# 🔊 [{glossary.say('practice-hear')}](<{page}>)")
    others = [each.text for each in item.phrases if each.text != phrase.text][:LIKEWISE]
    if others and not phrase.is_sentence:
        lines.append(glossary.say("practice-likewise", phrases=" · ".join(others)))
    lines += _example(glossary, phrase)
    first_with_note = next(each for each in unit.items if each.phrases[0].note == phrase.note)
    if phrase.note and (again or phrase.mistakes or item is first_with_note):
        lines.append(f"-# 💡 {glossary.note(phrase.note)}")
    if item is glossary.course.units[0].items[0] and glossary.sound(phrase.text):
        lines.append(f"-# 🗣️ {glossary.say('practice-stress')}")
    buttons = [_next(glossary, stored, "button-got-it")]
    if item.unit == session.unit and not (again or session.topics):
        label = glossary.say("button-know-unit")
        buttons.append(practice_buttons.test(session.cards, unit, label, stored.id))
    embeds: tuple[Embed, ...] = ()
    if picture and (day := phrase.meaning.day) is not None:
        alt_text = glossary.say(f"alt-emblem-{day}", day=glossary.course.day_names[day])
        name = f"day-{stored.id}-{session.step}.png"
        embeds = (Embed(NEUTRAL, picture=Upload(name, picture, alt_text)),)
    return OutgoingMessage("\n".join(lines), embeds, (tuple(buttons),))


def _wiktionary_page(glossary: Glossary, item: Item) -> str | None:
    """For a day's name or a near day. The English edition has the most recordings, of every language."""
    phrase = item.phrases[0]
    near = phrase.card and phrase.card in PLAIN_DECK and abs(phrase.card.offset) <= NEAR_DAYS
    if not (near or phrase.text in glossary.course.day_names):
        return None
    # Its headwords have no article, and a straight apostrophe.
    word = phrase.text.removeprefix("the ").replace("’", "'").replace("ʼ", "'")
    section = languages.name(glossary.course.language, Language.EN)
    return (
        f"https://en.wiktionary.org/wiki/{quote(word.replace(' ', '_'))}#{quote(section.replace(' ', '_'))}"
    )


def _question(glossary: Glossary, stored: StoredSession, question: Exercise) -> OutgoingMessage:
    phrase, at = question.phrase(glossary.course), (stored.id, stored.session.step)
    how = "choose" if question.choices else "type"
    lines = [glossary.say(f"practice-{how}-{question.task}")]
    text, meaning = glossary.shown(phrase)
    if question.task is Task.PHRASE:
        lines.append(f"## {meaning}")
        if sense := glossary.sense(phrase):
            lines.append(f"-# {sense}")
    elif question.task is Task.DAY and phrase.is_sentence:
        lines = [f"### {prompt(glossary, question)}"]
    else:
        lines += [f"### {glossary.given(phrase)}"] if question.task is Task.DAY and phrase.given else []
        lines.append(f"## {text}")
    if question.task is Task.DAY and question.level is Mastery.RECOGNISE:
        lines.append(f"-# {glossary.say('practice-hint', hint=f'||{glossary.translation(phrase)}||')}")

    if not question.choices:
        type_it = Button(ButtonAction.TYPE, at, glossary.say("button-type"), ButtonStyle.primary, "⌨️")
        give_up = Button(ButtonAction.PRACTICE, (Verb.PASS, *at), glossary.say("button-dont-know"))
        return OutgoingMessage("\n".join(lines), rows=((type_it, give_up),))
    listed = choices.listed(question.choices)
    buttons = [
        Button(ButtonAction.CHOICE, (*at, place), choice, emoji=choices.NUMBERS[place] if listed else None)
        for place, choice in enumerate(question.choices)
    ]
    return OutgoingMessage("\n".join([*lines, *listed]), rows=tuple(choices.rows(buttons)))


def _correction(glossary: Glossary, stored: StoredSession, answer: Answer) -> OutgoingMessage:
    question, said = answer.question, plain_text(answer.said).strip()
    phrase = question.phrase(glossary.course)
    marking = judge(glossary.course, question, answer.said, glossary.word)
    wanted = phrase.answer if question.task is Task.DAY and phrase.answer else phrase
    if answer.grade is Grade.NEARLY:
        lines = [glossary.say("practice-nearly", said=said), *_entry(glossary, wanted, marking.spelling)]
        lines.append(f"🔎 {differences(answer.said, marking.spelling)}")
        if letters := _letters_not_typed(answer.said, marking.spelling):
            lines.append(f"-# {glossary.say('practice-keyboard', letters=letters)}")
    else:
        said = said.removesuffix(".") or said  # our sentence has a full stop of its own
        opening = glossary.say("practice-wrong", said=said) if said else glossary.say("practice-passed-over")
        lines = [opening, *_entry(glossary, wanted, meaning_first=question.task is Task.MEANING)]
        lines += _example(glossary, phrase) if question.task is Task.DAY else []
        lines += glossary.reasons(marking)
        if phrase.note and not said:
            lines.append(f"💡 {glossary.note(phrase.note)}")
    return OutgoingMessage("\n".join(lines), rows=((_next(glossary, stored, "button-next"),),))


def _letters_not_typed(said: str, spelling: str) -> str:
    """Those with an accent."""
    typed = normal(said)
    return ", ".join(
        each for each in dict.fromkeys(normal(spelling)) if each != bare(each) and each not in typed
    )


def differences(said: str, spelling: str) -> str:
    """Both, with the letters that differ underlined. Capitals and punctuation are no difference."""
    texts = [normalize("NFC", text.strip()) for text in (said, spelling)]
    typed, written = ([normal(letter) if letter.isalnum() else "" for letter in text] for text in texts)
    differing: tuple[set[int], set[int]] = (set(), set())
    for kind, start, end, other_start, other_end in SequenceMatcher(None, typed, written).get_opcodes():
        if kind != "equal":
            differing[0].update(range(start, end))
            differing[1].update(range(other_start, other_end))
    letters = {at for at in differing[0] if typed[at]}, {at for at in differing[1] if written[at]}
    return " → ".join(map(_underlined, texts, letters if any(letters) else differing))


def _underlined(text: str, places: set[int]) -> str:
    parts = []
    for differs, run in groupby(enumerate(text), key=lambda each: each[0] in places):
        part = plain_text("".join(letter for _, letter in run))
        parts.append(f"__**{part.replace(' ', '␣')}**__" if differs else part)
    return "".join(parts)


def _entry(
    glossary: Glossary, phrase: Phrase, spelling: str | None = None, meaning_first: bool = False
) -> list[str]:
    text = spelling or phrase.text
    sound = glossary.pronunciation(text)
    text, meaning = plain_text(text), glossary.shown(phrase)[1]
    heading, below = (meaning, text) if meaning_first else (text, meaning)
    return [f"## {heading}", f"**{below}**", *([f"🗣️ {sound}"] if sound else [])]


def _example(glossary: Glossary, phrase: Phrase) -> list[str]:
    sentence, translation = glossary.example(phrase)
    step = glossary.working(phrase)
    return [f"> {sentence}", f"> *{translation}*", *([f"-# {step}"] if step else [])] if sentence else []


def _next(glossary: Glossary, stored: StoredSession, label: str) -> Button:
    at = (stored.id, stored.session.step)
    return Button(ButtonAction.NEXT, at, glossary.say(label), ButtonStyle.primary)
