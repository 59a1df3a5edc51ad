"""The buttons that start or steer practice, from wherever they are shown, and the choice of languages."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from enum import StrEnum, auto

from discord import ButtonStyle

from bot.courses.steps import StoredSession
from bot.i18n import languages
from bot.i18n.catalogue import say
from cogs.messages.buttons import Button, ButtonAction, Menu, MenuItem
from cogs.messages.outgoing import OutgoingMessage
from game.language import Language
from game.practice.course import Unit
from game.practice.planning import Standing
from game.word_list import WordList

OF_PARTY = "party"
_LONGEST_ID, _LONGEST_LABEL = 100, 80
_NO_STEP = 0  # a session's steps count from 1, so a button with this one only shows it


class Verb(StrEnum):
    """What follows `dni:practice:` in an id."""

    AGAIN = auto()  # cards, then any topics; or HOMEWORK and a game
    HOMEWORK = auto()  # the same, on a public message; or OF_PARTY and a game
    REVIEW = auto()  # cards, a word list's topic
    TEST = auto()  # cards, unit, then any session that it interrupts
    PASS = auto()  # session, step: "I don't know"
    ASIDE = auto()  # session, step
    LEAVE = auto()  # session
    SHARE = auto()  # session
    BACK = auto()  # session, item
    LANGUAGES = auto()  # session
    LEARN = auto()  # session, cards
    FROM = auto()  # session, language
    SENT = auto()  # session, step: after `dni:type:`, the answer's form


def homework(language: Language, cards: Language, topics: Sequence[str]) -> Button:
    """For a public message: whoever presses it gets a session on these units, and nobody sees its score."""
    label = say(language, "button-homework")
    return _fitting(Button(ButtonAction.PRACTICE, (Verb.HOMEWORK, cards, *topics), label, emoji="📚"))


def party_homework(language: Language, game_id: int) -> Button:
    """For a party's last message. It leads to a note on who will see the score."""
    label = say(language, "button-homework")
    return Button(ButtonAction.PRACTICE, (Verb.HOMEWORK, OF_PARTY, game_id), label, emoji="📚")


def again(language: Language, label: str, *cards_and_topics: str | int) -> Button:
    arguments = (Verb.AGAIN, *cards_and_topics)
    return _fitting(Button(ButtonAction.PRACTICE, arguments, say(language, label), ButtonStyle.primary))


def review(
    language: Language, met: Mapping[WordList, Standing], besides: Sequence[str] = ()
) -> tuple[Button, ...]:
    """For the first of these lists that has words due, if any has."""
    for word_list, standing in met.items():
        if standing.due and word_list.topic not in besides:
            label = say(language, "button-review-list", name=word_list.name, due=standing.due)
            arguments = (Verb.REVIEW, word_list.cards, word_list.topic)
            return (Button(ButtonAction.PRACTICE, arguments, label, emoji="⏰"),)
    return ()


def _fitting(button: Button) -> Button:
    """With as many of its topics as an id holds."""
    fits = len(button.custom_id) <= _LONGEST_ID
    return button if fits else _fitting(replace(button, arguments=button.arguments[:-1]))


def test(cards: Language, unit: Unit, label: str, *interrupts: int) -> Button:
    return Button(ButtonAction.PRACTICE, (Verb.TEST, cards, unit.id, *interrupts), label[:_LONGEST_LABEL])


def open_languages(stored: StoredSession, client: Language) -> Button:
    """In the language of their Discord, since whoever needs it may not be able to read the session's."""
    label = say(client, "button-languages")
    return Button(ButtonAction.PRACTICE, (Verb.LANGUAGES, stored.id), label, emoji="🌐")


def choice_of_languages(stored: StoredSession, client: Language) -> OutgoingMessage:
    def menu(verb: Verb, offered: Sequence[Language], chosen: Language | None) -> tuple[Menu]:
        labels = {
            each: say(client, f"menu-practice-{verb}", language=languages.name(each, client))
            for each in offered
        }
        items = tuple(MenuItem(each.value, label, chosen=each is chosen) for each, label in labels.items())
        return (Menu(ButtonAction.PRACTICE, (verb, stored.id), say(client, "button-languages"), items),)

    back = Button(ButtonAction.NEXT, (stored.id, _NO_STEP), say(client, "button-keep-languages"))
    learnt = None if stored.course.only_lists else stored.course.language
    explaining = [each for each in languages.for_messages() if each is not learnt]
    rows = (
        menu(Verb.LEARN, languages.for_cards(), learnt),
        menu(Verb.FROM, explaining, stored.session.language),
        (back,),
    )
    return OutgoingMessage(say(client, "practice-languages"), rows=rows)
