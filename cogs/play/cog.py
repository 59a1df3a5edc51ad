"""The commands and buttons of play. Each reads its options and hands over to a handler."""

from functools import partial

from discord import app_commands

from cogs.interactions.boundary import serve
from cogs.interactions.caller import Interaction
from cogs.interactions.options import (
    CardsOption,
    ColourOption,
    FinishOption,
    LanguageOption,
    LevelOption,
    ModeOption,
    PaceOption,
    Seconds,
    TopicOption,
    slash_command,
)
from cogs.interactions.routes import Route, Subject, one_of
from cogs.messages.buttons import ButtonAction, number
from cogs.play import moves, opening, results
from game.board import Colour
from game.computer import Level
from game.match import Mode, Pace
from game.tables.options import MAX_MINUTES


class Play(Subject):
    routes = (
        Route(ButtonAction.ROLL, moves.roll, (number, number), public=True),
        Route(ButtonAction.ANSWER, moves.decide, (number, number, number)),
        Route(ButtonAction.PICK, moves.decide, (number, number, number), public=True),
        Route(ButtonAction.OPTION, moves.decide, (number, number, number)),
        Route(ButtonAction.JOIN, moves.join, (number,)),
        Route(ButtonAction.LEAVE, moves.leave, (number,)),
        Route(ButtonAction.BEGIN, moves.begin, (number,)),
        Route(ButtonAction.COMPUTER, moves.computer, (number,)),
        Route(ButtonAction.COMPUTER, moves.computer, (number, one_of(Level))),
        Route(ButtonAction.GUEST, moves.guest, (number,)),
        Route(ButtonAction.CONFIRM, moves.begin_anyway, (number,), words=("begin",)),
        Route(ButtonAction.COLOUR, moves.join, (number, one_of(Colour))),
        Route(ButtonAction.CARDS, moves.change_cards_and_topics, (number,), rest=True),
        Route(ButtonAction.TEAMS, moves.change_teams, (number, number)),
        Route(ButtonAction.TEAM, moves.join, (number,)),
        Route(ButtonAction.CLOSE, moves.hurry, (number, number)),
        Route(ButtonAction.ADVANCE, moves.hurry, (number, number)),
        Route(ButtonAction.REPORT, results.report, (number,)),
        Route(ButtonAction.DISMISS, moves.dismiss, (number,)),
        Route(ButtonAction.PACE, moves.change_pace, (number, one_of(Pace))),
        Route(ButtonAction.MODE, moves.change_mode, (number, one_of(Mode))),
        Route(ButtonAction.RESUME, moves.resume, (number,)),
        Route(ButtonAction.RESULTS, results.own_results, (number,)),
        Route(ButtonAction.CONFIRM, moves.leave_as_host, (number,), words=("hand-over",)),
        Route(ButtonAction.CONFIRM, moves.leave_as_host, (number,), words=("leave-teams",)),
        Route(ButtonAction.REMATCH, opening.rematch, (number,)),
        Route(ButtonAction.CONFIRM, opening.replace, (number,), words=("replace",), rest=True),
        Route(ButtonAction.RECORD, results.record, (number,)),
        Route(
            ButtonAction.REPLAY, lambda caller, game, *_: results.replay(caller, game), (number,), rest=True
        ),
    )

    @slash_command
    async def start(
        self,
        interaction: Interaction,
        mode: ModeOption | None = None,
        finish: FinishOption | None = None,
        language: LanguageOption | None = None,
        cards: CardsOption | None = None,
        turn_seconds: Seconds | None = None,
        minutes: app_commands.Range[int, 1, MAX_MINUTES] | None = None,
        seat: bool = True,
        pace: PaceOption | None = None,
        topic: TopicOption | None = None,
    ) -> None:
        await serve(
            interaction,
            lambda caller: opening.start(
                caller, mode, finish, language, cards, turn_seconds, minutes, seat, pace, topic
            ),
        )

    @slash_command
    async def join(self, interaction: Interaction, colour: ColourOption | None = None) -> None:
        await serve(interaction, partial(moves.join, colour=colour))

    @slash_command
    async def computer(self, interaction: Interaction, level: LevelOption | None = None) -> None:
        await serve(interaction, partial(moves.computer, level=level or Level.NORMAL))

    @slash_command
    async def begin(self, interaction: Interaction) -> None:
        await serve(interaction, moves.begin)

    @slash_command
    async def board(self, interaction: Interaction) -> None:
        await serve(interaction, moves.board)

    @slash_command
    async def leave(self, interaction: Interaction) -> None:
        await serve(interaction, moves.leave)

    @slash_command
    async def pause(self, interaction: Interaction) -> None:
        await serve(interaction, moves.pause)

    @slash_command
    async def resume(self, interaction: Interaction) -> None:
        await serve(interaction, moves.resume)

    @slash_command
    async def top(self, interaction: Interaction) -> None:
        await serve(interaction, results.top)

    @slash_command
    async def replay(self, interaction: Interaction) -> None:
        await serve(interaction, results.replay_last)
