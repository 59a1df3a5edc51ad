"""Discord: commands, buttons and messages."""

import bot  # noqa: F401  (it makes the cogs' old paths importable)
