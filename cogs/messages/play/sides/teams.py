"""The messages of a table where teams answer at once."""

from cogs.messages.buttons import Button, ButtonAction
from cogs.messages.learn import practice_buttons
from cogs.messages.play import decisions
from cogs.messages.play.sides import rounds
from cogs.messages.play.sides.base import Narrator
from cogs.messages.wording import SHAPES, mention, small
from data.stored import Game
from game.board import CENTRE, Colour
from game.match import Pawn
from game.tables.ranking import teams_in_play
from game.tables.table import Event, Notice, Phase, Table

MOST_HONOURED = 3


class TeamsNarrator(Narrator):
    rules_prefix = "rules-teams"
    rules_cards_on_way_home = ("rules-teams-sunday",)
    has_stand_ins = False
    host_leaving = "leave-teams"

    def side(self, colour: Colour) -> str:
        return rounds.side(self.wording, self.table, colour)

    def tell(self, notice: Notice) -> list[str]:
        return []  # a round is told whole, after the news

    def story(self) -> list[str]:
        return [*self.news(), *rounds.tell(self.wording, self.table)]

    def log(self, notice: Notice) -> str:
        return ""

    def folded(self, logged: list[str]) -> str:
        if self._has(Event.DREW) or self._has(Event.ROUND_CLOSED):
            return "\n".join([*logged, rounds.log(self.wording, self.table)])
        return super().folded(logged)

    def prompt(self) -> str:
        return self.wording.say("round-paused") if self.table.paused else ""

    def rows(self, game: Game, rules: Button) -> decisions.Rows:
        say, match = self.wording.say, self.table.require_match()
        hurry = ButtonAction.CLOSE if match.open_draws else ButtonAction.ADVANCE
        move_on = Button(hurry, (game.id, match.move), say(f"button-{hurry}"))
        join = Button(ButtonAction.TEAM, (game.id,), say("button-join"))
        last = (join, self.resume_button(game) if self.table.paused else move_on)
        if not match.open_draws:
            return [(*last, *self.words_button())]  # a reveal has no room for a second line of buttons
        *answers, rest = decisions.form(self.wording, match, match.open_draws[0]).rows(game)
        if answers and len(rest) < len(answers[0]):
            return [*answers, (*rest, rules), last]
        return [*answers, rest, (*last, rules)]

    def last_log(self) -> str:
        """The round that ends a game has no reveal of its own to be folded."""
        ends_game = self._has(Event.ROUND_CLOSED) and not self.table.phase.live
        return rounds.log(self.wording, self.table) if ends_game else ""

    def last_story(self) -> list[str]:
        """Of the last reveal, the places leave room only for the right answer."""
        match = self.table.require_match()
        solution = rounds.solution(self.wording, match) if self._has(Event.ROUND_CLOSED) else []
        return [*map(small, solution[:1]), *self.news()]

    def places(self, medals: dict[Colour, str]) -> list[str]:
        """A team that was emptied by kicks gets no medal."""
        lines = []
        for colour, medal in medals.items():
            pawn = self.table.require_match().pawn(colour)
            if not (key := self._standing(pawn)):
                continue
            steps = pawn.steps_left if pawn.homeward else 0
            line = self.wording.say(key, who=self.side(colour), count=len(pawn.pieces), steps=steps)
            lines.append(line if key == "teams-emptied" else medal + line)
        return [*lines, *self.honours()]

    def _standing(self, pawn: Pawn) -> str:
        """The key of its line. Of teams that reach the centre together, it says why one wins."""
        match = self.table.require_match()
        if pawn.colour is match.winner:
            tied = [each.colour for each in match.pawns if each.at == CENTRE and each is not pawn]
            if not tied:
                return ""  # the headline has said it all
            level = any(match.right_answers[each] == match.right_answers[pawn.colour] for each in tied)
            return "teams-earlier" if level else "teams-more-right"
        if pawn.colour not in teams_in_play(self.table):
            return "teams-emptied"
        return "teams-home-too" if pawn.at == CENTRE else "ending-near" if pawn.homeward else "ending-pieces"

    def honours(self) -> list[str]:
        """The best, and runners-up only from the upper half, so that the list shows nobody as last."""
        ranked = sorted((*self.table.members, *self.table.past_members), key=lambda member: -member.right)
        if not (ranked and ranked[0].right):
            return []
        to_beat = ranked[min(MOST_HONOURED, len(ranked) // 2)].right
        best = [each for each in ranked if each.right > to_beat or each.right == ranked[0].right]
        people = ", ".join(f"{mention(each.user)} ({each.right})" for each in best[:MOST_HONOURED])
        if best[MOST_HONOURED:]:
            people = self.wording.say("lobby-and-more", people=people, count=len(best) - MOST_HONOURED)
        return [small(self.wording.say("ending-best", people=people))]

    def homework_button(self, game: Game) -> list[Button]:
        return [practice_buttons.party_homework(self.wording.language, game.id)]

    def ending_buttons(self, game: Game) -> list[Button]:
        actions = (ButtonAction.RESULTS, ButtonAction.REPORT)
        return [Button(action, (game.id,), self.wording.say(f"button-{action}")) for action in actions]

    def joined(self, before: Table, user: int) -> str:
        """Teams are too large to find oneself in, and in play their changes are not shown at all."""
        if not (seat := self.table.seat_of(user)):
            return ""
        team, question = self.wording.team(seat.colour), "topic" if self.table.options.topics else "card"
        lines = [self.wording.say("team-joined", team=team, shape=SHAPES[seat.colour], question=question)]
        if before.match and before.match.open_draws and any(each.user == user for each in before.ballots):
            lines += [self.wording.say("answer-dropped")] if before.seat_of(user) != seat else []
        return "\n".join([*lines, *self._warning_of_report()])

    def left(self, user: int) -> str:
        if user == self.table.host and self.table.phase.live:
            return self.wording.say("team-host-left")
        return self.wording.say("team-left") if self.table.phase is Phase.PLAYING else ""

    def decided(self, before: Table, user: int, move: int, decision: int) -> str:
        wording, asking, member = self.wording, before.require_match(), before.member(user)
        if not (member and asking.move == move and asking.open_draws):
            return wording.say("refused-round-over")
        [draw] = (draw for draw in asking.open_draws if draw.player is member.colour)
        lines = [rounds.verdict(wording, asking, member.last)] if member.last else []
        lines.append(rounds.confirmation(wording, asking, draw, decision))
        if self.table.require_match().move == move:
            lines.append(wording.say("answer-changeable"))
        return "\n".join(lines)

    def _warning_of_report(self) -> list[str]:
        return [small(self.wording.say("lobby-report"))] if self.table.host else []

    def _has(self, event: Event) -> bool:
        return any(notice.event is event for notice in self.table.news)
