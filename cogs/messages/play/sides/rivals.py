"""The messages of seats in rivals, where one phone screen holds a played turn and the next one's draw.

The picture shows the way that a pawn went, so the compact layout keeps its words for what was taken.
"""

from itertools import takewhile

from cogs.interactions.buttons import MOST_IN_A_ROW, Button
from cogs.messages.play import decisions, gains
from cogs.messages.play.sides.seats import SeatsNarrator
from cogs.messages.wording import SHAPES, small
from data.queries.guilds import Layout
from data.stored import Game
from game.match import Turn
from game.tables.table import Event, Notice

LETTERS_IN_TWO_LINES = 34  # of the cards' buttons, beside Words and Rules


class RivalsNarrator(SeatsNarrator):
    def tell(self, notice: Notice, layout: Layout) -> list[str]:
        turn, wording = notice.turn, self.wording
        if layout is Layout.FULL or not (turn and turn.card):
            return super().tell(notice, layout)
        who = wording.who(notice.seat)
        lines = [small(wording.say("news-timed-out"))] if notice.event is Event.TIMED_OUT else []
        if not (turn.taken and self._crowded()):
            lines.append(self._played(turn))
        if turn.taken:
            victim, day = self.side(turn.taken.rival), wording.printed_day(turn.taken.piece)
            lines.append(wording.say("piece-taken", who=who, victim=victim, day=day))
        return [*lines, *gains.completion(wording, turn, self.table.require_match())]

    def story(self, news: list[str], layout: Layout) -> list[str]:
        if layout is Layout.FULL:
            return super().story(news, layout)
        table = self.table
        fresh = [notice for notice in table.news if notice.turn]
        told = fresh or [*table.recent[-1:]]
        lines = news if fresh else [*(line for each in told for line in self.tell(each, layout)), *news]
        return [*self._reminder(told), *lines, *self._draw()] if table.acting and table.acting.user else lines

    def rows(self, game: Game, rules: Button) -> decisions.Rows:
        rows, table = super().rows(game, rules), self.table
        if len(rows) == 1 or not (table.acting and table.acting.user):
            return rows
        cards, others = rows
        if len(table.seats_played_by(table.acting.user)) > 1:
            return [others, cards] if self._cards_in_a_row(table.acting.user) % 2 else rows
        return [(*cards, *others)] if len(cards) + len(others) <= MOST_IN_A_ROW else rows  # saves a line

    def _recalled(self, told: set[int]) -> list[str]:
        """The full layout also tells again what whoever must act has lost."""
        seat = self.table.acting
        losses = [
            line
            for notice in self.table.recent
            if seat and seat.user and notice.number not in told
            if notice.turn and notice.turn.taken and notice.turn.taken.rival is seat.colour
            for line in self._taking(notice)
        ]
        return [*super()._recalled(told), *losses]

    def _cards_in_a_row(self, user: int) -> int:
        """How many this account has just played. The rows swap with each, so that a double tap plays one."""
        recent = self.table.recent
        run = [
            *takewhile(lambda n: n.seat and n.seat.user == user and n.turn and n.turn.card, reversed(recent))
        ]
        return self.table.require_match().turns if len(run) == len(recent) else len(run)

    def _crowded(self) -> bool:
        """Whether long cards take a third line of buttons. The board shows the card that was played."""
        cards = {card.key for card in self.table.require_match().face_up}
        return sum(len(self.wording.printed_card(key)) for key in cards) > LETTERS_IN_TWO_LINES

    def _played(self, turn: Turn) -> str:
        card = self.wording.card(turn.card.key) if turn.card else ""
        day = self.wording.printed_day(turn.reached.weekday)
        return small(f"{SHAPES[turn.player]} {card} → {day} {gains.marks(self.wording, turn)}".rstrip())

    def _reminder(self, told: list[Notice]) -> list[str]:
        """What the player has lost since their last turn, or that turn itself if there is room."""
        player = self.table.require_match().player
        earlier = [notice.turn for notice in self.table.recent if notice.turn and notice not in told]
        lost = [
            f"**{self.wording.printed_day(turn.taken.piece)}** ({SHAPES[turn.player]})"
            for turn in earlier
            if turn.taken and turn.taken.rival is player
        ]
        if lost:
            return [self.wording.say("pieces-lost", who=self.side(player), days=", ".join(lost))]
        if self._crowded() or any(notice.turn and notice.turn.taken for notice in told):
            return []
        return [self._played(turn) for turn in earlier if turn.player is player and turn.card]

    def _draw(self) -> list[str]:
        if not (form := self.form):
            return []
        return [
            *map(small, form.lines()),
            f"{SHAPES[form.draw.player]} 🎲 **{form.draw.die}** → {form.today()}",
        ]
