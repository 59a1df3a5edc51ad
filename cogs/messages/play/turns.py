"""A played turn in sentences: the move, what it earned, and the lesson of its question."""

from collections.abc import Mapping
from dataclasses import dataclass

from cogs.messages import corrections
from cogs.messages.play import questions
from cogs.messages.wording import Wording, small
from game.board import CENTRE, WEEK, Colour, Zone, route_home
from game.cards import Card
from game.match import Match, Turn
from game.modes import rules_of
from game.turn import Verdict


@dataclass(frozen=True, slots=True)
class Telling:
    wording: Wording
    match: Match
    turn: Turn
    introductions: Mapping[Colour, str]  # what each player is called the first time
    names: Mapping[Colour, str]  # and after that

    def lines(self, teaching: bool = True) -> list[str]:
        """Without `teaching`, as for a computer, a question gets at most its answer, in small print."""
        turn, card = self.turn, self.turn.card
        if card is None:
            return [self._way_home()]
        if self.match.face_up:
            return self._rivalry(card)
        if not (verdict := rules_of(self.match.mode).verdict(turn)):
            unasked = [small(self.wording.say("turn-equal-cards"))] if len(set(turn.offered)) == 1 else []
            return [self._move(card), self._earnings_so_far(), *self._completion(), *unasked]
        if verdict is Verdict.RIGHT:
            return [
                self.verdict(),
                *(self.lesson() if teaching else ()),
                self.earnings(),
                *self._completion(),
            ]
        return [self.verdict(), *(self.lesson() if teaching else [small(self.lesson()[0])])]

    def verdict(self) -> str:
        turn = self.turn
        if not corrections.missed(turn, self.match.mode):
            return self._open("answer-right")
        if turn.answer is None:
            return self._open("answer-none")
        if turn.posed:
            return self._open("answer-wrong-choice")
        return self._open("answer-wrong", day=self.wording.day(turn.answer))

    def lesson(self) -> list[str]:
        """The right answer, and then its meaning and its reasons in small print."""
        turn, wording = self.turn, self.wording
        if turn.posed:
            return questions.lesson(wording, turn.posed, turn.answer)
        assert turn.card
        return corrections.correction(
            wording, turn.today, turn.card, stepwise=corrections.missed(turn, self.match.mode)
        )

    def earnings(self) -> str:
        turn, wording = self.turn, self.wording
        reached = wording.say(f"day-{turn.reached.weekday}.piece")
        if turn.taken:
            taken = wording.day(turn.taken.piece, "piece")
            return self._go_on("piece-taken", day=taken, rival=self.names[turn.taken.rival])
        if turn.piece is None:
            return self._go_on("piece-spare" if turn.spare else "piece-held", day=reached)
        key = "piece-bought" if turn.bought else "piece-new"
        return self._go_on(key, held=reached, day=wording.day(turn.piece, "piece"))

    def _move(self, card: Card) -> str:
        turn, wording = self.turn, self.wording
        words = wording.card(card.key)
        if len(set(turn.offered)) > 1:
            return self._open("turn-plays", card=words, place=wording.place(turn.reached))
        way = "on" if card.offset > 0 else "back" if card.offset < 0 else "stays"
        way = f"week-{way}" if abs(card.offset) == WEEK else way
        onto = wording.say(f"day-{turn.reached.weekday}.onto")
        return f"{self._roll()} {wording.say(f'turn-card-{way}', card=words, day=onto)}"

    def _earnings_so_far(self) -> str:
        pawn = self.match.pawn(self.turn.player)
        if not (self.turn.gains and self._is_latest) or pawn.homeward:
            return self.earnings()
        return f"{self.earnings()} {self.wording.say('piece-count', count=len(pawn.pieces))}"

    def _completion(self) -> list[str]:
        pawn = self.match.pawn(self.turn.player)
        key = "puzzle-run" if self.turn.runs_to_cat else "puzzle-whole"
        return [self._go_on(key, steps=pawn.steps_left)] if pawn.homeward and self._is_latest else []

    def _rivalry(self, card: Card) -> list[str]:
        """The next player's decision shares the screen, so only the main thing gets full-sized letters."""
        turn, wording = self.turn, self.wording
        words, reached = wording.card_with_distance(card), turn.reached.weekday
        if turn.piece == reached:
            line = self._open("piece-played", card=words, day=wording.say(f"day-{reached}.piece"))
        else:
            line = self._open("turn-plays", card=words, place=wording.place(turn.reached))
        if turn.taken:
            rival, day = self.introductions[turn.taken.rival], wording.say(f"day-{turn.taken.piece}.piece")
            line += f" {self._on_same_day('turn-meets', rival=rival, day=day)}"
        asides = [self.earnings()] if turn.spare else []
        asides += [*self._nothing_to_take(), *self._completion()]
        return [line, small(" ".join(asides))] if asides else [line]

    def _nothing_to_take(self) -> list[str]:
        turn, match = self.turn, self.match
        # The next player's pawn has already been moved by their die.
        stood = {pawn.colour: pawn.at for pawn in match.pawns} | {d.player: d.start for d in match.open_draws}
        met = [
            rival
            for rival, at in stood.items()
            if rival is not turn.player and at.zone is Zone.DAY and at.weekday == turn.reached.weekday
        ]
        if turn.taken or not (met and self._is_latest):
            return []
        return [self._on_same_day("piece-none-to-take", rival=self.names[met[0]])]

    def _on_same_day(self, key: str, **arguments: str) -> str:
        day, say = f"day-{self.turn.reached.weekday}", self.wording.say
        return self._go_on(key, weekday=say(day), place=say(f"{day}.on"), **arguments)

    def _way_home(self) -> str:
        turn = self.turn
        if turn.at == CENTRE:
            return self._open("turn-wins", die=turn.die, centre=self.wording.centre)
        steps = len(route_home(turn.player, turn.at))
        if turn.at == turn.start:
            return self._open("turn-overshoots", die=turn.die, steps=steps)
        return f"{self._roll()} {self._go_on('turn-steps-left', steps=steps)}"

    def _roll(self) -> str:
        place = self.wording.place(self.turn.landed)
        return self._open("turn-roll", die=self.turn.die, place=place)

    @property
    def _is_latest(self) -> bool:
        """Whether the puzzles are still as this turn left them."""
        return self.turn == self.match.last

    def _open(self, key: str, **arguments: str | int) -> str:
        return self.wording.say(key, who=self.introductions[self.turn.player], **arguments)

    def _go_on(self, key: str, **arguments: str | int) -> str:
        return self.wording.say(key, who=self.names[self.turn.player], **arguments)
