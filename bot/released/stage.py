"""Version 1.0's `Stage`, which a program may implement itself and hand to `Host`."""

from typing import Protocol

from bot.tables.presenter import Presenter, Showing
from data.stored import Fold, Game


class Stage(Protocol):
    @property
    def timers_can_post(self) -> bool:
        """False when only replies to an interaction reach this channel."""

    async def find(self, game: Game) -> Showing | None:
        """Look for this version in the channel: it may have been posted just before a crash."""

    async def show(self, game: Game, again: bool) -> Showing:
        """Put this version in the channel, or raise `UndeliverableError`. `again`: not the first try."""

    def not_shown(self) -> None:
        """The action was stored but could not be shown."""

    def orphan(self, live: Game | None) -> Fold | None:
        """The clicked message, if it is a board that should have been folded."""

    async def fold(self, fold: Fold) -> bool:
        """Fold an old board. False if it is worth trying again later."""


class _StagePresenter:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage

    def only_replies_reach(self, game: Game) -> bool:
        return not self._stage.timers_can_post

    async def show(self, game: Game, again: bool) -> Showing:
        try:
            return (again and await self._stage.find(game)) or await self._stage.show(game, again)
        except BaseException:
            self._stage.not_shown()
            raise

    async def correct_countdown(self, game: Game) -> None:
        """A stage cannot edit."""

    async def late_copies(self, game: Game) -> tuple[Fold, ...]:
        return ()

    def orphan(self, live: Game | None) -> Fold | None:
        return self._stage.orphan(live)

    async def fold(self, fold: Fold) -> bool:
        return await self._stage.fold(fold)


def as_presenter(stage: Stage) -> Presenter:
    """`Host`'s methods call one another, so a stage may come here twice."""
    return stage if isinstance(stage, _StagePresenter) else _StagePresenter(stage)
