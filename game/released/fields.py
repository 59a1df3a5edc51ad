"""Constructor arguments and attributes that released values had, and that their classes no longer store.

They are added by a decorator, out of the type checker's sight, so that the project's own code can't use them.
"""

import inspect
from collections.abc import Callable
from typing import Any, TypeVar

Value = TypeVar("Value")

_NOT_GIVEN: Any = object()


def with_released_match_fields(match: type[Value]) -> type[Value]:
    """`draw` and `last` were for one mover, `asked` and `round` for teams."""
    store: Callable[..., None] = match.__init__

    def init(
        self: Any,
        mode: Any,
        finish: Any,
        seed: bytes,
        pawns: Any,
        opening: Any,
        player: Any,
        turns: int = 0,
        dice_rolled: int = 0,
        cards_drawn: int = 0,
        draw: Any = _NOT_GIVEN,
        last: Any = _NOT_GIVEN,
        winner: Any = None,
        asked: Any = _NOT_GIVEN,
        round: Any = _NOT_GIVEN,
        right_answers: Any = None,
        **newer: Any,
    ) -> None:
        if draw is not _NOT_GIVEN or asked is not _NOT_GIVEN:
            newer["open_draws"] = _joined(draw, asked, newer.get("open_draws", ()))
        if last is not _NOT_GIVEN or round is not _NOT_GIVEN:
            newer["latest"] = _joined(last, round, newer.get("latest", ()))
        counts = (turns, dice_rolled, cards_drawn)
        store(self, mode, finish, seed, pawns, opening, player, *counts, winner, right_answers or {}, **newer)

    return _with(
        match,
        __init__=init,
        draw=property(lambda self: self.open_draws[0] if len(self.open_draws) == 1 else None),
        last=property(lambda self: self.latest[-1] if self.latest else None),
        asked=property(lambda self: self.open_draws if len(self.open_draws) > 1 else ()),
        round=property(lambda self: self.latest if len(self.latest) > 1 else ()),
    )


def with_released_turn_fields(logged: type[Value]) -> type[Value]:
    """`answer` and `offered` were the only details, and the mode said which of them a record had."""
    store: Callable[..., None] = logged.__init__
    as_json = vars(logged)["as_json"]
    of = inspect.unwrap(vars(logged)["of"])

    def init(
        self: Any,
        player: str,
        die: int,
        card: int | None,
        at: str,
        piece: int | None,
        answer: int | None = None,
        offered: tuple[int, ...] = (),
        *,
        details: Any = None,
    ) -> None:
        if answer is not None:
            details = (details or {}) | {"answer": answer}
        if offered:
            details = (details or {}) | {"offered": list(offered)}
        store(self, player, die, card, at, piece, details or {})

    def as_json_in(self: Any, mode: Any = None) -> Any:
        unanswered = mode and mode.asks and self.card is not None and not self.details
        return as_json(self) | ({"answer": None} if unanswered else {})

    def of_any_mode(cls: Any, turn: Any, mode: Any = None) -> Any:
        if mode:
            return of(cls, turn, mode)
        card, offered = turn.card and turn.card.offset, [each.offset for each in turn.offered]
        return cls(str(turn.player), turn.die, card, str(turn.at), turn.piece, turn.answer, offered)

    return _with(
        logged,
        __init__=init,
        as_json=as_json_in,
        of=classmethod(of_any_mode),
        answer=property(lambda self: self.details.get("answer")),
        offered=property(lambda self: tuple(self.details.get("offered", ()))),
    )


def _joined(one: Any, several: Any, held: tuple[Any, ...]) -> tuple[Any, ...]:
    if several is _NOT_GIVEN:
        several = held if len(held) > 1 else ()
    if one is _NOT_GIVEN:
        one = held[0] if len(held) == 1 else None
    return tuple(several) or ((one,) if one else ())


def _with(value: type[Value], **members: object) -> type[Value]:
    for name, member in members.items():
        setattr(value, name, member)
    return value
