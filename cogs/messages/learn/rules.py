"""The rules, in under a minute."""

from cogs.messages.outgoing import Embed, OutgoingMessage, Upload
from cogs.messages.wording import NEUTRAL, Wording
from game.options import Options


def message(wording: Wording, options: Options, example: bytes | None) -> OutgoingMessage:
    card = wording.card("tomorrow")
    content = "\n".join(
        (
            wording.say("rules-goal", centre=wording.centre),
            wording.say("rules-die"),
            wording.say(f"rules-card-{options.mode}", card=card),
            wording.say("rules-piece"),
            wording.say(f"rules-home-{options.finish}", centre=wording.centre),
            "",
            wording.say("rules-commands"),
        )
    )
    if example is None:
        return OutgoingMessage(content)
    picture = Upload("example.png", example, wording.say("alt-example", card=card))
    return OutgoingMessage(content, (Embed(NEUTRAL, picture=picture),))
