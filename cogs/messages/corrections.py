"""What a card meant: the sentences that teach after an answer."""

from cogs.messages.wording import Wording, capitalised, small
from game.board import WEEK
from game.cards import Card, middle_step
from game.match import Mode, Turn
from game.modes import rules_of
from game.turn import Verdict


def missed(turn: Turn, mode: Mode) -> bool:
    return rules_of(mode).verdict(turn) in (Verdict.WRONG, Verdict.UNANSWERED)


def correction(wording: Wording, today: int, card: Card, stepwise: bool = True) -> list[str]:
    """The right sentence in the cards' language, its translation, and a riddle's middle step."""
    step = working(wording, today, card) if stepwise else None
    sentence = fact if step else reasoning  # the step says which day today is
    lines = [f"**{sentence(wording.of_cards, today, card)}**"]
    if wording.language is not wording.cards:
        lines.append(small(sentence(wording, today, card)))
    return [*lines, small(step)] if step else lines


def reasoning(wording: Wording, weekday: int, card: Card) -> str:
    """How to get from today to the card's day: "Dziś jest środa, więc jutro będzie czwartek"."""
    return _sentence(wording, "reason", weekday, card)


def fact(wording: Wording, today: int, card: Card) -> str:
    """The card's day alone: "Jutro będzie czwartek"."""
    return capitalised(_sentence(wording, "fact", today, card))


def working(wording: Wording, today: int, card: Card) -> str | None:
    """For a riddle: "Today is Wednesday, so tomorrow will be Thursday. From there, count 4 days on"."""
    if not (step := middle_step(card)):
        return None
    first, rest = step
    onwards = wording.say("step-on" if rest > 0 else "step-back", days=abs(rest))
    return f"{reasoning(wording, today, first)} {onwards}"


def _sentence(wording: Wording, kind: str, today: int, card: Card) -> str:
    day = f"day-{(today + card.offset) % WEEK}"
    tense = "future" if card.offset > 0 else "past" if card.offset < 0 else "same"
    return wording.say(
        f"{kind}-{tense}",
        today=wording.say(f"day-{today}"),
        card=wording.say(f"card-{card.key}"),
        day=wording.say(day),
        was=wording.say(f"{day}.was"),
        form=_form(card),
    )


def _form(card: Card) -> str:
    """The kind of phrase that a card is, which some languages build their sentence around."""
    if card.key.startswith("in-") or card.key.endswith("-ago"):
        return "span"
    return "compared" if "-before-" in card.key or "-after-" in card.key else "day"
