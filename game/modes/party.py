"""The quiz for a crowd: every team answers at once, about one card and its own die."""

from game.cards import Card
from game.modes.quiz import Quiz
from game.turn import Draw, Finish, Pawn, Turn


class Party(Quiz):
    in_teams = True
    rated = False

    def draw(self, pawn: Pawn, die: int, cards: tuple[Card, ...]) -> Draw:
        """A team on the way home is asked too, about the field that it stands on."""
        return super().draw(pawn, die, cards) or Draw(pawn.colour, die, pawn.at, pawn.at, cards)

    def turn(self, pawn: Pawn, draw: Draw, decision: int | None, finish: Finish) -> Turn:
        if not pawn.homeward:
            return super().turn(pawn, draw, decision, finish)
        card = draw.cards[0]
        at = pawn.towards_centre(draw.die, finish) if decision == draw.day_of(card) else pawn.at
        return Turn(draw.player, draw.die, draw.start, draw.landed, card, at, answer=decision)
