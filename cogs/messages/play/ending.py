"""A game's last message: the places, the revealed seed and the record."""

import json

from discord import ButtonStyle

from bot.tables.renderer import Pictures
from cogs.interactions.buttons import Action, Button
from cogs.messages.outgoing import Letter, Upload
from cogs.messages.play import news, table
from cogs.messages.wording import Voice
from data.stored import Game
from game.record import Record
from game.table import Phase, Table

_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def letter(game: Game, record: Record, pictures: Pictures | None, attach: bool = True) -> Letter:
    """Where nothing can be attached, a button offers the record instead."""
    voice = Voice.of(game.table.options)
    won = game.table.phase is Phase.WON
    seed = voice.say("ending-seed", seed=record.seed.hex())
    content = table.fit(news.tell(game.table), [_places(voice, game.table) if won else "", seed])
    row = [Button(Action.REPLAY, (game.id, game.version), voice.say("button-replay"), emoji="🎞️")]
    if won:
        row.insert(
            0, Button(Action.REMATCH, (game.id,), voice.say("button-rematch"), ButtonStyle.success, "🔁")
        )
    if not attach:
        row.append(Button(Action.RECORD, (game.id,), voice.say("button-record"), emoji="📄"))
    files = (record_file(voice, record),) if attach else ()
    return Letter(content, table.panels(game, pictures), (tuple(row),), files)


def record_file(voice: Voice, record: Record) -> Upload:
    data = f"{json.dumps(record.as_json())}\n".encode()
    return Upload(f"record-{record.id}.json", data, voice.say("alt-record"))


def _places(voice: Voice, ended: Table) -> str:
    match = ended.require_match()
    lines = [voice.say("ending-winner", who=voice.who(ended.seat(match.player)), turns=match.turns)]
    for colour, place in match.places.items():
        pawn = match.pawn(colour)
        if colour is match.winner:
            result = voice.centre
        elif pawn.homeward:
            result = voice.say("ending-steps", steps=pawn.steps_left)
        else:
            result = voice.say("ending-pieces", count=len(pawn.pieces))
        lines.append(f"{_MEDALS.get(place, '🏅')} **{place}.** {voice.who(ended.seat(colour))} · {result}")
    return "\n".join(lines)
