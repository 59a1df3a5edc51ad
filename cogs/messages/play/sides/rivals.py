"""The messages of seats in rivals, where one phone screen holds a played turn and the next one's draw.

The picture shows the way that a pawn went, so the compact layout keeps its words for what was taken.
"""

from itertools import takewhile

from cogs.messages.buttons import MOST_IN_A_ROW, Button
from cogs.messages.play import decisions, gains
from cogs.messages.play.sides.seats import SeatsNarrator
from cogs.messages.wording import SHAPES, small
from data.queries.guilds import Layout
from data.stored import Game
from game.match import Turn
from game.rules import MAX_PLAYERS
from game.tables.table import Event, Notice

SHORT_CARD = 13  # letters; beside a longer one, Rules would take a third line of buttons


class RivalsNarrator(SeatsNarrator):
    puzzles_first = True

    def tell(self, notice: Notice, layout: Layout) -> list[str]:
        turn, wording = notice.turn, self.wording
        if layout is Layout.FULL or not (turn and turn.card):
            return super().tell(notice, layout)
        lines = [small(wording.say("news-timed-out"))] if notice.event is Event.TIMED_OUT else []
        if not (turn.taken and self._user):  # above the next cards, a taking leaves no room for this
            own = wording.of_reader
            played = f"{wording.card(turn.card.key)} → {own.day(turn.reached.weekday)}"
            lines.append(small(f"{SHAPES[turn.player]} {played} {gains.marks(own, turn)}".rstrip()))
        return [*lines, *self._taking(notice), *gains.completion(wording, turn, self.table.require_match())]

    def story(self, news: list[str], layout: Layout) -> list[str]:
        if layout is Layout.FULL:
            return super().story(news, layout)
        table = self.table
        fresh = [notice for notice in table.news if notice.turn]
        told = fresh or [*table.recent[-1:]]
        lines = news if fresh else [*(line for each in told for line in self.tell(each, layout)), *news]
        if not self._user:
            return lines
        earlier = [notice.turn for notice in table.recent if notice.turn and notice not in told]
        lost = self._lost(earlier)
        # Four puzzles, a shared phone's extra line of buttons and news of a taking fill the screen.
        taking = lost or any(notice.turn and notice.turn.taken for notice in told)
        full = taking and self._phone_is_shared and len(table.seats) == MAX_PLAYERS
        return [*(() if full else self._own_turn(earlier)), *lost, *lines, *self._draw()]

    def rows(self, game: Game, rules: Button) -> decisions.Rows:
        rows = super().rows(game, rules)
        if len(rows) == 1:
            return rows
        cards, others = rows
        if self._phone_is_shared:
            return [others, cards] if self._cards_in_a_row() % 2 else rows
        if game.settings.layout is Layout.COMPACT and any(len(card.label) > SHORT_CARD for card in cards):
            others = tuple(each for each in others if each is not rules)
        return [(*cards, *others)] if len(cards) + len(others) <= MOST_IN_A_ROW else rows  # saves a line

    @property
    def _user(self) -> int | None:
        """Whoever must press next."""
        return self.table.acting.user if self.table.acting else None

    @property
    def _phone_is_shared(self) -> bool:
        return self._user is not None and len(self.table.seats_played_by(self._user)) > 1

    def _recalled(self, told: set[int]) -> list[str]:
        """The full layout also tells again what whoever must act has lost."""
        player = self.table.require_match().player
        losses = [
            line
            for notice in self.table.recent
            if self._user and notice.number not in told
            if notice.turn and notice.turn.taken and notice.turn.taken.rival is player
            for line in self._taking(notice)
        ]
        return [*super()._recalled(told), *losses]

    def _cards_in_a_row(self) -> int:
        """How many this account has just played. The rows swap with each, so that a double tap plays one."""
        recent, user = self.table.recent, self._user
        run = [
            *takewhile(lambda n: n.seat and n.seat.user == user and n.turn and n.turn.card, reversed(recent))
        ]
        return self.table.require_match().turns if len(run) == len(recent) else len(run)

    def _own_turn(self, earlier: list[Turn]) -> list[str]:
        """Wholly in the reader's language: the die's day, the card, and where that led."""
        own, player = self.wording.of_reader, self.table.require_match().player
        for turn in earlier:
            if turn.player is player and turn.card:
                today, day = own.day(turn.today), own.day(turn.reached.weekday)
                return [small(f"{SHAPES[player]} 🎲 {today} · {own.card(turn.card.key)} → {day}")]
        return []

    def _lost(self, earlier: list[Turn]) -> list[str]:
        say, player = self.wording.say, self.table.require_match().player
        lost = [
            f"**{say(f'day-{turn.taken.piece}')}** ({SHAPES[turn.player]})"
            for turn in earlier
            if turn.taken and turn.taken.rival is player
        ]
        return [say("pieces-lost", who=self.side(player), days=", ".join(lost))] if lost else []

    def _draw(self) -> list[str]:
        if not (form := self.form):
            return []
        return [
            *map(small, form.lines()),
            f"{SHAPES[form.draw.player]} 🎲 **{form.draw.die}** → {form.today()}",
        ]
