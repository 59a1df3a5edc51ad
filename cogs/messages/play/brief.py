"""Telling a turn in a line or two: for the compact layout, and for the log that old boards fold to."""

from cogs.messages.play import decisions, gains, questions
from cogs.messages.play.corrections import correction, missed
from cogs.messages.wording import Wording, small
from game.board import CENTRE, Zone, route_home
from game.cards import Card
from game.match import Draw, Match, Mode, Turn
from game.modes import rules_of


def tell_turn(wording: Wording, who: str, turn: Turn, match: Match) -> list[str]:
    rolled = f"{who} 🎲 **{turn.die}**"
    if turn.card is None:
        steps = len(route_home(turn.player, turn.at))
        to_go = "" if turn.at == CENTRE else f" · {wording.say('turn-steps-left', steps=steps)}"
        return [f"{rolled} → {_way_home(wording, turn)}{to_go}"]
    if missed(turn, match.mode):
        return [f"{rolled} ❌ {said(wording, turn)}", *correction(wording, turn.today, turn.card)]
    card, day, earned = (
        f"**{wording.card(turn.card.key)}**",
        turn.reached.weekday,
        piece(wording, turn, match),
    )
    if rules_of(match.mode).verdict(turn):  # the question has just said which day today was
        line = f"{rolled} ✅ {card} → {wording.printed_day(day)}{earned}"
    else:
        line = f"{rolled} → {wording.say(f'day-{turn.today}')} · {card} → {wording.day(day)}{earned}"
    return [line, *gains.swap(wording, turn), *no_choice(wording, turn, match)]


def piece(wording: Wording, turn: Turn, match: Match) -> str:
    if turn.spare:
        return " 🪙" if turn.bought else f" {wording.say('brief-spare')}"
    if turn.taken:
        return " 🧩" if turn.piece is not None else ""
    if turn.piece is None:
        return f" · {wording.say('brief-no-piece')}"
    return f" {wording.say('brief-new-piece', count=len(match.pawn(turn.player).pieces))}"


def no_choice(wording: Wording, turn: Turn, match: Match) -> list[str]:
    unasked = len(set(turn.offered)) == 1 and not rules_of(match.mode).rolls_ahead
    return [small(wording.say("turn-equal-cards"))] if unasked else []


def tell_aside(wording: Wording, who: str, turn: Turn, card: Card, mode: Mode) -> str:
    """A computer's answer, which had no message of its own for the question and needs no lesson."""
    today = wording.printed_day(turn.today)
    verdict = f" · ❌ {said(wording, turn)}" if missed(turn, mode) else _marks(wording, turn, mode)
    return f"{who} 🎲 **{turn.die}** → {today} · {_meaning(wording, turn, card)}{verdict}"


def tell_draw(wording: Wording, who: str, draw: Draw, match: Match) -> list[str]:
    form = decisions.form(wording, match, draw)
    return [f"{who} 🎲 **{draw.die}** → {form.today()}", *form.lines()]


def recall_turn(wording: Wording, who: str, turn: Turn, mode: Mode, corrected: bool) -> list[str]:
    """A turn in the reader's own language. If `corrected`, a missed answer keeps its whole correction."""
    line = f"{who} 🎲 {turn.die}"
    if turn.card is None:
        return [f"{line} → {_way_home(wording, turn)}"]
    if corrected:
        return [f"{line} ❌ {said(wording, turn)}", *correction(wording, turn.today, turn.card)]
    own = wording.of_reader
    verdict = f" · ❌ {said(own, turn)}" if missed(turn, mode) else _marks(own, turn, mode)
    taken = f" 💥 {own.day(turn.taken.piece)}" if turn.taken else ""
    return [f"{line} → {own.day(turn.today)} · {_meaning(own, turn, turn.card)}{verdict}{taken}"]


def log_turn(wording: Wording, who: str, number: int, turn: Turn, mode: Mode) -> str:
    line = f"`{number}` {who} 🎲 {turn.die} → "
    if turn.card is None:
        return line + _way_home(wording, turn)
    line += f"{wording.say(f'day-{turn.today}')} · *{wording.card(turn.card.key)}* → "
    if missed(turn, mode):
        return f"{line}**{wording.day(turn.reached.weekday)}** · ❌ {said(wording, turn, glossed=True)}"
    return line + wording.say(f"day-{turn.reached.weekday}") + _marks(wording, turn, mode)


def log_draw(wording: Wording, who: str, number: int, draw: Draw) -> str:
    cards = " / ".join(wording.printed_card(card.key) for card in draw.cards)
    return f"`{number}` {who} 🎲 {draw.die} → {wording.say(f'day-{draw.today}')} · {cards}?"


def _meaning(wording: Wording, turn: Turn, card: Card) -> str:
    return f"{wording.printed_card(card.key)} → {wording.printed_day(turn.reached.weekday)}"


def _marks(wording: Wording, turn: Turn, mode: Mode) -> str:
    return f"{' ✅' if rules_of(mode).verdict(turn) else ''} {gains.marks(wording, turn)}".rstrip()


def said(wording: Wording, turn: Turn, glossed: bool = False) -> str:
    if turn.answer is None:
        return wording.say("log-no-answer")
    assert turn.question
    words = wording.day(turn.answer) if glossed else questions.answer(wording, turn.question, turn.answer)
    return wording.say("log-said", day=words)


def _way_home(wording: Wording, turn: Turn) -> str:
    if turn.at == turn.start:
        return wording.say("log-overshoot")
    if turn.at.zone is Zone.DAY:
        return wording.say(f"day-{turn.at.weekday}")
    return wording.say(f"log-{turn.at.zone}", index=turn.at.index, centre=wording.centre)
