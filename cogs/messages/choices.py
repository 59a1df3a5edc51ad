"""A question's four choices, laid out so that a phone shows each one whole."""

from collections.abc import Sequence

from cogs.messages.buttons import Button
from cogs.messages.finishing import plain_text

NUMBERS = ("1️⃣", "2️⃣", "3️⃣", "4️⃣")
_SIDE_BY_SIDE = 14  # letters, of two buttons on a phone
_WHOLE_ON_A_PHONE = 34  # letters of a button


def listed(choices: Sequence[str]) -> list[str]:
    """The choices as numbered lines, if a button would cut one off."""
    cut_off = max(map(len, choices)) > _WHOLE_ON_A_PHONE
    return [
        f"{number} {plain_text(choice)}" for number, choice in zip(NUMBERS, choices, strict=False) if cut_off
    ]


def rows(buttons: Sequence[Button]) -> list[tuple[Button, ...]]:
    across = 2 if max(len(button.label) for button in buttons) <= _SIDE_BY_SIDE else 1
    return [tuple(buttons[first : first + across]) for first in range(0, len(buttons), across)]
