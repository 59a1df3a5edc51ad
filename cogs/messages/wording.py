"""The words for people, days and cards in one table's languages."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.i18n import languages
from bot.i18n.catalogue import say
from game.board import SUNDAY, WEEK, WEEKDAYS, Colour, Position, Zone
from game.cards import Card
from game.match import Pawn
from game.tables.options import Language, Options
from game.tables.table import Seat

# The same shapes as on the pawns, so that nothing depends on colour alone.
SHAPES = {Colour.RED: "❤️", Colour.BLUE: "🔷", Colour.GREEN: "🍀", Colour.YELLOW: "⭐"}
NEUTRAL = 0xE9A23B


def mention(user: int) -> str:
    """How a message names a person. `finishing` shows their name wherever they need not be notified."""
    return f"<@{user}>"


def small(text: str) -> str:
    return "\n".join(line if line.startswith("-# ") else f"-# {line}" for line in text.split("\n"))


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def colour_name(language: Language, colour: Colour) -> str:
    return f"{SHAPES[colour]} {say(language, f'colour-{colour}')}"


def clock_length(language: Language, seconds: int) -> str:
    if not seconds:
        return say(language, "clock-none")
    for unit, size in (("days", 86400), ("hours", 3600), ("minutes", 60)):
        if seconds % size == 0:
            return say(language, f"clock-{unit}", count=seconds // size)
    return say(language, "clock-seconds", count=seconds)


@dataclass(frozen=True, slots=True)
class Wording:
    language: Language
    cards: Language

    @classmethod
    def of(cls, options: Options) -> "Wording":
        return cls(languages.shown(options.language), languages.shown(options.cards))

    def read_in(self, language: Language) -> "Wording":
        """For a private reply, which follows its reader's client."""
        return Wording(language, self.cards)

    def say(self, key: str, /, **arguments: str | int) -> str:
        return say(self.language, key, **arguments)

    def name(self, seat: Seat) -> str:
        """A person's own, and else the name of the seat's cat."""
        return mention(seat.user) if seat.user and not seat.guest else self.say(f"cat-{seat.colour}")

    def who(self, seat: Seat | None, fully: bool = False) -> str:
        """A pawn's shape and its player. `fully` adds a computer's level, or whose guest it is."""
        if seat is None:
            return self.say("someone")
        name = self.name(seat)
        if seat.level:
            level = self.say(f"level-{seat.level}")
            name = self.say("seat-computer-level" if fully else "seat-computer", cat=name, level=level)
        elif seat.user is None:
            name = self.say("seat-stand-in", cat=name)
        elif seat.guest:
            name = self.say("seat-guest-of" if fully else "seat-guest", cat=name, person=mention(seat.user))
        return f"{SHAPES[seat.colour]} {name}"

    def team(self, colour: Colour) -> str:
        return f"{SHAPES[colour]} {self.say(f'colour-{colour}.team')}"

    def people(self, users: Sequence[int], most: int) -> str:
        names = ", ".join(map(mention, users[:most]))
        return self.say("lobby-and-more", people=names, count=len(users) - most) if users[most:] else names

    def day(self, weekday: int, form: str = "") -> str:
        """A day in a sentence, with its name on the board when that is in the other language."""
        words = self.say(f"day-{weekday}.{form}" if form else f"day-{weekday}")
        return words if self.cards is self.language else f"{words} ({self.printed_day(weekday)})"

    def printed_day(self, weekday: int) -> str:
        return say(self.cards, f"day-{weekday}")

    def printed_card(self, key: str) -> str:
        return say(self.cards, f"card-{key}")

    def card(self, key: str) -> str:
        """A card's words, glossed when they are in the other language: "jutro (tomorrow)"."""
        words = self.printed_card(key)
        return words if self.cards is self.language else f"{words} ({self.say(f'card-{key}')})"

    def card_with_distance(self, card: Card) -> str:
        """Enough to play a card that one can't read: "pojutrze (+2)"."""
        words, distance = self.printed_card(card.key), f"{card.offset:+}" if card.offset else "0"
        return words if self.cards is self.language else f"{words} ({distance})"

    @property
    def of_cards(self) -> "Wording":
        """For what is said wholly in the language being learnt."""
        return Wording(self.cards, self.cards)

    @property
    def centre(self) -> str:
        return self.printed_day(SUNDAY).upper()

    def place(self, at: Position) -> str:
        """Where a pawn stands: "on Wednesday", "at its own cat"."""
        if at.zone is Zone.DAY:
            return self.say(f"day-{at.weekday}.on")
        return self.say(f"place-{at.zone}", index=at.index, centre=self.centre)

    def exact_place(self, at: Position) -> str:
        """`place`, telling the ring's four weeks apart."""
        if at.zone is not Zone.DAY:
            return self.place(at)
        return self.say("place-in-week", day=self.place(at), week=at.index // WEEK + 1)

    def lacks(self, pawn: Pawn) -> str:
        """What a puzzle is missing, or else how far its pawn has to go."""
        if pawn.homeward:
            return self.say("puzzle-complete", steps=pawn.steps_left)
        if not pawn.pieces:
            return self.say("puzzle-empty")
        days = ", ".join(self.say(f"day-{day}") for day in WEEKDAYS if day not in pawn.pieces)
        lacks = self.say("puzzle-lacks", days=days)
        return f"{lacks} {self.say('puzzle-spare')}" if pawn.spares else lacks
