"""An open draw's words and buttons, for each kind of decision."""

from abc import ABC, abstractmethod
from random import Random

from discord import ButtonStyle

from cogs.messages import choices
from cogs.messages.buttons import Button, ButtonAction
from cogs.messages.learn import words as word_list
from cogs.messages.play import questions
from cogs.messages.wording import SHAPES, Wording
from data.stored import Game
from game.board import WEEK, WEEKDAYS, Zone
from game.match import Draw, Match
from game.modes import rules_of
from game.modes.classic import Decision

IN_A_ROW = 3  # more would wrap on a phone, and take a line more

Rows = list[tuple[Button, ...]]


class Form(ABC):
    prompt: str  # the key of the call to act

    def __init__(self, wording: Wording, match: Match, draw: Draw) -> None:
        self.wording = wording
        self.match = match
        self.draw = draw

    def aids(self) -> list[Button]:
        """The buttons that help, and decide nothing."""
        return [word_list.button(self.wording, word_list.part_with(self.wording.cards, self.draw.cards[0]))]

    def today(self) -> str:
        return self.wording.printed_day(self.draw.today)

    @abstractmethod
    def lines(self) -> list[str]: ...

    @abstractmethod
    def rows(self, game: Game) -> Rows: ...

    def _button(self, action: ButtonAction, game: Game, choice: int, label: str) -> Button:
        return Button(action, (game.id, self.match.move, choice), label, ButtonStyle.primary)


class _Question(Form):
    """Nothing here reads the card's offset, and the card is not glossed: either would answer it."""

    prompt = "prompt-answer"

    def lines(self) -> list[str]:
        card = self.wording.printed_card(self.draw.cards[0].key)
        return [self.wording.of_cards.say("draw-question", today=self.today(), card=card)]

    def rows(self, game: Game) -> Rows:
        # A new order for each question, so that counting buttons is no help; the same if shown again.
        order = Random(f"{game.channel_id}:{game.id}:{self.match.move}").sample(WEEKDAYS, WEEK)
        days = [self._button(ButtonAction.ANSWER, game, day, self.wording.printed_day(day)) for day in order]
        return [tuple(days[first : first + IN_A_ROW]) for first in range(0, WEEK, IN_A_ROW)]


class _Topic(Form):
    prompt = "prompt-option"

    def aids(self) -> list[Button]:
        part = word_list.part_with_item(self.wording.cards, self.draw.question.item)
        return [word_list.button(self.wording, part)]

    def lines(self) -> list[str]:
        return questions.asking(self.draw.question, f"{SHAPES[self.draw.player]} 🎲 {self.draw.die}")

    def rows(self, game: Game) -> Rows:
        offered = self.draw.question.choices
        if choices.listed(offered):  # under the board, there is no room to have them twice
            return [
                tuple(self._button(ButtonAction.OPTION, game, n, str(n + 1)) for n in range(len(offered)))
            ]
        return choices.rows([self._button(ButtonAction.OPTION, game, *each) for each in enumerate(offered)])


class _Choice(Form):
    prompt = "prompt-pick"

    def aids(self) -> list[Button]:
        return []

    def lines(self) -> list[str]:
        wording, draw, pieces = self.wording, self.draw, self.match.pawn(self.draw.player).pieces
        return [
            wording.say(
                "draw-offer-held" if draw.day_of(card) in pieces else "draw-offer-new",
                number=number,
                card=wording.card(card.key),
                day=wording.day(draw.day_of(card)),
            )
            for number, card in enumerate(draw.cards, 1)
        ]

    def rows(self, game: Game) -> Rows:
        wording, draw = self.wording, self.draw
        labels = (
            f"{number}. {wording.printed_card(card.key)} → {wording.printed_day(draw.day_of(card))}"
            for number, card in enumerate(draw.cards, 1)
        )
        return [tuple(self._button(ButtonAction.PICK, game, *each) for each in enumerate(labels))]


class _Rivalry(Form):
    """Working out where each card leads is the game, so nothing here says it."""

    prompt = "prompt-play"

    def today(self) -> str:
        return questions.today(self.wording, self.draw.today)

    def lines(self) -> list[str]:
        rivals = map(self.match.pawn, self.match.clockwise_from(self.draw.player)[1:])
        exposed = [
            f"{SHAPES[rival.colour]} {self.wording.printed_day(rival.at.weekday)}"
            for rival in rivals
            if rival.at.zone is Zone.DAY
        ]
        return [self.wording.say("draw-rivals", days=" ".join(exposed))] if exposed else []

    def rows(self, game: Game) -> Rows:
        cards = self.draw.cards
        labels = {cards.index(card): self.wording.printed_card(card.key) for card in cards}
        return [tuple(self._button(ButtonAction.PICK, game, *each) for each in labels.items())]


_FORMS: dict[Decision | None, type[Form]] = {
    Decision.ANSWER: _Question,
    Decision.PICK: _Choice,
    Decision.PLAY: _Rivalry,
}


def form(wording: Wording, match: Match, draw: Draw) -> Form:
    return (_Topic if match.topics else _FORMS[rules_of(match.mode).decision])(wording, match, draw)
