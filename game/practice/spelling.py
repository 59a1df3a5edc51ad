"""Comparing what someone typed with how it is written."""

import re
import unicodedata

# Unicode counts these as letters or accents, but they can't be seen.
_UNSEEN = re.compile("[\u034f\u115f\u1160\u180b-\u180f\u3164\ufe00-\ufe0f\uffa0]")
_APOSTROPHES = re.compile("[ʼʻʹʽ´]")  # the ones that Unicode doesn't count as punctuation
# A dictionary's stress marks on Cyrillic vowels, and the dot that a Turkish capital İ leaves behind.
_IDLE_MARKS = re.compile("(?<=[аеєиіоуюя\u0308])[\u0300\u0301]|(?<=i)\u0307")
_NO_LETTER = re.compile(r"[^\w ]|_")
_LATIN_TWINS, _CYRILLIC_TWINS = "aceiopxyABCEHIKMOPTXY", "асеіорхуАВСЕНІКМОРТХУ"
_TO_LATIN = str.maketrans(_CYRILLIC_TWINS, _LATIN_TWINS)
_TO_CYRILLIC = str.maketrans(_LATIN_TWINS, _CYRILLIC_TWINS)
_ONLY_LATIN = re.compile(f"(?![{_LATIN_TWINS}])[A-Za-z]")
_ONLY_CYRILLIC = re.compile(f"(?![{_CYRILLIC_TWINS}])[\u0400-\u04ff]")
_NO_DECOMPOSITION = str.maketrans({"ł": "l", "ø": "o", "đ": "d", "œ": "oe", "æ": "ae", "ı": "i"})


def normal(text: str) -> str:
    """Its words alone, without case, punctuation, or whatever a keyboard or a paste adds or swaps unseen."""
    text = unicodedata.normalize("NFKD", _APOSTROPHES.sub(" ", _UNSEEN.sub("", text)))
    text = _in_one_alphabet(_NO_LETTER.sub(_in_a_word, text)).casefold()
    return " ".join(unicodedata.normalize("NFC", _IDLE_MARKS.sub("", text)).split())


def _in_a_word(found: re.Match[str]) -> str:
    """An accent stays, a formatting character goes, and anything else parts words."""
    category = unicodedata.category(found[0])
    return found[0] if category.startswith("M") else "" if category == "Cf" else " "


def _in_one_alphabet(text: str) -> str:
    """Letters that look the same in Latin and Cyrillic go by the letters around them."""
    if text.isascii():
        return text
    cyrillic, latin = len(_ONLY_CYRILLIC.findall(text)), len(_ONLY_LATIN.findall(text))
    return text if cyrillic == latin else text.translate(_TO_CYRILLIC if cyrillic > latin else _TO_LATIN)


def bare(text: str) -> str:
    """Without accents."""
    if text.isascii():
        return text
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
