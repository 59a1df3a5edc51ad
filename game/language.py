"""A language, by its code."""

import re
from enum import StrEnum

_CODE = re.compile(r"[a-z]{2,3}(-[A-Za-z0-9]{2,8})?")


class Language(StrEnum):
    """An open set: `Language("uk")` is a language too, and always the same object.

    Any well-formed code will do, so that what was stored in a language opens after it is removed.
    Iteration gives only the two that are always there; `bot.i18n.languages` knows which are offered.
    """

    PL = "pl"
    EN = "en"

    @classmethod
    def _missing_(cls, value: object) -> "Language | None":
        if not isinstance(value, str) or not _CODE.fullmatch(value):
            return None
        language = str.__new__(cls, value)
        language._name_, language._value_ = value.upper(), value
        return _OTHERS.setdefault(value, language)


_OTHERS: dict[str, Language] = {}
