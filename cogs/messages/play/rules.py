"""The rules, in under a minute."""

from functools import partial

from cogs.messages.outgoing import Embed, OutgoingMessage, Upload
from cogs.messages.play.sides import narrator_of
from cogs.messages.wording import NEUTRAL, Wording
from game.board import WEEK
from game.cards import CARDS
from game.match import Mode, Pace
from game.modes import rules_of
from game.tables.options import Options

WEDNESDAY = 2
_EXAMPLE_CARDS = (CARDS["tomorrow"], CARDS["two-after-tomorrow"])  # the first that the mode's deck has


def message(wording: Wording, options: Options, example: bytes | None) -> OutgoingMessage:
    card = wording.card("tomorrow")
    narrator = narrator_of(options.mode)
    kind = narrator.rules_prefix
    say = partial(wording.say, mode=options.mode.value, pace=options.pace.value, centre=wording.centre)
    way_home = [
        f"{kind}-home-{options.finish}",
        *(() if options.topics else narrator.rules_cards_on_way_home),
    ]
    content = "\n".join(
        (
            say("rules-goal"),
            say(f"{kind}-die"),
            say(f"{kind}-topic") if options.topics else _card_step(wording, options.mode),
            say("rules-piece" if options.pace is Pace.BOOK else "rules-piece-quick"),
            " ".join(map(say, way_home)),
            *(f"\n{say(key)}" for key in narrator.rules_footer),
        )
    )
    if example is None:
        return OutgoingMessage(content)
    picture = Upload("example.png", example, wording.say("alt-example", card=card))
    return OutgoingMessage(content, (Embed(NEUTRAL, picture=picture),))


def _card_step(wording: Wording, mode: Mode) -> str:
    card = next(card for card in _EXAMPLE_CARDS if card in rules_of(mode).deck)
    return wording.say(
        f"rules-card-{mode}",
        card=wording.card(card.key),
        today=_as_on_buttons(wording, WEDNESDAY),
        day=_as_on_buttons(wording, (WEDNESDAY + card.offset) % WEEK),
    )


def _as_on_buttons(wording: Wording, weekday: int) -> str:
    printed = wording.printed_day(weekday)
    return printed if wording.cards is wording.language else f"{printed} ({wording.say(f'day-{weekday}')})"
