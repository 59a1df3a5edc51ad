"""A round of teams: its question, its reveal, and what one member is told in private."""

from cogs.messages.play.corrections import fact, missed
from cogs.messages.wording import SHAPES, Wording, small
from game.board import CENTRE, Colour
from game.match import Draw, Match, Turn
from game.table import Table


def tell(wording: Wording, table: Table) -> list[str]:
    """The open round, or else the last one's reveal."""
    match = table.require_match()
    if match.asked:
        return _question(wording, table, match)
    return _reveal(wording, table, match) if match.round else []


def log(wording: Wording, table: Table) -> str:
    match = table.require_match()
    if match.asked:
        card = wording.printed_card(match.asked[0].cards[0].key)
        return small(f"{wording.say('round-title', number=match.rounds + 1)} · {card}?")
    if not (match.last and (card_played := match.last.card)):
        return ""
    teams = (
        f"{SHAPES[turn.player]} 🎲 {turn.die} {wording.printed_day(turn.today)}"
        f" → {wording.printed_day(turn.day_of(card_played))} {_marks(turn, match)}"
        for turn in match.round
    )
    title = wording.say("round-title", number=match.rounds)
    return " · ".join((f"**{title}**", f"*{wording.card(card_played.key)}*", *teams))


def confirmation(wording: Wording, draw: Draw, weekday: int, still_open: bool) -> str:
    question = f"{_today(wording, draw)} {_card(wording, draw)}"
    team, day = wording.team(draw.player), wording.printed_day(weekday)
    noted = wording.say("answer-noted", team=team, question=question, day=day)
    return f"{noted}\n{wording.say('answer-changeable')}" if still_open else noted


def _question(wording: Wording, table: Table, match: Match) -> list[str]:
    draws = sorted(match.asked, key=lambda draw: list(Colour).index(draw.player))
    teams = [f"{SHAPES[draw.player]} 🎲 {draw.die} · {_today(wording, draw)}" for draw in draws]
    title = _title(wording, table, match.rounds + 1, "round-closes")
    return [title, *teams, _card(wording, draws[0])]


def _reveal(wording: Wording, table: Table, match: Match) -> list[str]:
    turns = sorted(match.round, key=lambda turn: list(Colour).index(turn.player))
    lines = [_title(wording, table, match.rounds, "round-next")]
    for turn in turns:
        if turn.card:
            sentence = fact(wording.of_cards, turn.today, turn.card)
            # The mark comes after and apart, or a cross would seem to deny the sentence.
            lines.append(f"{SHAPES[turn.player]} {sentence} · {_marks(turn, match)}{_tally(table, turn)}")
    if (card := turns[0].card) and wording.language is not wording.cards:
        lines.append(small(f"{wording.printed_card(card.key)} = {wording.say(f'card-{card.key}')}"))
    return lines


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


def _tally(table: Table, turn: Turn) -> str:
    """How many of the team's answers were right."""
    said = [ballot.weekday for ballot in table.ballots if ballot.colour is turn.player]
    return f" 👥 {said.count(turn.day_of(turn.card))}/{len(said)}" if len(said) > 1 and turn.card else ""
