"""Comparing what someone typed with how it is written."""

import re
import unicodedata

_APOSTROPHES = re.compile("[’‘ʼ`´′]")
_SPACED_APOSTROPHE = re.compile(r" ?' ?")
_ENDS = " .!?…;:¿¡\"'„“”«»"
_NO_DECOMPOSITION = str.maketrans({"ł": "l", "ø": "o", "đ": "d", "œ": "oe", "æ": "ae", "ı": "i"})


def normal(text: str) -> str:
    """Without what never matters: case, spacing, commas, outer punctuation and the form of the Unicode."""
    text = unicodedata.normalize("NFKC", _APOSTROPHES.sub("'", text)).casefold().replace(",", " ")
    visible = "".join(letter for letter in text if unicodedata.category(letter) != "Cf")
    return _SPACED_APOSTROPHE.sub("'", " ".join(visible.split())).strip(_ENDS)


def bare(text: str) -> str:
    """Without accents."""
    letters = unicodedata.normalize("NFD", text.translate(_NO_DECOMPOSITION))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def within_one_slip(typed: str, written: str) -> bool:
    """At most one letter is missing, added or changed, or two neighbours are swapped."""
    same = next((at for at, (a, b) in enumerate(zip(typed, written, strict=False)) if a != b), None)
    if same is None:
        return abs(len(typed) - len(written)) <= 1
    typed, written = typed[same:], written[same:]
    swapped = typed[:2] == written[:2][::-1] and typed[2:] == written[2:]
    return swapped or typed[1:] in (written, written[1:]) or typed == written[1:]
