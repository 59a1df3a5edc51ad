"""The messages of a table where people take turns."""

from typing import Protocol

from discord import ButtonStyle

from cogs.messages.buttons import Button, ButtonAction
from cogs.messages.play import brief, decisions, gains, topic_turns, turns
from cogs.messages.play.corrections import missed
from cogs.messages.play.sides.base import Narrator
from cogs.messages.wording import Wording, colour_name, mention, small
from data.queries.guilds import Layout
from data.stored import Game
from game import rules
from game.board import Colour
from game.cards import Card
from game.match import Draw, Match, Mode, Turn
from game.modes import rules_of
from game.tables.lobby import awaited
from game.tables.table import Event, Notice, Seat

_MARKS = {Event.TIMED_OUT: " ⏰", Event.STOOD_IN: " 🤖"}
_CORRECTION_LINES = 3


class _Teller(Protocol):
    def tell_turn(self, wording: Wording, who: str, turn: Turn, match: Match) -> list[str]: ...

    def tell_draw(self, wording: Wording, who: str, draw: Draw, match: Match) -> list[str]: ...


class _BriefTeller(_Teller, Protocol):
    def tell_aside(self, wording: Wording, who: str, turn: Turn, card: Card, mode: Mode) -> str: ...

    def recall_turn(
        self, wording: Wording, who: str, turn: Turn, mode: Mode, corrected: bool
    ) -> list[str]: ...

    def log_turn(self, wording: Wording, who: str, number: int, turn: Turn, mode: Mode) -> str: ...

    def log_draw(self, wording: Wording, who: str, number: int, draw: Draw) -> str: ...


def _briefly(move: Turn | Draw) -> _BriefTeller:
    return topic_turns if move.posed else brief


def _teller(layout: Layout, move: Turn | Draw) -> _Teller:
    return turns if layout is Layout.FULL else _briefly(move)


class SeatsNarrator(Narrator):
    rules_prefix = "rules"
    rules_footer = ("rules-commands",)
    details_key = "lobby-details"
    has_stand_ins = True

    @property
    def form(self) -> decisions.Form | None:
        match = self.table.require_match()
        return decisions.form(self.wording, match, *match.open_draws) if match.open_draws else None

    def side(self, colour: Colour) -> str:
        return self.wording.who(self._seat(colour))

    def line_up(self) -> list[str]:
        lobby, say = self.table, self.wording.say
        seats = {seat.colour: seat for seat in lobby.seats}
        held = {seat.colour: seat.user for seat in lobby.held_seats(lobby.active_at)}

        def line(colour: Colour) -> str:
            if colour in seats:
                who, seat = self.side(colour), seats[colour]
                if seat.guest and seat.user:
                    return say("lobby-guest", who=who, person=mention(seat.user))
                return say("lobby-host", who=who) if seat.user and seat.user == lobby.host else who
            name = colour_name(self.wording.language, colour)
            if user := held.get(colour):
                return say("lobby-held-seat", colour=name, who=mention(user))
            return say("lobby-free-seat", colour=name)

        if lobby.host and not lobby.seat_of(lobby.host):
            return [say("lobby-host-apart", who=mention(lobby.host)), *map(line, Colour)]
        return [*map(line, Colour)]

    def advice(self) -> list[str]:
        if people := awaited(self.table, self.table.active_at):
            when = str(int(self.table.held_until) + 1)
            return [self.wording.say("lobby-awaiting", people=", ".join(map(mention, people)), when=when)]
        seated = len(self.table.seats)
        state = "waiting" if seated < rules.MIN_PLAYERS else "ready" if seated < rules.MAX_PLAYERS else "full"
        return [self.wording.say(f"lobby-{state}"), self.lobby_closes()]

    def lobby_buttons(self, game: Game, pace: list[Button], dismiss: list[Button]) -> decisions.Rows:
        """In the lower row, Remove would appear under a finger that adds one player after another."""
        guest = Button(ButtonAction.GUEST, (game.id,), self.wording.say("button-guest"), emoji="📱")
        return [tuple(dismiss), (guest, *pace)]

    def tell(self, notice: Notice, layout: Layout) -> list[str]:
        wording, match, turn = self.wording, self.table.require_match(), notice.turn
        if not turn:
            return self._opening() if notice.event is Event.BEGAN else []
        who = wording.who(notice.seat)
        lines = _teller(layout, turn).tell_turn(wording, who, turn, match)
        by_computer = _user(notice) is None or notice.event is Event.STOOD_IN
        if layout is Layout.COMPACT and by_computer and turn.card and rules_of(match.mode).verdict(turn):
            lines = [_briefly(turn).tell_aside(wording, who, turn, turn.card, match.mode)]
        lines += [*self._taking(notice), *gains.completion(wording, turn, match)]
        if notice.event not in _MARKS or (notice.seat and notice.seat.vacant):
            return lines
        preface = wording.say(f"news-{notice.event}")
        return [small(preface) if layout is Layout.COMPACT else preface, *lines]

    def story(self, news: list[str], layout: Layout) -> list[str]:
        """The open draw comes last. Turns that a person must not miss come first, but not after Roll."""
        table, match = self.table, self.table.require_match()
        asked = [
            line
            for draw in match.open_draws
            for line in _teller(layout, draw).tell_draw(self.wording, self.side(draw.player), draw, match)
        ]
        if asked and not rules_of(match.mode).rolls_ahead:
            return [*news, *asked]
        fresh = [notice for notice in table.news if notice.turn]
        repeated = [] if fresh else self._last_turn()
        recalled = self._recalled({notice.number for notice in (*repeated, *fresh)})
        return [*recalled, *(line for each in repeated for line in self.tell(each, layout)), *news, *asked]

    def log(self, notice: Notice) -> str:
        wording, match = self.wording, self.table.require_match()
        who = wording.who(notice.seat)
        if notice.turn:
            line = _briefly(notice.turn).log_turn(wording, who, notice.number, notice.turn, match.mode)
            return " ".join([line + _MARKS.get(notice.event, ""), *self._taking(notice)])
        if notice.event is Event.BEGAN:
            return self._opening()[-1]
        return "".join(
            _briefly(draw).log_draw(wording, who, notice.number, draw) for draw in match.open_draws
        )

    def caption(self, logged: list[str]) -> str:
        # Small print for what the next message repeats.
        line = super().caption(logged)
        return small(line) if line and all(each.event is Event.DREW for each in self.table.news) else line

    def prompt(self, layout: Layout) -> str:
        table, say, match = self.table, self.wording.say, self.table.require_match()
        seat = table.seat(match.player)
        who = self.wording.who(seat) + (f" ({mention(seat.user)})" if seat.guest and seat.user else "")
        if table.paused:
            return say("prompt-paused", who=who)
        if not seat.attended:
            waiting = say("prompt-stand-in" if seat.away else "prompt-computer", who=who)
            return small(waiting) if layout is Layout.COMPACT else waiting
        prompt = say(self.form.prompt if self.form else "prompt-roll", who=who)
        if table.deadline is None:
            return prompt
        when = str(int(table.deadline))
        countdown = f"⏳ <t:{when}:R>" if layout is Layout.COMPACT else say("prompt-deadline", when=when)
        return f"{prompt} {countdown}"

    def absence(self, colour: Colour) -> list[str]:
        seat = self.table.seat(colour)
        key = "standing-away" if seat.away else "standing-vacant"
        return [self.wording.say(key)] if (seat.away or seat.vacant) and self.table.phase.live else []

    def rows(self, game: Game, rules: Button) -> decisions.Rows:
        table, say, match = self.table, self.wording.say, self.table.require_match()
        user, form = table.seat(match.player).user, self.form
        last: list[Button] = []
        if user and not form:
            last.append(
                Button(
                    ButtonAction.ROLL, (game.id, match.move), say("button-roll"), ButtonStyle.primary, "🎲"
                )
            )
        if table.paused:
            last.append(self.resume_button(game))
        elif not last and any(seat.away for seat in table.seats):
            last.append(Button(ButtonAction.RESUME, (game.id,), say("button-back"), emoji="🙋"))
        if user and form:  # a second tap on Roll lands on this last row, so nothing there decides
            return [*form.rows(game), (*form.aids(), *last, rules)]
        # On a shared phone Roll changes places each turn, so that a second tap rolls for nobody.
        swapped = user and len(table.seats_played_by(user)) > 1 and match.turns % 2
        return [(rules, *last) if swapped else (*last, rules)]

    def score(self, colour: Colour) -> tuple[int, int]:
        seat = self._seat(colour)
        return seat.right, seat.answered

    def footnotes(self) -> list[str]:
        match = self.table.require_match()
        return [self.wording.say("ending-length", turns=match.turns)] if match.winner else []

    def _seat(self, colour: Colour) -> Seat:
        """Where everyone has left, the game was theirs and not their stand-ins'."""
        table = self.table
        left = [s for s in table.departed if s.colour is colour and table.stopped_by is Event.DESERTED]
        return left[-1] if left else table.seat(colour)

    def _opening(self) -> list[str]:
        say, match, lines = self.wording.say, self.table.require_match(), []
        for number, rolls in enumerate(match.opening):
            dice = (say("opening-roll", who=self.side(colour), die=str(die)) for colour, die in rolls.items())
            lines.append(say("opening-tie" if number else "opening-rolls", dice=", ".join(dice)))
        return [*lines, say("opening-starter", who=self.side(match.starter))]

    def _last_turn(self) -> list[Notice]:
        table, match = self.table, self.table.require_match()
        if table.recent and table.recent[-1].number == match.turns:
            return [table.recent[-1]]
        return [Notice(Event.PLAYED, table.seat(t.player), turn=t, number=match.turns) for t in match.latest]

    def _taking(self, notice: Notice) -> list[str]:
        if not (notice.turn and notice.turn.taken):
            return []
        victim = self.side(notice.turn.taken.rival)
        return gains.taking(self.wording, notice.turn, self.wording.who(notice.seat), victim)

    def _recalled(self, told: set[int]) -> list[str]:
        """The last turn of whoever must act, and the last person's turn, unless they are `told` anyway."""
        table, mode = self.table, self.table.options.mode
        acting = table.acting.colour if table.acting and table.acting.user else None
        by_people = [n for n in table.recent if _user(n) and n.event is not Event.STOOD_IN]
        wanted = [
            (notice, notice.turn)
            for notice in by_people
            if notice.turn and notice.number not in told
            if notice is by_people[-1] or notice.turn.player is acting
        ]
        # A correction that a computer's turn swept away is given again, as far as a phone has room for it.
        followed = {notice.number - 1 for notice in by_people}
        corrected = [(n, turn) for n, turn in wanted if n.number not in followed and missed(turn, mode)][:1]
        if table.options.topics:  # one explanation takes all of that room
            explained = any(notice.number in told for notice in by_people)
            wanted = [] if explained else corrected or wanted
        lines: list[str] = []
        for notice, turn in wanted:
            who = self.wording.who(notice.seat)
            first, *correction = _briefly(turn).recall_turn(
                self.wording, who, turn, mode, (notice, turn) in corrected
            )
            # It loses a line beside a second turn, and another if someone else must act.
            room = _CORRECTION_LINES - (len(wanted) > 1) - (acting not in (None, turn.player))
            lines += map(small, [first + _MARKS.get(notice.event, ""), *correction[:room]])
        return lines


def _user(notice: Notice) -> int | None:
    return notice.seat.user if notice.seat else None
