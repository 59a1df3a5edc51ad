"""A round of teams: its question, its reveal, and what one member is told in private."""

from collections import Counter
from dataclasses import replace

from cogs.messages.play import questions
from cogs.messages.play.corrections import fact, missed
from cogs.messages.wording import SHAPES, Wording, small
from game.board import CENTRE, Colour
from game.cards import Card
from game.match import Draw, Match, Turn
from game.tables.seat import Marked
from game.tables.sides.rounds import awaited
from game.tables.table import Table


def tell(wording: Wording, table: Table) -> list[str]:
    """The open round, or else the last one's reveal."""
    match = table.require_match()
    ask, reveal = (_ask_topic, _reveal_topic) if match.topics else (_ask_card, _reveal_card)
    if match.open_draws:
        title = _title(wording, table, match.rounds + 1, "round-closes")
        if table.members:
            title += f" · 👥 {len(table.ballots)}/{len(table.ballots) + len(awaited(table))}"
        return [title, *ask(wording, match)]
    if not match.latest:
        return []
    return [small(_title(wording, table, match.rounds, "round-next")), *reveal(wording, table, match)]


def log(wording: Wording, table: Table) -> str:
    match = table.require_match()
    if match.open_draws:
        draw = match.open_draws[0]
        words = draw.question.cue or f"{wording.printed_card(draw.cards[0].key)}?"
        return small(f"{wording.say('round-title', number=match.rounds + 1)} · {words}")
    if not (match.latest and (card := match.latest[0].card)):
        return ""
    posed = match.latest[0].posed
    asked = questions.solved(posed) if posed else f"*{wording.card(card.key)}*"
    title = f"**{wording.say('round-title', number=match.rounds)}** · {asked}"
    teams = (
        f"{SHAPES[turn.player]} 🎲 {turn.die} "
        + ("" if posed else f"{_meaning(wording, turn, card)} · ")
        + _marks(wording, turn, match)
        + (f" {_said(wording, turn)}" if missed(turn, match.mode) else "")
        for turn in match.latest
    )
    return " · ".join((title, *teams))


def confirmation(wording: Wording, asking: Match, draw: Draw, answer: int) -> str:
    return wording.say(
        "answer-noted",
        number=asking.rounds + 1,
        team=wording.team(draw.player),
        question=draw.question.cue or f"{questions.today(wording, draw.today)} {_card(wording, draw)}",
        answer=questions.answer(wording, draw.question, answer),
    )


def verdict(wording: Wording, asking: Match, last: Marked) -> str:
    """How a member's previous answer went. Only the last round's question is still at hand to correct it."""
    if last.said == last.right:
        return wording.say("answer-was-right", number=last.round)
    wrong = wording.say("answer-was-wrong", number=last.round)
    if last.round == asking.rounds and (question := asking.latest[0].question):
        return f"{wrong} {questions.correction(wording, replace(question, right=last.right), last.said)}"
    return wrong


def _ask_card(wording: Wording, match: Match) -> list[str]:
    draws = sorted(match.open_draws, key=_seating)
    teams = [
        f"{SHAPES[draw.player]} 🎲 {draw.die} · {questions.today(wording, draw.today)}" for draw in draws
    ]
    return [*teams, _card(wording, draws[0])]


def _ask_topic(wording: Wording, match: Match) -> list[str]:
    dice = (f"{SHAPES[draw.player]} 🎲 {draw.die}" for draw in sorted(match.open_draws, key=_seating))
    return [small(" · ".join(dice)), *questions.asking(match.open_draws[0].question)]


def _reveal_card(wording: Wording, table: Table, match: Match) -> list[str]:
    """Four sentences would not fit a phone, so the whole one is that of the team which needs it most."""
    turns = sorted(match.latest, key=_seating)
    if not (card := turns[0].card):
        return []
    neediest = max(turns, key=lambda turn: (_rights(table, turn).count(False), bool(_rights(table, turn))))
    lines = [f"{SHAPES[neediest.player]} **{fact(wording.of_cards, neediest.today, card)}**"]
    if wording.language is not wording.cards:
        lines.append(small(fact(wording, neediest.today, card)))
    teams = [
        f"{SHAPES[turn.player]} {_meaning(wording, turn, card)} · {_result(wording, table, turn)}"
        + _struck_out(wording, turn)
        for turn in turns
    ]
    # Each wrong answer wraps its line, and there is room for one such.
    crowded = sum(missed(turn, match.mode) for turn in turns) > 1
    return [*lines, *(map(small, teams) if crowded else teams)]


def _reveal_topic(wording: Wording, table: Table, match: Match) -> list[str]:
    """Of the wrong choices, it explains the one that most people made."""
    question = match.latest[0].posed
    assert question
    wrong = Counter(ballot.answer for ballot in table.ballots if ballot.answer != question.right)
    faults = [
        f"❌ {count}× {questions.fault(wording, question, said)}" for said, count in wrong.most_common(1)
    ]
    turns = sorted(match.latest, key=_seating)
    teams = [f"{SHAPES[turn.player]} {_result(wording, table, turn)}" for turn in turns]
    pairs = [" · ".join(teams[first : first + 2]) for first in range(0, len(teams), 2)]
    return [*questions.solution(question), *map(small, [*faults, *pairs])]


def _seating(move: Draw | Turn) -> int:
    return list(Colour).index(move.player)


def _rights(table: Table, turn: Turn) -> list[bool]:
    """For each of the team's answers, whether it was right."""
    question = turn.question
    return [b.answer == question.right for b in table.ballots if question and b.colour is turn.player]


def _result(wording: Wording, table: Table, turn: Turn) -> str:
    rights = _rights(table, turn)
    who = "🤖" if table.seat(turn.player).level else f"👥 {sum(rights)}/{len(rights)}"
    return f"{who} {_marks(wording, turn, table.require_match())}"


def _struck_out(wording: Wording, turn: Turn) -> str:
    """A wrong answer follows its cross, which would otherwise seem to deny the right one."""
    question = turn.question
    if not question or turn.answer is None or turn.answer == question.right:
        return ""
    return f"\N{NO-BREAK SPACE}~~{questions.answer(wording, question, turn.answer)}~~"


def _meaning(wording: Wording, turn: Turn, card: Card) -> str:
    return f"{wording.printed_day(turn.today)} → **{wording.printed_day(turn.day_of(card))}**"


def _title(wording: Wording, table: Table, number: int, countdown: str) -> str:
    parts = [f"**{wording.say('round-title', number=number)}**"]
    if table.deadline is not None:
        parts.append(wording.say(countdown, when=str(int(table.deadline))))
    return " · ".join(parts)


def _card(wording: Wording, draw: Draw) -> str:
    return wording.of_cards.say("round-question", card=wording.printed_card(draw.cards[0].key))


def _marks(wording: Wording, turn: Turn, match: Match) -> str:
    if missed(turn, match.mode):
        return "⏰" if turn.answer is None else "❌"
    return "✅" + ("🏁" if turn.at == CENTRE else _gains(wording, turn))


def _gains(wording: Wording, turn: Turn) -> str:
    if turn.bought and turn.piece is not None:
        earned = f"🪙🪙 → 🧩 {wording.printed_day(turn.piece)}"
    else:
        earned = "🪙" if turn.spare else "" if turn.piece is None else "🧩"
    return earned + (" 🐈" if turn.runs_to_cat else "")


def _said(wording: Wording, turn: Turn) -> str:
    if turn.answer is None or not turn.question:
        return wording.say("log-no-answer")
    return wording.say("log-said", day=questions.answer(wording, turn.question, turn.answer))
