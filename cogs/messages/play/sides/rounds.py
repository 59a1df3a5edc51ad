"""A round of teams: its question, its reveal, and what one member is told in private."""

from cogs.messages.play import brief
from cogs.messages.play.corrections import fact, missed
from cogs.messages.wording import SHAPES, Wording, small
from game.board import CENTRE, Colour
from game.cards import Card
from game.match import Draw, Match, Turn
from game.tables.table import Table


def tell(wording: Wording, table: Table) -> list[str]:
    """The open round, or else the last one's reveal."""
    match = table.require_match()
    if match.open_draws:
        return _question(wording, table, match)
    return _reveal(wording, table, match) if match.latest else []


def log(wording: Wording, table: Table) -> str:
    match = table.require_match()
    if match.open_draws:
        words = wording.printed_card(match.open_draws[0].cards[0].key)
        return small(f"{wording.say('round-title', number=match.rounds + 1)} · {words}?")
    if not (match.latest and (card := match.latest[0].card)):
        return ""
    title = f"**{wording.say('round-title', number=match.rounds)}** · *{wording.card(card.key)}*"
    teams = (
        f"{SHAPES[turn.player]} 🎲 {turn.die} {_meaning(wording, turn, card)} · {_marks(turn, match)}"
        + (f" {brief.said(wording, turn)}" if missed(turn, match.mode) else "")
        for turn in match.latest
    )
    return " · ".join((title, *teams))


def confirmation(wording: Wording, draw: Draw, weekday: int, still_open: bool) -> str:
    question = f"{_today(wording, draw)} {_card(wording, draw)}"
    team, day = wording.team(draw.player), wording.printed_day(weekday)
    noted = wording.say("answer-noted", team=team, question=question, day=day)
    return f"{noted}\n{wording.say('answer-changeable')}" if still_open else noted


def _question(wording: Wording, table: Table, match: Match) -> list[str]:
    draws = sorted(match.open_draws, key=lambda draw: list(Colour).index(draw.player))
    teams = [f"{SHAPES[draw.player]} 🎲 {draw.die} · {_today(wording, draw)}" for draw in draws]
    title = _title(wording, table, match.rounds + 1, "round-closes")
    return [title, *teams, _card(wording, draws[0])]


def _reveal(wording: Wording, table: Table, match: Match) -> list[str]:
    """Four sentences would not fit a phone, so the whole one is that of the team which needs it most."""
    turns = sorted(match.latest, key=lambda turn: list(Colour).index(turn.player))
    if not (card := turns[0].card):
        return []
    answers = {
        turn.player: [b.answer == turn.day_of(card) for b in table.ballots if b.colour is turn.player]
        for turn in turns
    }
    neediest = max(turns, key=lambda turn: (answers[turn.player].count(False), bool(answers[turn.player])))
    lines = [
        small(_title(wording, table, match.rounds, "round-next")),
        f"{SHAPES[neediest.player]} **{fact(wording.of_cards, neediest.today, card)}**",
    ]
    if wording.language is not wording.cards:
        lines.append(small(fact(wording, neediest.today, card)))
    for turn in turns:
        # The mark follows who answered, or a cross would seem to deny the day.
        right = answers[turn.player]
        who = "🤖" if table.seat(turn.player).level else f"👥 {sum(right)}/{len(right)}"
        lines.append(f"{SHAPES[turn.player]} {_meaning(wording, turn, card)} · {who} {_marks(turn, match)}")
    return lines


def _meaning(wording: Wording, turn: Turn, card: Card) -> str:
    return f"{wording.printed_day(turn.today)} → **{wording.printed_day(turn.day_of(card))}**"


def _title(wording: Wording, table: Table, number: int, countdown: str) -> str:
    parts = [f"**{wording.say('round-title', number=number)}**"]
    if table.deadline is not None:
        parts.append(wording.say(countdown, when=str(int(table.deadline))))
    return " · ".join(parts)


def _today(wording: Wording, draw: Draw) -> str:
    return wording.of_cards.say("round-today", today=wording.printed_day(draw.today))


def _card(wording: Wording, draw: Draw) -> str:
    return wording.of_cards.say("round-question", card=wording.printed_card(draw.cards[0].key))


def _marks(turn: Turn, match: Match) -> str:
    if missed(turn, match.mode):
        return "⏰" if turn.answer is None else "❌"
    return "✅" + ("🧩" if turn.piece is not None else "🏁" if turn.at == CENTRE else "")
