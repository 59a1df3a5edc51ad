"""Word lists, and a teacher who pastes them."""

from game.language import Language
from game.word_list import Pair, WordList

FRUIT = "jabłko = apple\ngruszka = pear\nśliwka = plum\nwiśnia / czereśnia = cherry\nmalina = raspberry"
_SYLLABLES = ("ba", "ko", "mi", "ru", "ze", "pol", "tan", "wig", "sud", "lec")
# Made-up words of an ordinary length.
HUNDRED = "\n".join(f"{a}{b}wość = the {b}{a}ness" for a in _SYLLABLES for b in _SYLLABLES)


def listed(text, list_id=7, cards=Language.PL):
    pairs = tuple(Pair(*line.split(" = ")) for line in text.splitlines())
    return WordList(list_id, "Fruit", cards, pairs)


async def paste(room, member, text, name="Fruit", **options):
    """Open the list's form and send it. Returns the private answer."""
    form = await member.slash(room.channel, "dni wordlist", name=name, **options)
    return (await room.outcome(member.submit_modal(form, {"pairs": text}))).prompt


def text_in(form):
    """What a form holds when it opens."""
    [label] = form.modal["components"]
    return label["component"].get("value") or ""
