"""Telling a turn at length, for the full layout and for alt text."""

from cogs.messages.play import brief, decisions, gains, topic_turns
from cogs.messages.play.corrections import correction, missed
from cogs.messages.wording import Wording
from game.board import CENTRE, route_home
from game.cards import Card
from game.match import Draw, Match, Turn
from game.modes import rules_of
from game.turn import Verdict


def tell_turn(wording: Wording, who: str, turn: Turn, match: Match) -> list[str]:
    if turn.card is None:
        return [_tell_way_home(wording, who, turn)]
    lines = [_tell_roll(wording, who, turn)]
    card, day = wording.card(turn.card.key), wording.day(turn.reached.weekday, "onto")
    if not rules_of(match.mode).rolls_ahead:  # or else the other cards stay on the table
        lines += [
            wording.say("turn-picks", other=wording.card(c.key)) for c in turn.offered if c != turn.card
        ]
    lines += brief.no_choice(wording, turn, match)
    if turn.card.offset == 0:
        lines.append(wording.say("turn-card-stays", card=card, day=wording.day(turn.reached.weekday, "on")))
    else:
        lines.append(
            wording.say("turn-card-on" if turn.card.offset > 0 else "turn-card-back", card=card, day=day)
        )
    if verdict := rules_of(match.mode).verdict(turn):
        lines += _tell_answer(wording, who, turn, turn.card, verdict)
    return [*lines, _tell_piece(wording, turn, match), *gains.swap(wording, turn)]


def tell_draw(wording: Wording, who: str, draw: Draw, match: Match) -> list[str]:
    if draw.posed:
        return topic_turns.tell_draw(wording, who, draw, match)
    return [_tell_roll(wording, who, draw), *decisions.form(wording, match, draw).lines()]


def _tell_roll(wording: Wording, who: str, move: Turn | Draw) -> str:
    return wording.say("turn-roll", who=who, die=str(move.die), place=wording.place(move.landed))


def _tell_way_home(wording: Wording, who: str, turn: Turn) -> str:
    if turn.at == CENTRE:
        return wording.say("turn-wins", who=who, die=str(turn.die), centre=wording.centre)
    steps = len(route_home(turn.player, turn.at))
    if turn.at == turn.start:
        return wording.say("turn-overshoots", who=who, die=str(turn.die), steps=steps)
    return f"{_tell_roll(wording, who, turn)} {wording.say('turn-steps-left', steps=steps)}"


def _tell_answer(wording: Wording, who: str, turn: Turn, card: Card, verdict: Verdict) -> list[str]:
    if turn.posed:
        key = {Verdict.RIGHT: "answer-right", Verdict.WRONG: "answer-wrong-choice"}.get(
            verdict, "answer-none"
        )
        return [wording.say(key, who=who), *topic_turns.lesson(turn)]
    if verdict is Verdict.RIGHT:
        return [wording.say("answer-right", who=who)]
    if turn.answer is None:
        said = wording.say("answer-none", who=who)
    else:
        said = wording.say("answer-wrong", who=who, day=wording.day(turn.answer))
    return [said, *correction(wording, turn.today, card)]


def _tell_piece(wording: Wording, turn: Turn, match: Match) -> str:
    day = wording.say(f"day-{turn.reached.weekday}")
    if turn.spare:
        return wording.say("piece-spare", day=day)
    if turn.piece is None:
        unearned = missed(turn, match.mode)
        return wording.say("piece-unearned") if unearned else wording.say("piece-held", day=day)
    return wording.say("piece-new", day=day)
