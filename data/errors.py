"""What can go wrong in storage."""


class StorageError(Exception):
    """The database can't be used as asked. The message is one line for whoever hosts the bot."""


class ConflictError(StorageError):
    """The game changed between loading and saving, so nothing was saved."""


class UnreadableGameError(StorageError):
    """A stored game does not decode. It can still be stopped."""

    def __init__(self, game_id: int) -> None:
        super().__init__(f"game {game_id} is stored in a form that can't be read")
        self.game_id = game_id
