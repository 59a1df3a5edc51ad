"""Reading the bot's messages as a player does: from their text and their buttons, in any language.

`shown` is a message, or one of the states that it has been in.
"""

import re
from dataclasses import dataclass, field, replace
from functools import cache

from bot.i18n import languages
from bot.i18n.catalogue import say
from cogs.messages.wording import SHAPES
from game.board import WEEK, WEEKDAYS, Colour
from game.cards import PLAIN_DECK, RIDDLE_DECK

ON_A_BOARD = ("rules", "replay", "team")  # each lobby, table and last message has one of these
ANSWERS = ("answer", "option")
MOVES = ("roll", "pick", *ANSWERS)
_COLOURS = {shape: colour.value for colour, shape in SHAPES.items()}
_SHAPE = f"({'|'.join(_COLOURS)})"
_ROLL = re.compile(r"\*\*(\d)\*\*")
_BOLD = re.compile(r"\*\*([^*]+?)(?: \([^*]*\))?\*\*")  # without a gloss in brackets
_ABOUT_A_PLAYER = re.compile(rf"^(?=(?:-# |¡|✅ |❌ )?{_SHAPE} )", re.MULTILINE)
_TIMED_OUT = re.compile("^(-# )?⏰", re.MULTILINE)
_ROUND = re.compile(r"^(?:-# )?\*\*[^*\d]+(\d+)[^*\d]*\*\*", re.MULTILINE)
_TEAMS_DAY = re.compile(rf"^{_SHAPE} .*?\*\*(.+?)\*\*", re.MULTILINE)
_TEAMS_MARK = re.compile(rf"^-# ([🧩✅❌⏰]) ¡?{_SHAPE}", re.MULTILINE)


@dataclass(frozen=True, slots=True)
class Edition:
    game: str
    version: str
    final: bool


@dataclass(frozen=True, slots=True)
class Telling:
    """A roll as a message tells it. An open one still waits for an answer or a pick.

    A turn that had a decision is told without its die.
    """

    player: str
    die: int | None
    cards: tuple[int, ...]
    piece: int | None = None
    taken: tuple[str, int] | None = None  # from whom, and which piece
    open: bool = False
    timed_out: bool = field(default=False, compare=False)  # a record does not say
    right: bool = field(default=False, compare=False)  # only the record of a topic says


@dataclass(frozen=True, slots=True)
class Round:
    """A party's open round, with its question and each team's day, or its reveal, with each team's mark."""

    number: int
    card: int | None
    todays: dict[str, int]
    question: tuple[str, ...]
    marks: dict[str, str]


def edition(shown):
    """Which version of which game it shows. A party's reveal has no button that says, so its round does."""
    for button in shown.buttons_for("rules", "replay"):
        _, action, game, version = button.split(":")
        return Edition(game, version, action == "replay")
    for button in shown.buttons_for("team"):
        version = f"{'paused ' * is_paused(shown)}reveal {_ROUND.search(shown.content)[1]}"
        return Edition(button.split(":")[2], version, False)
    return None


def move_buttons(buttons):
    return tuple(button for button in buttons if button.split(":")[1] in MOVES)


def actor(message):
    """The person who had to act when the message was posted."""
    return message.posted.last_mention


def is_paused(shown):
    return bool(shown.buttons_for("resume"))


def begins_a_turn(shown):
    """Whether a person's turn begins with it, and not a stand-in's, or a pause."""
    rolled_ahead = shown.buttons_for("pick") and tellings(shown)[-1].die is None
    return bool((shown.buttons_for("roll") or rolled_ahead) and shown.last_mention and not is_paused(shown))


def names(shown, person):
    """Whether it speaks of that person, by a mention or by their name."""
    return bool(re.search(_person(person), shown.content))


def has_a_guest(lobby):
    guests = (say(each, "seat-guest-of", cat="", person="*").split("*") for each in languages.for_messages())
    return any(before in lobby.content and after in lobby.content for before, after in guests)


def has_a_computer(lobby):
    computers = (say(each, "seat-computer", cat="").removesuffix(")") for each in languages.for_messages())
    return any(computer in lobby.content for computer in computers)


def team_in_lobby(lobby, person):
    return _COLOURS[re.findall(rf"^-# {_SHAPE}.*{_person(person)}", lobby.content, re.MULTILINE)[-1]]


def confirmed_team(reply):
    """The team for which a private reply confirms a place or an answer. None for a refusal."""
    found = reply and re.search(_SHAPE, reply.content)
    return found and _COLOURS[found[1]]


def tellings(shown):
    """The turns that it tells, oldest first, and then any open decision."""
    before, *parts = _ABOUT_A_PLAYER.split(shown.content)
    told = []
    for shape, text in zip(parts[::2], parts[1::2], strict=True):
        if telling := _telling(_COLOURS[shape], text):
            told.append(replace(telling, timed_out=bool(_TIMED_OUT.search(before))))
        before = text
    if shown.buttons_for("pick") and not (told and told[-1].open):
        labels = (label for each, label in zip(shown.buttons, shown.labels, strict=False) if ":pick:" in each)
        cards = tuple(_cards()[label.partition(" (")[0].lower()].offset for label in labels)
        told.append(Telling(_COLOURS[re.findall(_SHAPE, shown.content)[-1]], None, cards, open=True))
    return told


def _telling(player, text):
    """None if the text is a call to act, or other news of that player."""
    first, _, rest = text.partition("\n")
    if first[0] in "✅❌":
        return Telling(
            player, None, _card_in(rest.partition("\n")[0]), _piece(first, rest), right=first[0] == "✅"
        )
    cards, rolled = _bold_cards(first), _ROLL.search(first)
    if rolled and not re.search(r"\d|\*\*", first[rolled.end() :]):  # no card, no steps left, no centre
        return Telling(player, int(rolled[1]), _bold_cards(rest), open=True)
    if rolled or cards:
        return Telling(player, rolled and int(rolled[1]), cards, _piece(first, rest), _taken(first))
    return None


def _piece(move, rest):
    """Rivals tells it with the move, before any taking."""
    placed = re.search("^(-# )?🧩.*", rest, re.MULTILINE)
    bold = [
        words
        for words in _BOLD.findall(placed[0] if placed else move.partition("💥")[0])
        if not words.isupper()
    ]
    return next((_weekdays()[words.lower()] for words in bold if words.lower() in _weekdays()), None)


def _taken(line):
    if not (taking := line.partition("💥")[2]):
        return None
    return _COLOURS[re.search(_SHAPE, taking)[1]], _weekdays_in(_BOLD.search(taking)[1])[0]


def round_of(shown):
    if not (title := _ROUND.search(shown.content)):
        return None
    marks = {_COLOURS[shape]: mark for mark, shape in _TEAMS_MARK.findall(shown.content)}
    card = _bold_cards(shown.content)[-1] if shown.buttons_for("answer") else None  # a topic's is not shown
    return Round(int(title[1]), card, _teams_days(shown), tuple(_BOLD.findall(shown.content)), marks)


def right_answer(shown, team=None):
    """The weekday that its open question asks for, in a party of that team."""
    asked = _BOLD.findall(_ROLL.split(shown.content)[-1])
    today = (
        _teams_days(shown)[Colour(team).value]
        if team
        else next(day for each in asked for day in _weekdays_in(each))
    )
    return (today + _bold_cards(shown.content)[-1]) % WEEK


def _teams_days(shown):
    return {_COLOURS[shape]: _weekdays_in(day)[0] for shape, day in _TEAMS_DAY.findall(shown.content)}


def _person(person):
    return rf"(?:<@{person}>|user{person}\b)"


def _bold_cards(text):
    return tuple(_cards()[words.lower()].offset for words in _BOLD.findall(text) if words.lower() in _cards())


def _card_in(text):
    """In the sentence that works out a card, which also speaks of today."""
    cards = [_cards()[words] for words in _any_of(_cards).findall(text.lower())]
    likeliest = [card for card in cards if card.offset or card in RIDDLE_DECK] or cards
    return tuple(card.offset for card in likeliest[:1])


def _weekdays_in(text):
    return [_weekdays()[name] for name in _any_of(_weekdays).findall(text.lower())]


@cache
def _any_of(vocabulary):
    longest_first = sorted(vocabulary(), key=len, reverse=True)
    return re.compile(rf"\b(?:{'|'.join(map(re.escape, longest_first))})\b")


@cache
def _cards():
    cards = (*PLAIN_DECK, *RIDDLE_DECK)
    return {
        say(each, f"card-{card.key}").lower(): card for each in languages.for_messages() for card in cards
    }


@cache
def _weekdays():
    keys = {f"day-{day}{form}": day for day in WEEKDAYS for form in ("", ".piece")}
    return {say(each, key).lower(): day for each in languages.for_messages() for key, day in keys.items()}
