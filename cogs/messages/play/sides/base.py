"""Telling a table's news, and what is said differently of seats and of teams."""

from abc import ABC, abstractmethod

from discord import ButtonStyle

from cogs.messages.buttons import Button, ButtonAction
from cogs.messages.learn import practice_buttons, words
from cogs.messages.play.decisions import Rows
from cogs.messages.wording import Wording, mention, small
from data.stored import Game
from game.board import Colour
from game.modes import rules_of
from game.modes.classic import Decision
from game.tables.news import SHOWN_BY_LOBBY
from game.tables.table import Event, Notice, Phase, Table

MOST_REMINDED = 25  # in a party

# These name someone who may since have been forgotten; their seat then reads as a stand-in's.
_ABOUT_A_PERSON = (Event.LEFT, Event.KICKED, Event.KICKED_FROM_LOBBY)
_REMOVALS = (Event.KICKED, Event.KICKED_FROM_LOBBY, Event.BARRED)


class Narrator(ABC):
    """Speaks of one table as it is now."""

    rules_prefix: str  # of the keys that explain the die and the way home
    rules_cards_on_way_home: tuple[str, ...] = ()  # the keys that explain them, if any are asked there
    rules_footer: tuple[str, ...] = ()  # the keys that follow the steps
    has_stand_ins: bool
    host_leaving = "hand-over"  # names the question for a host with no seat who wants to leave

    def __init__(self, table: Table, wording: Wording) -> None:
        self.table = table
        self.wording = wording
        self._notices = [notice for notice in table.news if notice.event not in SHOWN_BY_LOBBY]

    def news(self) -> list[str]:
        """Oldest first."""
        lines = []
        for notice in self._notices:
            lines += self.tell(notice) if _of_play(notice) else [self._sentence(notice)]
        return lines

    def caption(self) -> str:
        """What this version's message will fold to."""
        table, say = self.table, self.wording.say
        if table.phase is Phase.LOBBY:
            seats = " · ".join(self.side(seat.colour) for seat in table.seats)
            lobby = say("fold-lobby", mode=say(f"mode-{table.options.mode}"), seats=seats)
            return "\n".join([*self.removals(), lobby])
        lines = (self.log(notice) if _of_play(notice) else self._sentence(notice) for notice in self._notices)
        return self.folded([line for line in lines if line]) or small(say("fold-earlier"))

    def removals(self) -> list[str]:
        """The lines that say who removed whom. They must stay in the channel."""
        return [self._sentence(notice) for notice in self.table.news if notice.event in _REMOVALS]

    def _sentence(self, notice: Notice) -> str:
        wording, table, seat = self.wording, self.table, notice.seat
        by = wording.who(None) if notice.by is None else mention(notice.by)
        if seat is None and notice.event is Event.BARRED:
            who = mention(notice.about) if notice.about else wording.who(None)
        elif seat is None and notice.event is Event.REMINDED:
            who = wording.people(table.awaited, MOST_REMINDED)
        elif seat is None:
            who = by
        elif seat.vacant and (notice.event in _ABOUT_A_PERSON or not self.has_stand_ins):
            who = wording.who(None)
        else:
            who = wording.who(seat)
        stand_in_follows = seat and self.has_stand_ins and table.phase.live
        for_good = notice.event in (Event.LEFT, Event.KICKED) and not stand_in_follows
        return wording.say(f"news-{notice.event}{'-for-good' if for_good else ''}", who=who, by=by)

    @abstractmethod
    def side(self, colour: Colour) -> str:
        """Whoever plays a colour: a person, a computer or a team."""

    # Play: the opening, the draws and the turns

    @abstractmethod
    def tell(self, notice: Notice) -> list[str]: ...

    @abstractmethod
    def story(self) -> list[str]:
        """The news, with whatever else a table message must say."""

    @abstractmethod
    def log(self, notice: Notice) -> str: ...

    def folded(self, logged: list[str]) -> str:
        return " ".join(logged)

    @abstractmethod
    def prompt(self) -> str:
        """The last line. Its mention is the message's last, and is the player who must act."""

    def absence(self, colour: Colour) -> list[str]:
        """What its standing says while nobody plays a colour."""
        return []

    @abstractmethod
    def rows(self, game: Game, rules: Button) -> Rows: ...

    # The end

    def last_log(self) -> str:
        """What the board before the last message folds to, if not to its own caption."""
        return ""

    def last_story(self) -> list[str]:
        return self.news()

    @abstractmethod
    def places(self, medals: dict[Colour, str]) -> list[str]:
        """How far each colour came and how it answered, in the order given."""

    def homework_button(self, game: Game) -> list[Button]:
        topics, wording = self.table.options.topics, self.wording
        return [practice_buttons.homework(wording.language, wording.cards, topics)] if topics else []

    def ending_buttons(self, game: Game) -> list[Button]:
        return []

    # In private. Each is empty where the channel is shown the change itself.

    def joined(self, before: Table, user: int) -> str:
        return ""

    def left(self, user: int) -> str:
        return ""

    def decided(self, before: Table, user: int, move: int, decision: int) -> str:
        return ""

    def resume_button(self, game: Game) -> Button:
        label = self.wording.say("button-resume")
        return Button(ButtonAction.RESUME, (game.id,), label, ButtonStyle.success, "▶️")

    def words_button(self) -> list[Button]:
        """Only between questions, since it lists the answers."""
        match, cards = self.table.require_match(), self.wording.cards
        if match.open_draws or rules_of(match.mode).decision is not Decision.ANSWER:
            return []
        turn = match.last
        if turn and turn.posed:
            return [words.button(self.wording, words.part_with_item(cards, turn.posed.item))]
        part = words.part_with(cards, turn.card) if turn and turn.card else words.BOARD
        return [words.button(self.wording, part)]


def _of_play(notice: Notice) -> bool:
    return bool(notice.turn) or notice.event in (Event.BEGAN, Event.DREW, Event.ROUND_CLOSED)
