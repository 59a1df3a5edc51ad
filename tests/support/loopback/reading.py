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

ON_A_BOARD = ("rules", "replay", "team", "pick")  # each lobby, table and last message has one of these
ANSWERS = ("answer", "option")
MOVES = ("roll", "pick", *ANSWERS)
_COLOURS = {shape: colour.value for colour, shape in SHAPES.items()}
_SHAPE = f"({'|'.join(_COLOURS)})"
_ROLL = re.compile(rf"^(?:-# )?¡?{_SHAPE} [^\n]*?🎲 \*\*(\d)\*\*", re.MULTILINE)
_BOLD = re.compile(r"\*\*([^*]+?)(?: \([^*]*\))?\*\*")  # without a gloss in brackets
_PIECE = re.compile(r"(?:^|→ )🧩(.*)|→([^→\n]*)🧩", re.MULTILINE)
_PLAYED = re.compile(rf"-# {_SHAPE} ([^(→]+?)(?: \([^)]*\))? → ")
_LOST = re.compile(rf"\*\* \({_SHAPE}\)")
_TIMED_OUT = re.compile("^(-# )?⏰", re.MULTILINE)
_TAKING = re.compile(r"^💥.*", re.MULTILINE)
_ROUND = re.compile(r"^(?:-# )?\*\*[^*\d]*(\d+)[^*\d]*\*\*", re.MULTILINE)
_TEAMS_DIE = re.compile(rf"{_SHAPE} 🎲 (\d)")
_TEAMS_MARKS = re.compile(rf"{_SHAPE} .*?(?:🤖|👥 \d+/\d+) ([✅❌⏰])(?:🪙🪙 → )?(🧩?)")
_TOPICS_DIE = re.compile(rf"^-# {_SHAPE} 🎲 (\d)", re.MULTILINE)
_TOPICS_ASIDE = re.compile(
    rf"^-# ({_SHAPE} .*?🎲) (\d) ([✅❌][^·\n]*) · .*", re.MULTILINE
)  # a computer's turn
UNNAMED = -1  # a piece whose day is not told


@dataclass(frozen=True, slots=True)
class Edition:
    game: str
    version: str
    final: bool


@dataclass(frozen=True, slots=True)
class Telling:
    """A roll as a message tells it. An open one still waits for an answer or a pick.

    The compact layout of rivals tells a finished turn without its die, and often only by what it took.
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
    """A party's open round, with its card and each team's die, or its reveal, with each team's marks."""

    number: int
    card: int | None
    dice: dict[str, int]
    marks: dict[str, str]


def edition(shown):
    """Which version of which game it shows. A party's reveal has no button that says, so its round does."""
    for button in shown.buttons_for("rules", "replay"):
        _, action, game, version = button.split(":")
        return Edition(game, version, action == "replay")
    for button in shown.buttons_for("pick"):  # long cards leave no room for Rules
        return Edition(button.split(":")[2], str(shown.mark % 2**14), False)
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
    rolled_ahead = shown.buttons_for("pick") and not _bold_cards(_ROLL.split(shown.content)[-1])
    return bool((shown.buttons_for("roll") or rolled_ahead) and shown.last_mention and not is_paused(shown))


def names(shown, person):
    """Whether it speaks of that person, by a mention or by their name."""
    return bool(re.search(_person(person), shown.content))


def has_a_guest(lobby):
    guests = (say(each, f"colour-{colour}.guest") for each in languages.for_messages() for colour in Colour)
    return any(guest in lobby.content for guest in guests)


def team_in_lobby(lobby, person):
    return _COLOURS[re.findall(rf"^-# {_SHAPE}.*{_person(person)}", lobby.content, re.MULTILINE)[-1]]


def confirmed_team(reply):
    """The team for which a private reply confirms a place or an answer. None for a refusal."""
    found = reply and re.search(_SHAPE, reply.content)
    return found and _COLOURS[found[1]]


def tellings(shown):
    """The rolls that it tells, oldest first."""
    before, *parts = _ROLL.split(_TOPICS_ASIDE.sub(r"\1 **\3** \4", shown.content))
    rolls = list(zip(parts[::3], parts[1::3], parts[2::3], strict=True))
    told = []
    for number, (shape, die, rest) in enumerate(rolls, 1):
        player, cards = _COLOURS[shape], _played_card(rest)
        if number == len(rolls) and _awaits_a_decision(shown, cards, rest):
            told.append(Telling(player, int(die), _bold_cards(rest) or _cards_on_buttons(shown), open=True))
        else:
            aside = {"timed_out": bool(_TIMED_OUT.search(before)), "right": "✅" in rest}
            told.append(Telling(player, int(die), cards, _piece(rest), _taken(rest, shape), **aside))
        before = rest
    if shown.buttons_for("option"):
        told += [
            Telling(_COLOURS[shape], int(die), (), open=True) for shape, die in _TOPICS_DIE.findall(before)
        ]
    if all(telling.open for telling in told):
        told[:0] = _cards_played(_ROLL.split(shown.content)[0])
    return told


def _cards_played(text):
    """The turns of rivals in the compact layout. The reminder of one's own last begins with a die."""
    told = []
    for line in text.splitlines():
        if (played := _PLAYED.match(line)) and (card := _cards().get(played[2].lower())):
            told.append(Telling(_COLOURS[played[1]], None, (card.offset,), _piece(line)))
        elif _TAKING.match(line) and not _LOST.search(line):
            taker = re.search(_SHAPE, line)[1]
            turn = (
                told.pop()
                if told and told[-1].player == _COLOURS[taker]
                else Telling(_COLOURS[taker], None, ())
            )
            told.append(replace(turn, taken=_taken(line, taker)))
    return [replace(telling, timed_out=bool(_TIMED_OUT.search(text))) for telling in told]


def _piece(text):
    if found := _PIECE.search(text):
        return _weekdays_in(found[1] or found[2])[0]
    return UNNAMED if text.startswith(" ✅ 🧩") else None


def _awaits_a_decision(shown, cards, text):
    if shown.buttons_for("pick", "answer"):
        return True
    # In rivals a computer's die is shown ahead too. A roll on the way home would count the steps left.
    return not (cards or shown.buttons_for("replay") or re.search(r"\A.*\d|[✅❌]", text))


def _cards_on_buttons(shown):
    picks = (label for button, label in zip(shown.buttons, shown.labels, strict=False) if ":pick:" in button)
    return tuple(_cards()[label.lower()].offset for label in picks)


def _taken(text, own_shape):
    if not (line := _TAKING.search(text)):
        return None
    [rival] = set(re.findall(_SHAPE, line[0])) - {own_shape}
    return _COLOURS[rival], _weekdays_in(_BOLD.search(line[0])[1])[0]


def round_of(shown):
    if not (title := _ROUND.search(shown.content)):
        return None
    dice = {_COLOURS[shape]: int(die) for shape, die in _TEAMS_DIE.findall(shown.content)}
    marks = {_COLOURS[shape]: mark + piece for shape, mark, piece in _TEAMS_MARKS.findall(shown.content)}
    card = _bold_cards(shown.content)[-1] if shown.buttons_for("answer") else None  # a topic's is not shown
    return Round(int(title[1]), card, dice, marks)


def right_answer(shown, team=None):
    """The weekday that its open question asks for, in a party of that team."""
    if team:
        asked = re.search(f"^{SHAPES[Colour(team)]} 🎲.*", shown.content, re.MULTILINE)[0]
    else:
        asked = _ROLL.split(shown.content)[-1]
    today = next(days[0] for words in _BOLD.findall(asked) if (days := _weekdays_in(words)))
    return (today + _bold_cards(shown.content)[-1]) % WEEK


def _person(person):
    return rf"(?:<@{person}>|user{person}\b)"


def _bold_cards(text):
    return tuple(_cards()[words.lower()].offset for words in _BOLD.findall(text) if words.lower() in _cards())


def _played_card(text):
    if not re.search("^.*[✅❌]", text) or _bold_cards(text):
        return _bold_cards(text)[:1]
    # After a computer's answer the card is not in bold, nor in a correction, which also speaks of today.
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
    return {say(each, f"day-{day}").lower(): day for each in languages.for_messages() for day in WEEKDAYS}
