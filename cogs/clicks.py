"""From a button's id to its handler."""

from collections.abc import Awaitable, Callable
from enum import StrEnum
from typing import TypeVar

from cogs.interactions.buttons import ButtonAction, number, parse
from cogs.interactions.caller import Caller
from cogs.moderate import moderation
from cogs.play import moves, opening, results
from cogs.privacy import forgetting
from game.match import Finish, Mode
from game.options import Language, Options
from game.refusal import Reason, RefusedError

Choice = TypeVar("Choice", bound=StrEnum)

_BY_GAME: dict[ButtonAction, Callable[[Caller, int], Awaitable[None]]] = {
    ButtonAction.JOIN: moves.join,
    ButtonAction.LEAVE: moves.leave,
    ButtonAction.BEGIN: moves.begin,
    ButtonAction.COMPUTER: moves.computer,
    ButtonAction.DISMISS: moves.dismiss,
    ButtonAction.RESUME: moves.resume,
    ButtonAction.REMATCH: opening.rematch,
    ButtonAction.RECORD: results.record,
}


async def click(caller: Caller, custom_id: str) -> None:
    match parse(custom_id):
        case ButtonAction.ROLL, [game, move]:
            await moves.roll(caller, number(game), number(move))
        case ButtonAction.ANSWER | ButtonAction.PICK, [game, move, decision]:
            await moves.decide(caller, number(game), number(move), number(decision))
        case action, [game] if action in _BY_GAME:
            await _BY_GAME[action](caller, number(game))
        case ButtonAction.MODE, [game, mode]:
            await moves.change_mode(caller, number(game), _choice(Mode, mode))
        case ButtonAction.RULES, _:
            await results.rules(caller)
        case ButtonAction.REPLAY, [game, _]:
            await results.replay(caller, number(game))
        case ButtonAction.CONFIRM, ["reset", game]:
            await moderation.reset(caller, number(game))
        case ButtonAction.CONFIRM, ["replace", game, mode, finish, language, cards, seconds]:
            languages = _choice(Language, language), _choice(Language, cards)
            options = Options(_choice(Mode, mode), _choice(Finish, finish), *languages, number(seconds))
            await opening.open_lobby(caller, options, replacing=number(game))
        case ButtonAction.CONFIRM, ["replace", game, earlier]:
            await opening.rematch(caller, number(earlier), replacing=number(game))
        case ButtonAction.CONFIRM, ["forget"]:
            await forgetting.forget(caller)
        case ButtonAction.CANCEL, _:
            await caller.tell(caller.say("cancelled"))
        case _:
            raise RefusedError(Reason.UNKNOWN_BUTTON)


def _choice(kind: type[Choice], argument: str) -> Choice:
    try:
        return kind(argument)
    except ValueError:
        raise RefusedError(Reason.UNKNOWN_BUTTON) from None
