"""Each card's words mean its offset, and nothing else."""

import pytest

from bot.i18n.catalogue import say
from game.cards import CARDS, PLAIN_DECK, RIDDLE_DECK
from game.language import Language
from tests.languages.card_reader import GRAMMARS


@pytest.mark.parametrize(
    ("code", "text", "offset"),
    [
        ("pl", "dzień wcześniej niż jutro", 0),
        ("pl", "dwa dni wcześniej niż jutro", -1),
        ("pl", "dwa dni później niż wczoraj", 1),
        ("pl", "od jutra za tydzień", 8),
        ("pl", "dwa tygodnie temu", -14),
        ("en", "a week ago tomorrow", -6),
        ("uk", "через сім днів", 7),
        ("de", "gestern in einer Woche", 6),
    ],
)
def test_the_reader_knows_clear_phrases(code, text, offset):
    assert GRAMMARS[code].readings(text) == [offset]


@pytest.mark.parametrize(
    ("code", "texts"),
    [
        ("pl", "dzień po jutrze|pozajutrze|onegdaj|na trzeci dzień|w przyszły piątek"),
        ("uk", "два дні після завтра|через пʼять дні|через три днів"),
        ("de", "in acht Tagen|zwei Tage vor gestern|heute Morgen|in drei Tage"),
        ("es", "dentro de ocho días|hace quince días|dos días antes de ayer|dos días después de la mañana"),
        ("fr", "dans huit jours|dans quinze jours|deux jours avant hier|deux jours après demain"),
    ],
)
def test_the_reader_takes_no_phrase_that_is_wrong_or_has_two_readings(code, texts):
    assert [text for text in texts.split("|") if GRAMMARS[code].readings(text)] == []


@pytest.mark.parametrize("code", GRAMMARS)
def test_a_card_has_one_reading_and_it_is_the_cards_offset(code):
    read = {key: GRAMMARS[code].readings(say(Language(code), f"card-{key}")) for key in CARDS}
    assert read == {key: [card.offset] for key, card in CARDS.items()}


@pytest.mark.parametrize("code", GRAMMARS)
def test_both_decks_have_sixty_cards_and_the_riddles_twenty_texts_or_more(code):
    assert len(PLAIN_DECK) == len(RIDDLE_DECK) == 60
    assert len({say(Language(code), f"card-{card.key}") for card in RIDDLE_DECK}) >= 20
