"""The modes. Each is one object that answers all the rules' questions: see `ModeRules` for the list."""

from game.match import Mode
from game.modes.classic import ModeRules
from game.modes.quiz import Party, Quiz, Riddles
from game.modes.rivals import Rivals
from game.modes.tactics import Tactics

_RULES = {
    Mode.CLASSIC: ModeRules(),
    Mode.QUIZ: Quiz(),
    Mode.RIDDLES: Riddles(),
    Mode.TACTICS: Tactics(),
    Mode.PARTY: Party(),
    Mode.RIVALS: Rivals(),
}


def rules_of(mode: Mode) -> ModeRules:
    return _RULES[mode]
