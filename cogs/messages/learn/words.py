"""The word list, a part at a time, and the button that opens it from a game."""

from bot.courses import library
from cogs.messages.buttons import Button, ButtonAction, Menu, MenuItem
from cogs.messages.learn.glossary import Glossary
from cogs.messages.outgoing import Embed, OutgoingMessage, fitting
from cogs.messages.wording import NEUTRAL, Wording, small
from game.cards import CARDS, PLAIN_DECK, Card
from game.language import Language
from game.practice.course import NEAR_DAYS, Phrase
from game.practice.memory import card_item
from game.word_list import list_of

BOARD = "_board"  # the first part: the days and the plain cards. Every other part is a topic.
_MOST_TEXT = 4096  # of an embed


def button(wording: Wording, part: str = BOARD) -> Button:
    arguments = (wording.cards,) if part == BOARD else (wording.cards, part)
    return Button(ButtonAction.WORDS, arguments, wording.say("button-words"))


def part_with(cards: Language, card: Card) -> str:
    return BOARD if CARDS[card.key] in PLAIN_DECK else part_with_item(cards, card_item(card.key))


def part_with_item(cards: Language, item_id: str) -> str:
    course = library.course(cards)
    item = course.items.get(item_id) if course else None
    return item.unit if item else list_of(item_id) or BOARD


def message(glossary: Glossary, part: str = BOARD) -> OutgoingMessage:
    course = glossary.course
    titles = {BOARD: glossary.say("menu-words-board")}
    titles |= {unit.id: glossary.title(unit) for unit in course.units[1:]}
    part = part if part in titles else BOARD  # which has the first unit too
    items = tuple(MenuItem(key, title, chosen=key == part) for key, title in titles.items())
    menu = Menu(ButtonAction.WORDS, (course.language, glossary.language), glossary.say("menu-words"), items)
    intro = glossary.say("words-intro", language=glossary.name, part=titles[part])
    return OutgoingMessage(intro, (Embed(NEUTRAL, page(glossary, part)),), ((menu,),))


def page(glossary: Glossary, part: str) -> str:
    course, unit = glossary.course, glossary.course.unit(part)
    phrases = [phrase for _, phrase in (unit or course.units[0]).listed()]
    phrases += [] if unit else [phrase for phrase in course.phrases if phrase.card in PLAIN_DECK]
    # So that the first page fits a phone, the cards that count days are pronounced on their own page.
    spoken = [phrase.text for phrase in phrases if unit or not _counts_days(phrase)]
    key = glossary.sound_key(*spoken)
    ending = [f"\n{small(key)}"] if key else []
    lines = []
    for phrase in phrases:
        sound = glossary.sound(phrase.text) if phrase.text in spoken else ""
        lines.append(f"**{phrase.text}** – {glossary.word(phrase.meaning)}" + (sound and f"\n{small(sound)}"))
    return "\n".join([*fitting(lines, _MOST_TEXT - len("".join(ending))), *ending])  # the files have the rest


def _counts_days(phrase: Phrase) -> bool:
    return phrase.card is not None and abs(phrase.card.offset) > NEAR_DAYS
