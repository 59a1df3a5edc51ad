"""An open draw's words and buttons, for each kind of decision."""

from abc import ABC, abstractmethod
from functools import reduce
from random import Random

from discord import ButtonStyle

from cogs.messages import choices
from cogs.messages.buttons import Button, ButtonAction
from cogs.messages.play import questions
from cogs.messages.wording import Wording
from data.stored import Game
from game.board import WEEK, WEEKDAYS
from game.match import Draw, Match
from game.modes import rules_of
from game.modes.classic import Decision

IN_A_ROW = 3  # more would wrap on a phone, and take a line more

Rows = list[tuple[Button, ...]]


class Form(ABC):
    prompt: str  # the key of the call to act
    fills_its_rows = False  # or else Rules fits into the last one

    def __init__(self, wording: Wording, match: Match, draw: Draw) -> None:
        self.wording = wording
        self.match = match
        self.draw = draw

    def lines(self, who: str) -> list[str]:
        """What everyone is told before the call to act."""
        return []

    def call(self, who: str) -> str:
        return self.wording.say(
            self.prompt, who=who, die=self.draw.die, today=self.wording.day(self.draw.today)
        )

    def hints(self) -> list[str]:
        """What its player is told after it."""
        return []

    @abstractmethod
    def rows(self, game: Game) -> Rows: ...

    def roll(self, who: str) -> str:
        """It names no day, which could be taken for a question's own, or happen to answer it."""
        return self.wording.say("turn-die", who=who, die=self.draw.die)

    def stop(self, who: str) -> str:
        place = self.wording.place(self.draw.landed)
        return self.wording.say("turn-roll", who=who, die=self.draw.die, place=place)

    def _button(self, action: ButtonAction, game: Game, choice: int, label: str) -> Button:
        return Button(action, (game.id, self.match.move, choice), label, ButtonStyle.primary)


class _Question(Form):
    """Nothing here reads the card's offset, and the card is not glossed: either would answer it."""

    prompt = "prompt-answer"

    def lines(self, who: str) -> list[str]:
        own = self.wording.of_cards
        today, card = own.day(self.draw.today), own.card(self.draw.cards[0].key)
        return [self.roll(who), own.say("draw-question", today=today, card=card)]

    def rows(self, game: Game) -> Rows:
        order = list(WEEKDAYS)
        if self.wording.cards is not self.wording.language:
            # A learner must know the days' names, and not count buttons. A board shown again keeps its order.
            Random(f"{game.channel_id}:{game.id}:{self.match.move}").shuffle(order)
        days = [self._button(ButtonAction.ANSWER, game, day, self.wording.printed_day(day)) for day in order]
        return [tuple(days[first : first + IN_A_ROW]) for first in range(0, WEEK, IN_A_ROW)]


class _Topic(Form):
    prompt = "prompt-option"
    fills_its_rows = True

    def lines(self, who: str) -> list[str]:
        return questions.asking(self.draw.question, self.roll(who))

    def rows(self, game: Game) -> Rows:
        offered = self.draw.question.choices
        if choices.listed(offered):  # under the board, there is no room to have them twice
            return [
                tuple(self._button(ButtonAction.OPTION, game, n, str(n + 1)) for n in range(len(offered)))
            ]
        return choices.rows([self._button(ButtonAction.OPTION, game, *each) for each in enumerate(offered)])


class _Choice(Form):
    prompt = "prompt-pick"

    def lines(self, who: str) -> list[str]:
        wording, draw, pieces = self.wording, self.draw, self.match.pawn(self.draw.player).pieces
        offers = (
            wording.say(
                "draw-offer-held" if draw.day_of(card) in pieces else "draw-offer-new",
                card=wording.card(card.key),
                day=wording.say(f"day-{draw.day_of(card)}.onto"),
            )
            for card in draw.cards
        )
        return [self.stop(who), *offers]

    def rows(self, game: Game) -> Rows:
        labels = (self.wording.printed_card(card.key) for card in self.draw.cards)
        return [tuple(self._button(ButtonAction.PICK, game, *each) for each in enumerate(labels))]


class _Rivalry(Form):
    """Working out where each card leads is the game, so nothing here says which card goes where."""

    prompt = "prompt-play"

    def hints(self) -> list[str]:
        mode, draw, say = rules_of(self.match.mode), self.draw, self.wording.say
        possible = (mode.turn(self.match, draw, place) for place in range(len(draw.cards)))
        hints = [say("draw-same-cards")] if len(set(draw.cards)) == 1 else []
        if days := sorted({turn.reached.weekday for turn in possible if turn.taken}):
            hints.append(say("draw-chance", weekday=self._any_of(days), place=self._any_of(days, "on")))
        return hints

    def _any_of(self, days: list[int], form: str = "") -> str:
        names = (self.wording.day(day, form) for day in days)
        return reduce(lambda one, other: self.wording.say("draw-either", first=one, second=other), names)

    def rows(self, game: Game) -> Rows:
        cards = self.draw.cards
        labels = {cards.index(card): self.wording.card_with_distance(card) for card in cards}
        return [tuple(self._button(ButtonAction.PICK, game, *each) for each in labels.items())]


_FORMS: dict[Decision | None, type[Form]] = {
    Decision.ANSWER: _Question,
    Decision.PICK: _Choice,
    Decision.PLAY: _Rivalry,
}


def form(wording: Wording, match: Match, draw: Draw) -> Form:
    return (_Topic if match.topics else _FORMS[rules_of(match.mode).decision])(wording, match, draw)
