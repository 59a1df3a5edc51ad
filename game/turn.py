"""One player's turn as values: the pawn, the open draw, its question, and what came of it."""

from dataclasses import dataclass
from enum import StrEnum

from game.board import CAT, CENTRE, SUNDAY, WEEK, Colour, Position, Zone, days_on, route_home
from game.cards import Card


class Finish(StrEnum):
    REACH = "reach"
    EXACT = "exact"


class Pace(StrEnum):
    BOOK = "book"
    QUICK = "quick"  # two spares buy a missing piece, and a whole puzzle takes its pawn to its cat


class Level(StrEnum):
    """How well a computer plays."""

    EASY = "easy"
    NORMAL = "normal"
    EXPERT = "expert"


class Verdict(StrEnum):
    RIGHT = "right"
    WRONG = "wrong"
    UNANSWERED = "unanswered"


@dataclass(frozen=True, slots=True)
class Teaching:
    """The words around a course's question. They are kept, since the course may change during a game."""

    task: str  # what to do with the cue
    sense: str  # in which the cue is meant, unless that is plain
    solution: str
    meaning: str  # of the solution
    faults: tuple[str, ...]  # why each choice is wrong


@dataclass(frozen=True, slots=True)
class Question:
    """Answers are numbers: a place among `choices`, or a weekday if there are none."""

    subject: str  # what a right answer shows that one knows: a card's key, or a phrase with its meaning
    right: int
    choices: tuple[str, ...] = ()
    # Only a question from a course has these.
    item: str = ""
    cue: str = ""
    teaching: Teaching | None = None

    @property
    def answers(self) -> range:
        return range(len(self.choices) or WEEK)

    def verdict(self, answer: int | None) -> Verdict:
        if answer is None:
            return Verdict.UNANSWERED
        return Verdict.RIGHT if answer == self.right else Verdict.WRONG


def phrase_subject(phrase: str, meaning: str) -> str:
    """It holds its own words, so that reports and statistics outlive the course."""
    return f"{phrase}\t{meaning}"


def phrase_in(subject: str) -> tuple[str, str] | None:
    """The phrase and its meaning. None if the subject is a card's key."""
    phrase, tab, meaning = subject.partition("\t")
    return (phrase, meaning) if tab else None


# What the rules ask in a match with topics, since they need no course. A table puts a real one in its place.
BLANK = Question("", 0, ("",) * 4)


@dataclass(frozen=True, slots=True)
class Pawn:
    colour: Colour
    at: Position = CAT
    pieces: frozenset[int] = frozenset()  # weekdays
    spares: int = 0

    @property
    def homeward(self) -> bool:
        return len(self.pieces) == WEEK

    @property
    def steps_left(self) -> int:
        """Steps to the centre. Meaningful only once the pawn is `homeward`."""
        return len(route_home(self.colour, self.at))

    def towards_centre(self, die: int, finish: Finish) -> Position:
        route = route_home(self.colour, self.at)
        if die <= len(route):
            return route[die - 1]
        return CENTRE if finish is Finish.REACH else self.at

    def after(self, turn: "Turn") -> "Pawn":
        """This pawn once its own turn is played."""
        spares = 0 if turn.bought else self.spares + turn.spare
        return Pawn(self.colour, turn.at, self.pieces | turn.gains, spares)


@dataclass(frozen=True, slots=True)
class Taken:
    """A piece that a turn takes from another pawn."""

    rival: Colour
    piece: int


@dataclass(frozen=True, slots=True)
class _Roll:
    player: Colour
    die: int
    start: Position
    landed: Position  # where the card is read

    @property
    def today(self) -> int:
        """The weekday that a card counts from. Off the ring it is Sunday, as in the centre."""
        return self.landed.weekday if self.landed.zone is Zone.DAY else SUNDAY

    def day_of(self, card: Card) -> int:
        return (self.today + card.offset) % WEEK

    def leads_to(self, card: Card) -> Position:
        return days_on(self.player, self.landed, card.offset)

    def about(self, card: Card) -> Question:
        """Which day does the card mean?"""
        return Question(card.key, self.day_of(card))


@dataclass(frozen=True, slots=True)
class Draw(_Roll):
    """Half a turn: the die is rolled and the cards are on the table, waiting for a decision."""

    cards: tuple[Card, ...]  # one to answer, or several to pick from
    posed: Question | None = None  # asked instead of the card's day

    @property
    def question(self) -> Question:
        return self.posed or self.about(self.cards[0])


@dataclass(frozen=True, slots=True)
class Turn(_Roll):
    """A completed turn."""

    card: Card | None  # None on the way home, unless the mode asks there too
    at: Position
    piece: int | None = None
    answer: int | None = None  # None when nobody answered
    offered: tuple[Card, ...] = ()
    posed: Question | None = None
    spare: bool = False  # whether it earned one
    taken: Taken | None = None

    @property
    def bought(self) -> bool:
        """Whether `piece` was exchanged for two spares."""
        return self.spare and self.piece is not None

    @property
    def gains(self) -> set[int]:
        return {day for day in (self.piece, self.taken.piece if self.taken else None) if day is not None}

    @property
    def runs_to_cat(self) -> bool:
        return self.at == CAT and not self.homeward

    @property
    def reached(self) -> Position:
        """Where the die and the card led, before any run to the cat."""
        return self.leads_to(self.card) if self.card and self.runs_to_cat else self.at

    @property
    def homeward(self) -> bool:
        """Whether the pawn was heading for the centre, where no card moves it."""
        return self.card is None or self.landed == self.start

    @property
    def question(self) -> Question | None:
        """What was asked, if the mode asks at all."""
        return self.posed or (self.about(self.card) if self.card else None)
