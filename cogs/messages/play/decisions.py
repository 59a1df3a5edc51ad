"""An open draw's words and buttons, for each kind of decision."""

from abc import ABC, abstractmethod
from random import Random

from discord import ButtonStyle

from cogs.interactions.buttons import Button, ButtonAction
from cogs.messages import choices
from cogs.messages.learn import words as word_list
from cogs.messages.play import questions
from cogs.messages.wording import SHAPES, Wording
from data.stored import Game
from game.board import WEEK, WEEKDAYS, Zone
from game.match import Draw, Match
from game.modes.classic import Decision

IN_A_ROW = 3  # more would wrap on a phone, and take a line more

Rows = list[tuple[Button, ...]]


class _Form(ABC):
    prompt: str  # the key of the call to act

    def words(self, wording: Wording, draw: Draw) -> list[Button]:
        return [word_list.button(wording, word_list.part_with(wording.cards, draw.cards[0]))]

    def today(self, wording: Wording, draw: Draw) -> str:
        return wording.printed_day(draw.today)

    @abstractmethod
    def lines(self, wording: Wording, draw: Draw, match: Match) -> list[str]: ...

    @abstractmethod
    def rows(self, wording: Wording, game: Game, match: Match) -> Rows: ...


class _Question(_Form):
    """Nothing here reads the card's offset, and the card is not glossed: either would answer it."""

    prompt = "prompt-answer"

    def lines(self, wording: Wording, draw: Draw, match: Match) -> list[str]:
        today, card = wording.printed_day(draw.today), wording.printed_card(draw.cards[0].key)
        return [wording.of_cards.say("draw-question", today=today, card=card)]

    def rows(self, wording: Wording, game: Game, match: Match) -> Rows:
        # A new order for each question, so that counting buttons is no help; the same if shown again.
        order = Random(f"{game.channel_id}:{game.id}:{match.move}").sample(WEEKDAYS, WEEK)
        days = tuple(
            _button(ButtonAction.ANSWER, game, match, day, wording.printed_day(day)) for day in order
        )
        return [days[first : first + IN_A_ROW] for first in range(0, WEEK, IN_A_ROW)]


class _Topic(_Form):
    prompt = "prompt-option"

    def words(self, wording: Wording, draw: Draw) -> list[Button]:
        return [word_list.button(wording, word_list.part_with_item(wording.cards, draw.question.item))]

    def lines(self, wording: Wording, draw: Draw, match: Match) -> list[str]:
        return questions.asking(draw.question, f"{SHAPES[draw.player]} 🎲 {draw.die}")

    def rows(self, wording: Wording, game: Game, match: Match) -> Rows:
        offered = match.open_draws[0].question.choices
        if choices.listed(offered):  # under the board, there is no room to have them twice
            return [
                tuple(_button(ButtonAction.OPTION, game, match, n, str(n + 1)) for n in range(len(offered)))
            ]
        return choices.rows([_button(ButtonAction.OPTION, game, match, *each) for each in enumerate(offered)])


class _Choice(_Form):
    prompt = "prompt-pick"

    def words(self, wording: Wording, draw: Draw) -> list[Button]:
        return []

    def lines(self, wording: Wording, draw: Draw, match: Match) -> list[str]:
        pieces = match.pawn(draw.player).pieces
        return [
            wording.say(
                "draw-offer-held" if draw.day_of(card) in pieces else "draw-offer-new",
                number=number,
                card=wording.card(card.key),
                day=wording.day(draw.day_of(card)),
            )
            for number, card in enumerate(draw.cards, 1)
        ]

    def rows(self, wording: Wording, game: Game, match: Match) -> Rows:
        [draw] = match.open_draws
        labels = [
            f"{wording.printed_card(c.key)} → {wording.printed_day(draw.day_of(c))}" for c in draw.cards
        ]
        return [
            tuple(_button(ButtonAction.PICK, game, match, n, f"{n + 1}. {s}") for n, s in enumerate(labels))
        ]


class _Rivalry(_Form):
    """Working out where each card leads is the game, so nothing here says it."""

    prompt = "prompt-play"

    def today(self, wording: Wording, draw: Draw) -> str:
        return wording.of_cards.say("round-today", today=wording.printed_day(draw.today))

    def lines(self, wording: Wording, draw: Draw, match: Match) -> list[str]:
        rivals = map(match.pawn, match.clockwise_from(draw.player)[1:])
        exposed = [
            f"{SHAPES[rival.colour]} {wording.printed_day(rival.at.weekday)}"
            for rival in rivals
            if rival.at.zone is Zone.DAY
        ]
        return [wording.say("draw-rivals", days=" ".join(exposed))] if exposed else []

    def rows(self, wording: Wording, game: Game, match: Match) -> Rows:
        [draw] = match.open_draws
        labels = {draw.cards.index(card): wording.printed_card(card.key) for card in draw.cards}
        return [tuple(_button(ButtonAction.PICK, game, match, *each) for each in labels.items())]


_FORMS: dict[Decision | None, _Form] = {
    Decision.ANSWER: _Question(),
    Decision.PICK: _Choice(),
    Decision.PLAY: _Rivalry(),
}


def today(wording: Wording, draw: Draw, match: Match) -> str:
    return _form(match).today(wording, draw)


def asking(wording: Wording, draw: Draw, match: Match) -> list[str]:
    return _form(match).lines(wording, draw, match)


def rows(wording: Wording, game: Game, match: Match) -> Rows:
    return _form(match).rows(wording, game, match)


def aids(wording: Wording, match: Match) -> list[Button]:
    """The buttons that help with an open draw and decide nothing."""
    return _form(match).words(wording, match.open_draws[0])


def prompt_key(match: Match) -> str:
    return _form(match).prompt


def _form(match: Match) -> _Form:
    return _Topic() if match.topics else _FORMS[match.mode.rules.decision]


def _button(action: ButtonAction, game: Game, match: Match, choice: int, label: str) -> Button:
    return Button(action, (game.id, match.move, choice), label, ButtonStyle.primary)
