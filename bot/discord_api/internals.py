"""Every use of discord.py's private members. Its version is capped, and tests fail if these change."""

import discord


def has_role(member: discord.Member, role_id: int) -> bool:
    """By the interaction's own list: the public `roles` is empty until the server is in the cache."""
    return member._roles.has(role_id)


class PromptlyFreedFile(discord.File):
    def close(self) -> None:
        super().close()
        # discord.py leaves the buffer pointing at itself, so every picture would wait for the collector.
        vars(self.fp).pop("close", None)
