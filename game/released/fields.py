"""Constructor arguments and attributes that released values had, and that their classes no longer store.

They are added by a decorator, out of the type checker's sight, so that the project's own code can't use them.
"""

import functools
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


def with_released_mode_fields(mode: type[Value]) -> type[Value]:
    """`asks` is whether players work out the card's day."""
    return _with(mode, asks=property(lambda self: self.rules.decision == "answer"))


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
        answer: Any = _NOT_GIVEN,
        offered: Any = _NOT_GIVEN,
        *,
        details: Any = None,
    ) -> None:
        details = dict(details or {})
        if answer is not _NOT_GIVEN and (answer is not None or "answer" in details):
            details["answer"] = answer
        if offered is not _NOT_GIVEN and (offered or "offered" in details):
            details["offered"] = list(offered)
        store(self, player, die, card, at, piece, details)

    def as_json_in(self: Any, mode: Any = None) -> Any:
        return _answered(as_json(self), mode) if mode else as_json(self)

    def equals(self: Any, other: Any) -> Any:
        if type(other) is not type(self):
            return NotImplemented
        return {"answer": None} | as_json(self) == {"answer": None} | as_json(other)

    def of_any_mode(cls: Any, turn: Any, mode: Any = None) -> Any:
        if mode:
            return of(cls, turn, mode)
        card, offered = turn.card and turn.card.offset, [each.offset for each in turn.offered]
        return cls(str(turn.player), turn.die, card, str(turn.at), turn.piece, turn.answer, offered)

    return _with(
        logged,
        __init__=init,
        __eq__=equals,
        as_json=as_json_in,
        of=classmethod(of_any_mode),
        answer=property(lambda self: self.details.get("answer")),
        offered=property(lambda self: tuple(self.details.get("offered", ()))),
    )


def with_released_turns(record: type[Value]) -> type[Value]:
    """A turn that was logged without its mode does not know that it was left unanswered."""
    as_json = vars(record)["as_json"]

    @functools.wraps(as_json)
    def as_json_with_answers(self: Any) -> Any:
        fields = as_json(self)
        return fields | {"turns": [_answered(turn, self.mode) for turn in fields["turns"]]}

    return _with(record, as_json=as_json_with_answers)


def _answered(turn: dict[str, Any], mode: Any) -> dict[str, Any]:
    lacks_answer = mode.asks and turn["card"] is not None and not turn.keys() & {"answer", "right"}
    return turn | {"answer": None} if lacks_answer else turn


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
