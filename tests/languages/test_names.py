"""Which client gets which language, and what the languages are called."""

import discord
import pytest

from bot.i18n import languages
from bot.i18n.commands import is_option_name
from game.language import Language


def test_each_client_gets_its_language_or_english():
    spoken = {locale.value: languages.of_client(locale) for locale in discord.Locale}
    expected = {"pl": "pl", "uk": "uk", "de": "de", "fr": "fr", "es-ES": "es", "es-419": "es"}
    expected |= {"en-US": "en", "en-GB": "en"}
    assert spoken.items() >= expected.items()
    assert {spoken[locale.value] for locale in discord.Locale if locale not in languages.served()} == {"en"}


@pytest.mark.parametrize(
    ("language", "reader", "names"),
    [
        ("de", "pl", "niemiecki (Deutsch)"),
        ("pl", "uk", "польська (polski)"),
        ("uk", "fr", "ukrainien (українська)"),
        ("es", "es", "español"),
        ("de", "qaa", "German (Deutsch)"),
    ],
)
def test_a_language_is_named_in_any_other(language, reader, names):
    assert languages.both_names(Language(language), Language(reader)) == names


def test_discords_rule_for_an_options_name():
    assert all(map(is_option_name, ["sekundy_na_ruch", "імʼя", "größe", "भाषा", "言語", "x" * 32]))
    assert not any(map(is_option_name, ["", "Sprache", "temps limite", "l’hôte", "x" * 33]))
