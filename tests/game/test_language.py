"""Languages are an open set that behaves as the two fixed ones do."""

import copy
import pickle
import sqlite3
from contextlib import closing

import pytest
from pydantic import TypeAdapter

from game.language import Language
from game.tables.options import Options


@pytest.mark.parametrize("code", ["pl", "uk", "pt-BR", "tlh"])
def test_a_code_is_always_the_same_language(code):
    language = Language(code)
    assert language is Language(code) is Language(language) is copy.deepcopy(language)
    assert pickle.loads(pickle.dumps(language)) is language
    assert language == language.value == f"{language}" == code
    assert list(Language) == [Language.PL, Language.EN]


@pytest.mark.parametrize("code", ["", "PL", "polish", "../en", "pl\n", "auto", 1, None])
def test_what_is_no_code_is_no_language(code):
    with pytest.raises(ValueError, match="not a valid"):
        Language(code)


def test_any_language_is_stored_as_its_code():
    stored = TypeAdapter(Options)
    text = stored.dump_json(Options(language=Language("uk"), cards=Language("tlh")), warnings="error")
    assert b'"language":"uk","cards":"tlh"' in text
    assert stored.validate_json(text.replace(b"tlh", b"qqx")).cards is Language("qqx")
    with closing(sqlite3.connect(":memory:")) as connection:
        assert connection.execute("SELECT ?", (Language("uk"),)).fetchone() == ("uk",)
