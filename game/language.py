"""A language, by its code."""

from enum import StrEnum


class Language(StrEnum):
    PL = "pl"
    EN = "en"
