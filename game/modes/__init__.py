"""The modes. Each is one object that answers all the rules' questions: see `Classic` for the list."""

from enum import StrEnum

from game.cards import Deck
from game.modes.classic import Classic
from game.modes.quiz import Party, Quiz, Riddles
from game.modes.rivals import Rivals
from game.modes.tactics import Tactics
from game.released.fields import with_released_mode_fields


@with_released_mode_fields
class Mode(StrEnum):
    """A mode's name, as commands, records and the database have it."""

    CLASSIC = "classic"
    QUIZ = "quiz"
    RIDDLES = "riddles"
    TACTICS = "tactics"
    PARTY = "party"
    RIVALS = "rivals"

    @property
    def rules(self) -> Classic:
        return _RULES[self]

    @property
    def deck(self) -> Deck:
        return self.rules.deck


_RULES = {
    Mode.CLASSIC: Classic(),
    Mode.QUIZ: Quiz(),
    Mode.RIDDLES: Riddles(),
    Mode.TACTICS: Tactics(),
    Mode.PARTY: Party(),
    Mode.RIVALS: Rivals(),
}
