"""A game's table and display as JSON. Their field names are the format: renaming one needs a migration."""

from contextlib import suppress
from copy import deepcopy

from pydantic import ConfigDict, TypeAdapter, ValidationError
from pydantic_core import SchemaSerializer, core_schema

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


def _write_enums_as_text(schema: object) -> None:
    """They are strings already. Asking each for its `value` would be half the cost of writing a table."""
    if isinstance(schema, dict) and schema.get("type") == "enum":
        schema["serialization"] = core_schema.simple_ser_schema("str")
    elif isinstance(schema, dict | list):
        for part in schema.values() if isinstance(schema, dict) else schema:
            _write_enums_as_text(part)


_write_enums_as_text(_schema := deepcopy(_TABLE.core_schema))
_TABLE_WRITER = SchemaSerializer(_schema, {"ser_json_bytes": "hex"})


def table_json(table: Table, game_id: int | None = None) -> str:
    state = _TABLE_WRITER.to_json(table)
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
