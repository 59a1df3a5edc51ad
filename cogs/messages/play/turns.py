"""A played turn in sentences: the move, what it earned, and the lesson of its question."""

from collections.abc import Mapping
from dataclasses import dataclass

from cogs.messages.play import corrections, questions
from cogs.messages.wording import Wording, small
from game.board import CENTRE, Colour, Zone, route_home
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
        """Without `teaching`, a question gets only its answer, in small print."""
        turn, card = self.turn, self.turn.card
        if card is None:
            return [self._way_home()]
        if not (verdict := rules_of(self.match.mode).verdict(turn)):
            return [self._move(card), *self._outcome(), *self._asides()]
        lesson = self.lesson() if teaching else [small(self.lesson()[0])]
        return [self.verdict(), *lesson, *(self._outcome() if verdict is Verdict.RIGHT else ())]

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
            key = "piece-taken" if turn.piece is None else "piece-new-and-taken"
            taken = wording.day(turn.taken.piece, "piece")
            return self._go_on(key, own=reached, day=taken, rival=self.names[turn.taken.rival])
        if turn.piece is None:
            return self._go_on("piece-spare" if turn.spare else "piece-held", day=reached)
        key = "piece-bought" if turn.bought else "piece-new"
        return self._go_on(key, held=reached, day=wording.day(turn.piece, "piece"))

    def _move(self, card: Card) -> str:
        turn, wording = self.turn, self.wording
        day, face_up = turn.reached.weekday, rules_of(self.match.mode).rolls_ahead
        if face_up or len(set(turn.offered)) > 1:
            words = wording.card_with_distance(card) if face_up else wording.card(card.key)
            rival = self.introductions[turn.taken.rival] if turn.taken else ""
            place = wording.place(turn.reached, glossed=False)
            return self._open("turn-meets" if rival else "turn-plays", card=words, place=place, rival=rival)
        way = "on" if card.offset > 0 else "back" if card.offset < 0 else "stays"
        onto = wording.say(f"day-{day}.onto")
        return f"{self._roll()} {wording.say(f'turn-card-{way}', card=wording.card(card.key), day=onto)}"

    def _outcome(self) -> list[str]:
        turn, pawn, say = self.turn, self.match.pawn(self.turn.player), self.wording.say
        if not (turn.gains and self._is_latest):
            return [self.earnings()]
        if pawn.homeward:
            key = "puzzle-run" if turn.runs_to_cat else "puzzle-whole"
            return [self.earnings(), say(key, steps=pawn.steps_left)]
        if self.match.face_up:  # the next decision needs the room
            return [self.earnings()]
        return [f"{self.earnings()} {say('piece-count', count=len(pawn.pieces))}"]

    def _asides(self) -> list[str]:
        """Why there was no choice of cards, or nothing to take from a rival on the same weekday."""
        turn, match = self.turn, self.match
        if not match.face_up:
            return [small(self.wording.say("turn-equal-cards"))] if len(set(turn.offered)) == 1 else []
        if turn.taken or not self._is_latest:
            return []
        # The next player's pawn has already been moved by their die.
        stood = {pawn.colour: pawn.at for pawn in match.pawns} | {d.player: d.start for d in match.open_draws}
        return [
            small(self._go_on("piece-none-to-take", rival=self.introductions[rival]))
            for rival, at in stood.items()
            if rival is not turn.player and at.zone is Zone.DAY and at.weekday == turn.reached.weekday
        ]

    def _way_home(self) -> str:
        turn = self.turn
        if turn.at == CENTRE:
            return self._open("turn-wins", die=turn.die, centre=self.wording.centre)
        steps = len(route_home(turn.player, turn.at))
        if turn.at == turn.start:
            return self._open("turn-overshoots", die=turn.die, steps=steps)
        return f"{self._roll()} {self.wording.say('turn-steps-left', steps=steps)}"

    def _roll(self) -> str:
        place = self.wording.place(self.turn.landed, glossed=False)
        return self._open("turn-roll", die=self.turn.die, place=place)

    @property
    def _is_latest(self) -> bool:
        """Whether the puzzles are still as this turn left them."""
        return self.turn == self.match.last

    def _open(self, key: str, **arguments: str | int) -> str:
        return self.wording.say(key, who=self.introductions[self.turn.player], **arguments)

    def _go_on(self, key: str, **arguments: str | int) -> str:
        return self.wording.say(key, who=self.names[self.turn.player], **arguments)
