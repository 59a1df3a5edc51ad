"""An open draw's words and buttons, for each kind of decision."""

from random import Random
from typing import Protocol

from discord import ButtonStyle

from cogs.interactions.buttons import Button, ButtonAction
from cogs.messages.learn import words as word_list
from cogs.messages.wording import Wording
from data.stored import Game
from game.board import WEEK, WEEKDAYS
from game.match import Draw, Match
from game.modes.classic import Decision

IN_A_ROW = 3  # more would wrap on a phone, and take a line more

Rows = list[tuple[Button, ...]]


class _Form(Protocol):
    def lines(self, wording: Wording, draw: Draw, match: Match) -> list[str]: ...

    def rows(self, wording: Wording, game: Game, match: Match) -> Rows: ...


class _Question:
    """Nothing here reads the card's offset, and the card is not glossed: either would answer it."""

    def lines(self, wording: Wording, draw: Draw, match: Match) -> list[str]:
        today, card = wording.printed_day(draw.today), wording.printed_card(draw.cards[0].key)
        return [wording.of_cards.say("draw-question", today=today, card=card)]

    def rows(self, wording: Wording, game: Game, match: Match) -> Rows:
        # A new order for each question, so that counting buttons is no help; the same if shown again.
        order = Random(f"{game.channel_id}:{game.id}:{match.move}").sample(WEEKDAYS, WEEK)
        days = tuple(
            _button(ButtonAction.ANSWER, game, match, day, wording.printed_day(day)) for day in order
        )
        words = word_list.button(wording, word_list.part_with(wording.cards, match.open_draws[0].cards[0]))
        return [(*days, words)[first : first + IN_A_ROW] for first in range(0, WEEK, IN_A_ROW)]


class _Choice:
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


_FORMS: dict[Decision | None, _Form] = {Decision.ANSWER: _Question(), Decision.PICK: _Choice()}


def asking(wording: Wording, draw: Draw, match: Match) -> list[str]:
    return _FORMS[match.mode.rules.decision].lines(wording, draw, match)


def rows(wording: Wording, game: Game, match: Match) -> Rows:
    return _FORMS[match.mode.rules.decision].rows(wording, game, match)


def _button(action: ButtonAction, game: Game, match: Match, choice: int, label: str) -> Button:
    return Button(action, (game.id, match.move, choice), label, ButtonStyle.primary)
