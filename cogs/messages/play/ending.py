"""A game's last message: the places, the revealed seed and the record."""

import json

from discord import ButtonStyle

from bot.tables.renderer import Pictures
from cogs.interactions.buttons import Button, ButtonAction
from cogs.messages.outgoing import OutgoingMessage, Upload
from cogs.messages.play import news, table
from cogs.messages.wording import Wording
from data.stored import Game
from game.record import Record
from game.table import Phase, Table

_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def message(game: Game, record: Record, pictures: Pictures | None, attach: bool = True) -> OutgoingMessage:
    """Where nothing can be attached, a button offers the record instead."""
    wording = Wording.of(game.table.options)
    won = game.table.phase is Phase.WON
    seed = wording.say("ending-seed", seed=record.seed.hex())
    content = table.fit(news.tell(game.table), [_places(wording, game.table) if won else "", seed])
    row = [Button(ButtonAction.REPLAY, (game.id, game.version), wording.say("button-replay"), emoji="🎞️")]
    if won:
        row.insert(
            0,
            Button(
                ButtonAction.REMATCH, (game.id,), wording.say("button-rematch"), ButtonStyle.success, "🔁"
            ),
        )
    if not attach:
        row.append(Button(ButtonAction.RECORD, (game.id,), wording.say("button-record"), emoji="📄"))
    files = (record_file(wording, record),) if attach else ()
    return OutgoingMessage(content, table.embeds(game, pictures), (tuple(row),), files)


def record_file(wording: Wording, record: Record) -> Upload:
    data = f"{json.dumps(record.as_json())}\n".encode()
    return Upload(f"record-{record.id}.json", data, wording.say("alt-record"))


def _places(wording: Wording, ended: Table) -> str:
    match = ended.require_match()
    lines = [wording.say("ending-winner", who=wording.who(ended.seat(match.player)), turns=match.turns)]
    for colour, place in match.places.items():
        pawn = match.pawn(colour)
        if colour is match.winner:
            result = wording.centre
        elif pawn.homeward:
            result = wording.say("ending-steps", steps=pawn.steps_left)
        else:
            result = wording.say("ending-pieces", count=len(pawn.pieces))
        lines.append(f"{_MEDALS.get(place, '🏅')} **{place}.** {wording.who(ended.seat(colour))} · {result}")
    return "\n".join(lines)
