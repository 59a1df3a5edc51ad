"""A way into a channel. There are two: `through_channel` and `through_reply`."""

from collections.abc import Iterable
from typing import Any, Protocol

from cogs.delivery.faults import Failure, Fault
from cogs.delivery.wordings import Wordings
from cogs.messages.outgoing import OutgoingMessage


class Editor(Protocol):
    async def edit(self, message_id: int, changes: dict[str, Any]) -> Failure | None: ...

    async def delete(self, message_id: int) -> Failure | None: ...


class Route(Protocol):
    has_nonce: bool  # so Discord drops a second copy

    async def word(self, outgoing: OutgoingMessage) -> Wordings: ...

    async def send(self, outgoing: OutgoingMessage, nonce: str) -> int | Failure:
        """Returns the new message's id."""


_ANOTHER_WAY = (Fault.TOKEN_DEAD, Fault.FORBIDDEN, Fault.MESSAGE_GONE)


async def rewrite(editors: Iterable[Editor], message_id: int, drafts: Wordings | None) -> Failure | None:
    """Replace a message by the first way that works. With no drafts, delete it."""
    failure: Failure | None = Failure(Fault.FORBIDDEN)
    for editor in editors:
        failure = await (_edit(editor, message_id, drafts) if drafts else editor.delete(message_id))
        if failure is None or failure.fault not in _ANOTHER_WAY:
            break
    return failure


async def _edit(editor: Editor, message_id: int, drafts: Wordings) -> Failure | None:
    for draft in drafts:
        failure = await editor.edit(message_id, draft.to_edit())
        if failure is None or failure.fault is not Fault.AUTOMOD:
            break
    return failure


def failure_in(answer: object) -> Failure | None:
    return answer if isinstance(answer, Failure) else None
