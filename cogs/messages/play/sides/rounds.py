"""A round of teams: its question, its reveal, and what one member is told in private.

In public, answers are counted for the whole room. A team may be one person.
"""

from collections import Counter
from dataclasses import replace

from cogs.messages.corrections import correction, missed
from cogs.messages.finishing import plain_text
from cogs.messages.play import questions
from cogs.messages.wording import Wording, small
from game.board import Colour
from game.match import Draw, Match, Turn
from game.tables.seat import Marked
from game.tables.table import Table


def side(wording: Wording, table: Table, colour: Colour) -> str:
    seat = table.seat(colour)
    return wording.who(seat) if seat.level else wording.team(colour)


def tell(wording: Wording, table: Table) -> list[str]:
    """The open round, or else the last one's reveal."""
    match = table.require_match()
    if match.open_draws:
        return _ask(wording, table, match)
    if not match.latest:
        return []
    heading = [_heading(wording, table, match), *_countdown(wording, table, "round-next")]
    teams = (_outcome(wording, table, turn) for turn in sorted(match.latest, key=_seating))
    return [
        small(" ".join(heading)),
        *solution(wording, match),
        *map(small, (*_mistake(wording, table), *teams)),
    ]


def solution(wording: Wording, match: Match) -> list[str]:
    """The right answer, and its meaning. A card is worked out for one team, and first for one that missed."""
    if posed := match.latest[0].posed:
        return questions.lesson(wording, posed, None)
    turn = min(match.latest, key=lambda each: (not missed(each, match.mode), _seating(each)))
    return correction(wording, turn.today, turn.card) if turn.card else []


def log(wording: Wording, table: Table) -> str:
    match = table.require_match()
    if match.open_draws:
        draw = match.open_draws[0]
        return small(f"{_title(wording, match.rounds + 1)} {draw.question.cue or _card(wording, draw)}")
    if not match.latest:
        return ""
    return small("\n".join([_heading(wording, table, match), *solution(wording, match)]))


def confirmation(wording: Wording, asking: Match, draw: Draw, answer: int) -> str:
    return wording.say(
        "answer-noted",
        number=asking.rounds + 1,
        team=wording.team(draw.player),
        question=draw.question.cue or f"{questions.today(wording, draw.today)} {_card(wording, draw)}",
        answer=plain_text(questions.answer(wording, draw.question, answer)),
    )


def verdict(wording: Wording, asking: Match, last: Marked) -> str:
    """How a member's previous answer went. Only the last round's question is still at hand to correct it."""
    if last.said == last.right:
        return wording.say("answer-was-right", number=last.round)
    wrong = wording.say("answer-was-wrong", number=last.round)
    if last.round == asking.rounds and (question := asking.latest[0].question):
        return f"{wrong} {questions.correction(wording, replace(question, right=last.right), last.said)}"
    return wrong


def _ask(wording: Wording, table: Table, match: Match) -> list[str]:
    heading = [_title(wording, match.rounds + 1), *_countdown(wording, table, "round-closes")]
    if table.members:
        heading.append(wording.say("round-answered", count=len(table.ballots), people=len(table.members)))
    if posed := match.open_draws[0].posed:
        return [small(" ".join(heading)), *questions.asking(posed)]
    draws = sorted(match.open_draws, key=_seating)
    # Each team of people has its own day to count from. A computer needs no telling.
    teams = (
        wording.say(
            "round-teams-day", team=wording.team(draw.player), today=questions.today(wording, draw.today)
        )
        for draw in draws
        if not table.seat(draw.player).level
    )
    return [small(" ".join(heading)), *teams, _card(wording, draws[0])]


def _heading(wording: Wording, table: Table, match: Match) -> str:
    """Of a round that has closed."""
    right_answers = {turn.player: turn.question.right for turn in match.latest if turn.question}
    right = sum(ballot.answer == right_answers[ballot.colour] for ballot in table.ballots)
    count = wording.say("round-right", right=right, answered=len(table.ballots)) if table.ballots else ""
    return f"{_title(wording, match.rounds)} {count}".rstrip()


def _mistake(wording: Wording, table: Table) -> list[str]:
    """A topic's commonest wrong choice, unless that would show what one person said."""
    if not (question := table.require_match().latest[0].posed):
        return []
    wrong = Counter(ballot.answer for ballot in table.ballots if ballot.answer != question.right)
    sizes = Counter(ballot.colour for ballot in table.ballots)
    alone = any(sizes[ballot.colour] == 1 for ballot in table.ballots if ballot.answer in wrong)
    said, count = wrong.most_common(1)[0] if wrong else (0, 0)
    if count < 2 or (alone and len(wrong) == 1):
        return []
    return [wording.say("round-mistake", fault=questions.fault(wording, question, said), count=count)]


def _outcome(wording: Wording, table: Table, turn: Turn) -> str:
    match, who = table.require_match(), side(wording, table, turn.player)
    if missed(turn, match.mode):
        line = wording.say("round-silent" if turn.answer is None else "round-wrong", who=who)
        if turn.posed or not turn.card:
            return line
        return f"{line} {wording.say('round-it-was', day=wording.printed_day(turn.day_of(turn.card)))}"
    if turn.piece is not None:
        earned = "whole" if match.pawn(turn.player).homeward else "bought" if turn.bought else "piece"
    else:
        earned = (
            "spare" if turn.spare else "homeward" if turn.homeward and turn.at != turn.start else "nothing"
        )
    return wording.say(f"round-earns-{earned}", who=who)


def _title(wording: Wording, number: int) -> str:
    return f"**{wording.say('round-title', number=number)}.**"


def _countdown(wording: Wording, table: Table, key: str) -> list[str]:
    return [] if table.deadline is None else [wording.say(key, when=str(int(table.deadline)))]


def _card(wording: Wording, draw: Draw) -> str:
    return wording.of_cards.say("round-question", card=wording.printed_card(draw.cards[0].key))


def _seating(move: Draw | Turn) -> int:
    return list(Colour).index(move.player)
