"""Telling a turn: in full for the live message, and in one line for the log."""

from cogs.messages.wording import Voice
from game.board import CENTRE, WEEK, Zone, route_home
from game.cards import Card
from game.match import Draw, Match, Mode, Turn


def tell_turn(voice: Voice, who: str, turn: Turn, match: Match) -> list[str]:
    if turn.card is None:
        return [_tell_way_home(voice, who, turn)]
    lines = [_tell_roll(voice, who, turn)]
    card, day = voice.card(turn.card.key), voice.day(turn.at.weekday, "onto")
    lines += [
        voice.say("turn-picks", other=voice.card(each.key)) for each in turn.offered if each != turn.card
    ]
    if turn.card.offset == 0:
        lines.append(voice.say("turn-card-stays", card=card, day=voice.day(turn.at.weekday, "on")))
    else:
        lines.append(
            voice.say("turn-card-on" if turn.card.offset > 0 else "turn-card-back", card=card, day=day)
        )
    if match.mode.asks:
        lines.append(_tell_answer(voice, turn, turn.card))
    lines.append(_tell_piece(voice, turn, match))
    return lines


def tell_draw(voice: Voice, who: str, draw: Draw, match: Match) -> list[str]:
    """An open question or choice. A question's card is not glossed, because the gloss would answer it."""
    lines = [_tell_roll(voice, who, draw)]
    if match.mode.asks:
        today = voice.say(f"day-{draw.landed.weekday}")
        return [*lines, voice.say("draw-question", today=today, card=voice.printed_card(draw.cards[0].key))]
    pieces = match.pawn(draw.player).pieces
    for number, card in enumerate(draw.cards, 1):
        weekday = draw.leads_to(card).weekday
        key = "draw-offer-held" if weekday in pieces else "draw-offer-new"
        lines.append(voice.say(key, number=number, card=voice.card(card.key), day=voice.day(weekday)))
    return lines


def log_turn(voice: Voice, who: str, number: int, turn: Turn, mode: Mode) -> str:
    line = f"`{number}` {who} 🎲 {turn.die} → "
    if turn.card is None:
        if turn.at == turn.start:
            return line + voice.say("log-overshoot")
        if turn.at.zone is Zone.DAY:
            return line + voice.say(f"day-{turn.at.weekday}")
        return line + voice.say(f"log-{turn.at.zone}", index=turn.at.index, centre=voice.centre)
    landed, ended = voice.say(f"day-{turn.landed.weekday}"), voice.say(f"day-{turn.at.weekday}")
    line += f"{landed} · *{voice.card(turn.card.key)}* → {ended}"
    if mode.asks:
        line += " ✅" if turn.answer == turn.at.weekday else " ❌"
    return line if turn.piece is None else f"{line} 🧩"


def log_draw(voice: Voice, who: str, number: int, draw: Draw) -> str:
    cards = " / ".join(voice.printed_card(card.key) for card in draw.cards)
    return f"`{number}` {who} 🎲 {draw.die} → {voice.say(f'day-{draw.landed.weekday}')} · {cards}?"


def _tell_roll(voice: Voice, who: str, move: Turn | Draw) -> str:
    return voice.say("turn-roll", who=who, die=str(move.die), place=voice.place(move.landed))


def _tell_way_home(voice: Voice, who: str, turn: Turn) -> str:
    if turn.at == CENTRE:
        return voice.say("turn-wins", who=who, die=str(turn.die), centre=voice.centre)
    steps = len(route_home(turn.player, turn.at))
    if turn.at == turn.start:
        return voice.say("turn-overshoots", who=who, die=str(turn.die), steps=steps)
    return f"{_tell_roll(voice, who, turn)} {voice.say('turn-steps-left', steps=steps)}"


def _tell_answer(voice: Voice, turn: Turn, card: Card) -> str:
    if turn.answer == turn.at.weekday:
        return voice.say("answer-right")
    why = reasoning(voice, turn.landed.weekday, card)
    if turn.answer is None:
        return voice.say("answer-none", reasoning=why)
    return voice.say("answer-wrong", day=voice.day(turn.answer), reasoning=why)


def reasoning(voice: Voice, weekday: int, card: Card) -> str:
    """How to get from today to the card's day: "Dziś jest środa, więc jutro będzie czwartek"."""
    today, words = voice.say(f"day-{weekday}"), voice.say(f"card-{card.key}")
    day = f"day-{(weekday + card.offset) % WEEK}"
    if card.offset == 0:
        return voice.say("reason-same", today=today, card=words)
    if card.offset < 0:
        return voice.say("reason-past", today=today, card=words, was=voice.say(f"{day}.was"))
    return voice.say("reason-future", today=today, card=words, day=voice.say(day))


def _tell_piece(voice: Voice, turn: Turn, match: Match) -> str:
    day = voice.say(f"day-{turn.at.weekday}")
    if turn.piece is None:
        unearned = match.mode.asks and turn.answer != turn.at.weekday
        return voice.say("piece-unearned") if unearned else voice.say("piece-held", day=day)
    pawn = match.pawn(turn.player)
    if pawn.homeward and pawn.at == turn.at:
        return voice.say("piece-last", day=day, steps=pawn.steps_left)
    return voice.say("piece-new", day=day)
