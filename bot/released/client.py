"""The attributes that the client had in earlier releases."""

import pkgutil
from functools import partial
from operator import attrgetter
from typing import Any

from bot.released import requests
from bot.released.forwards import CLIENT_ATTRIBUTES
from bot.runtime.admission import Admission


def add_old_attributes(client: Any) -> None:
    for method in ("acknowledging", "after_acknowledgements"):  # of `client.admission`
        setattr(Admission, method, getattr(requests.Admission, method))
    client.retired = property(attrgetter("link.retired"))
    for old, (new, released) in CLIENT_ATTRIBUTES.items():
        setattr(client, old, property(partial(_seen_as, released, new)))


def _seen_as(released: str, attribute: str, client: object) -> object:
    """The same object's state behind the released class's methods."""
    view: object = object.__new__(pkgutil.resolve_name(released))
    view.__dict__ = vars(getattr(client, attribute))
    return view
