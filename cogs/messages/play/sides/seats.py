"""The messages of a table where people take turns."""

from discord import ButtonStyle

from cogs.messages.buttons import Button, ButtonAction
from cogs.messages.corrections import missed
from cogs.messages.play import decisions
from cogs.messages.play.sides.base import Narrator
from cogs.messages.play.turns import Telling
from cogs.messages.wording import small
from data.stored import Game
from game.board import CENTRE, Colour
from game.match import Turn
from game.tables.ranking import winner
from game.tables.table import Event, Notice, Seat


class SeatsNarrator(Narrator):
    rules_prefix = "rules"
    rules_footer = ("rules-commands",)
    has_stand_ins = True

    @property
    def form(self) -> decisions.Form | None:
        match = self.table.require_match()
        return decisions.form(self.wording, match, *match.open_draws) if match.open_draws else None

    def side(self, colour: Colour) -> str:
        return self.wording.who(self._seat(colour))

    def tell(self, notice: Notice) -> list[str]:
        if not notice.turn:
            return self._opening() if notice.event is Event.BEGAN else []
        lines = self._telling(notice, notice.turn).lines(teaching=_by_person(notice))
        if notice.event is Event.PLAYED or (notice.seat and notice.seat.vacant):
            return lines
        return [small(self.wording.say(f"news-{notice.event}")), *lines]

    def story(self) -> list[str]:
        """The last turn. A question that Roll has brought stands alone."""
        table, form, news = self.table, self.form, self.news()
        if form and (asked := form.lines(self.side(form.draw.player))):
            return [*news, *asked]
        fresh = [notice for notice in table.news if notice.turn]
        repeated = [] if fresh else self._last_turn()
        lines = [*(line for each in repeated for line in self.tell(each)), *news]
        if form and (lines[1:] or any(notice.turn and notice.turn.taken for notice in (*repeated, *fresh))):
            return lines  # above the cards of rivals, there is no room for more
        return [*self._recalled({notice.number for notice in (*repeated, *fresh)}), *lines]

    def log(self, notice: Notice) -> str:
        if notice.turn:
            return " ".join([f"`{notice.number}`", *(line.removeprefix("-# ") for line in self.tell(notice))])
        if notice.event is Event.BEGAN:
            return self._opening()[-1]
        form = self.form
        return form.roll(self.wording.who(notice.seat)) if form else ""

    def folded(self, logged: list[str]) -> str:
        """In small print, so that the live message stands out."""
        return small(" ".join(logged)) if logged else ""

    def prompt(self) -> str:
        table, wording, form = self.table, self.wording, self.form
        seat = table.seat(table.require_match().player)
        who = wording.who(seat, fully=seat.guest)
        if table.paused:
            return wording.say("prompt-paused", who=who)
        if not seat.attended:
            # Only the call to a person says what was rolled in rivals, but the board shows it for all.
            rolled = [small(form.stop(wording.name(seat)))] if form and form.match.face_up else []
            soon = wording.say("prompt-stand-in" if seat.away else "prompt-computer", who=who)
            return "\n".join([*rolled, soon])
        call, hints = (form.call(who), form.hints()) if form else (wording.say("prompt-roll", who=who), [])
        if table.deadline is not None:
            hints.append(wording.say("prompt-deadline", when=str(int(table.deadline))))
        return f"{call}\n{small(' '.join(hints))}" if hints else call

    def absence(self, colour: Colour) -> list[str]:
        seat = self.table.seat(colour)
        key = "standing-away" if seat.away else "standing-vacant"
        return [self.wording.say(key)] if (seat.away or seat.vacant) and self.table.phase.live else []

    def rows(self, game: Game, rules: Button) -> decisions.Rows:
        """The moves come first and Rules after them, whatever else comes and goes."""
        table, say, match = self.table, self.wording.say, self.table.require_match()
        user, form = table.seat(match.player).user, self.form
        others = [rules, *self.words_button()]
        if table.paused:
            others.append(self.resume_button(game))
        elif (form or not user) and any(seat.away for seat in table.seats):
            others.append(Button(ButtonAction.RESUME, (game.id,), say("button-back"), emoji="🙋"))
        if not user:
            return [tuple(others)]
        if not form:
            roll = Button(
                ButtonAction.ROLL, (game.id, match.move), say("button-roll"), ButtonStyle.primary, "🎲"
            )
            return [(roll, *others)]
        *above, last = form.rows(game)
        return [*above, last, tuple(others)] if form.fills_its_rows else [*above, (*last, *others)]

    def places(self, medals: dict[Colour, str]) -> list[str]:
        lines = []
        for colour, medal in medals.items():
            pawn, seat = self.table.require_match().pawn(colour), self._seat(colour)
            right, asked = seat.right, seat.answered
            if pawn.at == CENTRE and colour is winner(self.table) and not asked:
                continue  # the headline has said it all
            key = "ending-home" if pawn.at == CENTRE else "ending-near" if pawn.homeward else "ending-pieces"
            steps = pawn.steps_left if pawn.homeward else 0
            line = medal + self.wording.say(key, who=self.side(colour), count=len(pawn.pieces), steps=steps)
            answers = [self.wording.say("ending-answers", right=right, asked=asked)] if asked else []
            lines.append(" ".join([line, *answers]))
        return lines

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

    def _telling(self, notice: Notice, turn: Turn) -> Telling:
        """Its player is named as the seat was then."""
        seats = {seat.colour: seat for seat in (*self.table.seats, notice.seat) if seat}
        introductions = {colour: self.wording.who(seat) for colour, seat in seats.items()}
        names = {colour: self.wording.name(seat) for colour, seat in seats.items()}
        return Telling(self.wording, self.table.require_match(), turn, introductions, names)

    def _recalled(self, told: set[int]) -> list[str]:
        """What a person may have missed, unless it is `told` anyway.

        That is a piece that was taken from them, or their own turn if a computer's swept it away.
        """
        table, match = self.table, self.table.require_match()
        acting = match.player if table.seat(match.player).attended else None
        by_people = {notice.number for notice in table.recent if _by_person(notice)}
        after_a_computer = not told & by_people
        losses: list[str] = []
        own: list[str] = []
        for notice in table.recent:
            if not (turn := notice.turn) or not turn.card or notice.number in told:
                continue
            telling = self._telling(notice, turn)
            swept_away = notice.number in by_people and notice.number + 1 not in by_people
            if turn.taken and turn.taken.rival is acting:
                losses.append(telling.earnings())
            elif swept_away and missed(turn, match.mode):
                if after_a_computer or turn.player is acting:
                    answer, *why = telling.lesson()
                    own = [f"{telling.verdict()} {answer}", *why[:1]]
            elif swept_away and after_a_computer and turn.player is acting and not match.face_up:
                own = [telling.earnings()]
        lines = "\n".join(losses or own)
        return [small(self.wording.say("turn-earlier", what=lines))] if lines else []


def _by_person(notice: Notice) -> bool:
    """Whether the turn was a person's, even if they let the time run out."""
    return bool(notice.seat and notice.seat.user) and notice.event is not Event.STOOD_IN
