"""From a button's id to its handler."""

from collections.abc import Awaitable, Callable
from enum import StrEnum
from typing import TypeVar

from cogs.interactions.buttons import Action, number, parse
from cogs.interactions.caller import Caller
from cogs.moderate import moderation
from cogs.play import moves as playing
from cogs.play import opening
from cogs.play import results as reading
from cogs.privacy import forgetting as privacy
from game.match import Finish, Mode
from game.options import Language, Options
from game.refusal import Reason, RefusedError

Choice = TypeVar("Choice", bound=StrEnum)

_BY_GAME: dict[Action, Callable[[Caller, int], Awaitable[None]]] = {
    Action.JOIN: playing.join,
    Action.LEAVE: playing.leave,
    Action.BEGIN: playing.begin,
    Action.COMPUTER: playing.computer,
    Action.DISMISS: playing.dismiss,
    Action.RESUME: playing.resume,
    Action.REMATCH: opening.rematch,
    Action.RECORD: reading.record,
}


async def click(caller: Caller, custom_id: str) -> None:
    match parse(custom_id):
        case Action.ROLL, [game, move]:
            await playing.roll(caller, number(game), number(move))
        case Action.ANSWER | Action.PICK, [game, move, decision]:
            await playing.decide(caller, number(game), number(move), number(decision))
        case action, [game] if action in _BY_GAME:
            await _BY_GAME[action](caller, number(game))
        case Action.MODE, [game, mode]:
            await playing.change_mode(caller, number(game), _choice(Mode, mode))
        case Action.RULES, _:
            await reading.rules(caller)
        case Action.REPLAY, [game, _]:
            await reading.replay(caller, number(game))
        case Action.CONFIRM, ["reset", game]:
            await moderation.reset(caller, number(game))
        case Action.CONFIRM, ["replace", game, mode, finish, language, cards, seconds]:
            languages = _choice(Language, language), _choice(Language, cards)
            options = Options(_choice(Mode, mode), _choice(Finish, finish), *languages, number(seconds))
            await opening.open_lobby(caller, options, replacing=number(game))
        case Action.CONFIRM, ["replace", game, earlier]:
            await opening.rematch(caller, number(earlier), replacing=number(game))
        case Action.CONFIRM, ["forget"]:
            await privacy.forget(caller)
        case Action.CANCEL, _:
            await caller.tell(caller.say("cancelled"))
        case _:
            raise RefusedError(Reason.UNKNOWN_BUTTON)


def _choice(kind: type[Choice], argument: str) -> Choice:
    try:
        return kind(argument)
    except ValueError:
        raise RefusedError(Reason.UNKNOWN_BUTTON) from None
