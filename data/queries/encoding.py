"""A game's table and display as JSON. Their field names are the format: renaming one needs a migration."""

from contextlib import suppress

from pydantic import ConfigDict, TypeAdapter, ValidationError

from data.errors import UnreadableGameError
from data.stored import Display
from game.tables.table import Table

REMEMBERED = 128  # games

_TABLE: TypeAdapter[Table | None] = TypeAdapter(
    Table | None, config=ConfigDict(ser_json_bytes="hex", val_json_bytes="hex")
)
_DISPLAY = TypeAdapter(Display)

# By game, oldest first. A row that still holds what was written last needs no decoding.
_written: dict[int, tuple[bytes, Table]] = {}


def table_json(table: Table, game_id: int | None = None) -> str:
    state = _TABLE.dump_json(table)
    if game_id is not None:
        _written.pop(game_id, None)
        _written[game_id] = state, table
        if len(_written) > REMEMBERED:
            del _written[next(iter(_written))]
    return state.decode()


def display_json(display: Display) -> str:
    return _DISPLAY.dump_json(display).decode()


def decoded(game_id: int, state: bytes, shown: bytes) -> tuple[Table, Display]:
    written, table = _written.get(game_id, (None, None))
    with suppress(ValidationError):  # which would quote the state, seed included
        if table := table if state == written else _TABLE.validate_json(state):
            return table, _DISPLAY.validate_json(shown)
    raise UnreadableGameError(game_id)
