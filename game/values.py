"""A quicker `dataclasses.replace`, for the large values that a turn copies dozens of times.

They are the ones without slots. Small values keep theirs, which saves memory, and are copied as usual.
"""

import dataclasses
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from dataclasses import replace as replace  # whose arguments mypy checks against the fields
else:

    def replace(value: Any, /, **changes: Any) -> Any:
        fields = getattr(value, "__dict__", None)
        if fields is None or not changes.keys() <= fields.keys():
            return dataclasses.replace(value, **changes)
        # A frozen class's own constructor would make a call for every field.
        copy = object.__new__(type(value))
        object.__setattr__(copy, "__dict__", fields | changes)
        return copy
