"""A quicker `dataclasses.replace`. A turn makes dozens of copies, of values with up to thirty fields."""

import dataclasses
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from dataclasses import replace as replace  # whose arguments mypy checks against the fields
else:

    def replace(value: Any, /, **changes: Any) -> Any:
        fields = getattr(value, "__dict__", None)  # None for a class with slots
        if fields is None or not changes.keys() <= fields.keys():
            return dataclasses.replace(value, **changes)
        # A frozen class's own constructor would make a call for every field.
        copy = object.__new__(type(value))
        object.__setattr__(copy, "__dict__", fields | changes)
        return copy
