"""Telling a turn in a line or two: for the compact layout, and for the log that old boards fold to."""

from cogs.messages.play import decisions
from cogs.messages.play.corrections import correction, missed
from cogs.messages.wording import Wording
from game.board import CENTRE, Zone, route_home
from game.cards import Card
from game.match import Draw, Match, Mode, Turn


def tell_turn(wording: Wording, who: str, turn: Turn, match: Match) -> list[str]:
    rolled = f"{who} 🎲 **{turn.die}**"
    if turn.card is None:
        steps = len(route_home(turn.player, turn.at))
        to_go = "" if turn.at == CENTRE else f" · {wording.say('turn-steps-left', steps=steps)}"
        return [f"{rolled} → {_way_home(wording, turn)}{to_go}"]
    if missed(turn, match.mode):
        return [f"{rolled} ❌ {_said(wording, turn)}", *correction(wording, turn.today, turn.card)]
    if turn.piece is None:
        piece = f"· {wording.say('brief-no-piece')}"
    else:
        piece = wording.say("brief-new-piece", count=len(match.pawn(turn.player).pieces))
    card = f"**{wording.card(turn.card.key)}**"
    if match.mode.rules.verdict(turn):  # the question has just said which day today was
        return [f"{rolled} ✅ {card} → {wording.printed_day(turn.at.weekday)} {piece}"]
    return [f"{rolled} → {wording.printed_day(turn.today)} · {card} → {wording.day(turn.at.weekday)} {piece}"]


def tell_slip(wording: Wording, who: str, turn: Turn, card: Card) -> str:
    """A missed answer without its correction."""
    meaning = f"{wording.printed_card(card.key)} → {wording.printed_day(turn.at.weekday)}"
    return f"{who} 🎲 **{turn.die}** · {meaning} · ❌ {_said(wording, turn)}"


def tell_draw(wording: Wording, who: str, draw: Draw, match: Match) -> list[str]:
    return [
        f"{who} 🎲 **{draw.die}** → {wording.printed_day(draw.today)}",
        *decisions.asking(wording, draw, match),
    ]


def recall_turn(wording: Wording, who: str, number: int, turn: Turn, mode: Mode) -> str:
    """The shortest true account of a turn."""
    line = f"`{number}` {who} 🎲 {turn.die}"
    if turn.card is None:
        return f"{line} → {_way_home(wording, turn)}"
    meaning = f"{wording.printed_card(turn.card.key)} → {wording.printed_day(turn.at.weekday)}"
    if missed(turn, mode):
        return f"{line} · {meaning} · ❌ {_said(wording, turn)}"
    return f"{line} · {meaning}{_marks(turn, mode)}"


def log_turn(wording: Wording, who: str, number: int, turn: Turn, mode: Mode) -> str:
    line = f"`{number}` {who} 🎲 {turn.die} → "
    if turn.card is None:
        return line + _way_home(wording, turn)
    line += f"{wording.say(f'day-{turn.today}')} · *{wording.card(turn.card.key)}* → "
    if missed(turn, mode):
        return f"{line}**{wording.day(turn.at.weekday)}** · ❌ {_said(wording, turn, glossed=True)}"
    return line + wording.say(f"day-{turn.at.weekday}") + _marks(turn, mode)


def log_draw(wording: Wording, who: str, number: int, draw: Draw) -> str:
    cards = " / ".join(wording.printed_card(card.key) for card in draw.cards)
    return f"`{number}` {who} 🎲 {draw.die} → {wording.say(f'day-{draw.today}')} · {cards}?"


def _marks(turn: Turn, mode: Mode) -> str:
    return (" ✅" if mode.rules.verdict(turn) else "") + ("" if turn.piece is None else " 🧩")


def _said(wording: Wording, turn: Turn, glossed: bool = False) -> str:
    if turn.answer is None:
        return wording.say("log-no-answer")
    return wording.say(
        "log-said", day=wording.day(turn.answer) if glossed else wording.printed_day(turn.answer)
    )


def _way_home(wording: Wording, turn: Turn) -> str:
    if turn.at == turn.start:
        return wording.say("log-overshoot")
    if turn.at.zone is Zone.DAY:
        return wording.say(f"day-{turn.at.weekday}")
    return wording.say(f"log-{turn.at.zone}", index=turn.at.index, centre=wording.centre)
