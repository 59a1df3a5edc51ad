"""Telling a turn: in full for the live message, and in one line for the log."""

from cogs.messages.wording import Wording
from game.board import CENTRE, WEEK, Zone, route_home
from game.cards import Card
from game.match import Draw, Match, Mode, Turn


def tell_turn(wording: Wording, who: str, turn: Turn, match: Match) -> list[str]:
    if turn.card is None:
        return [_tell_way_home(wording, who, turn)]
    lines = [_tell_roll(wording, who, turn)]
    card, day = wording.card(turn.card.key), wording.day(turn.at.weekday, "onto")
    lines += [
        wording.say("turn-picks", other=wording.card(each.key)) for each in turn.offered if each != turn.card
    ]
    if turn.card.offset == 0:
        lines.append(wording.say("turn-card-stays", card=card, day=wording.day(turn.at.weekday, "on")))
    else:
        lines.append(
            wording.say("turn-card-on" if turn.card.offset > 0 else "turn-card-back", card=card, day=day)
        )
    if match.mode.asks:
        lines.append(_tell_answer(wording, turn, turn.card))
    lines.append(_tell_piece(wording, turn, match))
    return lines


def tell_draw(wording: Wording, who: str, draw: Draw, match: Match) -> list[str]:
    """An open question or choice. A question's card is not glossed, because the gloss would answer it."""
    lines = [_tell_roll(wording, who, draw)]
    if match.mode.asks:
        today = wording.say(f"day-{draw.landed.weekday}")
        return [
            *lines,
            wording.say("draw-question", today=today, card=wording.printed_card(draw.cards[0].key)),
        ]
    pieces = match.pawn(draw.player).pieces
    for number, card in enumerate(draw.cards, 1):
        weekday = draw.leads_to(card).weekday
        key = "draw-offer-held" if weekday in pieces else "draw-offer-new"
        lines.append(wording.say(key, number=number, card=wording.card(card.key), day=wording.day(weekday)))
    return lines


def log_turn(wording: Wording, who: str, number: int, turn: Turn, mode: Mode) -> str:
    line = f"`{number}` {who} 🎲 {turn.die} → "
    if turn.card is None:
        if turn.at == turn.start:
            return line + wording.say("log-overshoot")
        if turn.at.zone is Zone.DAY:
            return line + wording.say(f"day-{turn.at.weekday}")
        return line + wording.say(f"log-{turn.at.zone}", index=turn.at.index, centre=wording.centre)
    landed, ended = wording.say(f"day-{turn.landed.weekday}"), wording.say(f"day-{turn.at.weekday}")
    line += f"{landed} · *{wording.card(turn.card.key)}* → {ended}"
    if mode.asks:
        line += " ✅" if turn.answer == turn.at.weekday else " ❌"
    return line if turn.piece is None else f"{line} 🧩"


def log_draw(wording: Wording, who: str, number: int, draw: Draw) -> str:
    cards = " / ".join(wording.printed_card(card.key) for card in draw.cards)
    return f"`{number}` {who} 🎲 {draw.die} → {wording.say(f'day-{draw.landed.weekday}')} · {cards}?"


def _tell_roll(wording: Wording, who: str, move: Turn | Draw) -> str:
    return wording.say("turn-roll", who=who, die=str(move.die), place=wording.place(move.landed))


def _tell_way_home(wording: Wording, who: str, turn: Turn) -> str:
    if turn.at == CENTRE:
        return wording.say("turn-wins", who=who, die=str(turn.die), centre=wording.centre)
    steps = len(route_home(turn.player, turn.at))
    if turn.at == turn.start:
        return wording.say("turn-overshoots", who=who, die=str(turn.die), steps=steps)
    return f"{_tell_roll(wording, who, turn)} {wording.say('turn-steps-left', steps=steps)}"


def _tell_answer(wording: Wording, turn: Turn, card: Card) -> str:
    if turn.answer == turn.at.weekday:
        return wording.say("answer-right")
    why = reasoning(wording, turn.landed.weekday, card)
    if turn.answer is None:
        return wording.say("answer-none", reasoning=why)
    return wording.say("answer-wrong", day=wording.day(turn.answer), reasoning=why)


def reasoning(wording: Wording, weekday: int, card: Card) -> str:
    """How to get from today to the card's day: "Dziś jest środa, więc jutro będzie czwartek"."""
    today, words = wording.say(f"day-{weekday}"), wording.say(f"card-{card.key}")
    day = f"day-{(weekday + card.offset) % WEEK}"
    if card.offset == 0:
        return wording.say("reason-same", today=today, card=words)
    if card.offset < 0:
        return wording.say("reason-past", today=today, card=words, was=wording.say(f"{day}.was"))
    return wording.say("reason-future", today=today, card=words, day=wording.say(day))


def _tell_piece(wording: Wording, turn: Turn, match: Match) -> str:
    day = wording.say(f"day-{turn.at.weekday}")
    if turn.piece is None:
        unearned = match.mode.asks and turn.answer != turn.at.weekday
        return wording.say("piece-unearned") if unearned else wording.say("piece-held", day=day)
    pawn = match.pawn(turn.player)
    if pawn.homeward and pawn.at == turn.at:
        return wording.say("piece-last", day=day, steps=pawn.steps_left)
    return wording.say("piece-new", day=day)
