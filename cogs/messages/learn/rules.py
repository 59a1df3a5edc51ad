"""The rules, in under a minute."""

from cogs.messages.outgoing import Letter, Panel, Upload
from cogs.messages.wording import NEUTRAL, Voice
from game.options import Options


def letter(voice: Voice, options: Options, example: bytes | None) -> Letter:
    card = voice.card("tomorrow")
    content = "\n".join(
        (
            voice.say("rules-goal", centre=voice.centre),
            voice.say("rules-die"),
            voice.say(f"rules-card-{options.mode}", card=card),
            voice.say("rules-piece"),
            voice.say(f"rules-home-{options.finish}", centre=voice.centre),
            "",
            voice.say("rules-commands"),
        )
    )
    if example is None:
        return Letter(content)
    picture = Upload("example.png", example, voice.say("alt-example", card=card))
    return Letter(content, (Panel(NEUTRAL, picture=picture),))
