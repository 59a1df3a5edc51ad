"""A game's last message: the winner, the places, and whom the game counts for."""

import json

from discord import ButtonStyle

from bot.tables.renderer import Pictures
from cogs.messages.buttons import Button, ButtonAction
from cogs.messages.outgoing import OutgoingMessage, Upload
from cogs.messages.play import attachments, table
from cogs.messages.play.sides import narrator
from cogs.messages.wording import Wording, small
from data.stored import Game
from game import chance
from game.match import Mode
from game.record import Record
from game.tables import ranking
from game.tables.lobby import can_be_rematched
from game.tables.ranking import Uncounted
from game.tables.table import Table
from game.verify import UnconfirmedError, verify

MOST_NAMED = 6

_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def message(game: Game, pictures: Pictures | None) -> OutgoingMessage:
    ended, layout = game.table, game.settings.layout
    wording, match = Wording.of(ended.options), ended.require_match()
    teller, winner = narrator(ended), ranking.winner(ended)
    story = teller.last_story()
    headline = [wording.say("ending-winner", who=teller.side(each)) for each in ranking.winners(ended)]
    headline += [wording.say("ending-stayed")] if winner is not match.winner else []
    level = not any(pawn.pieces for pawn in match.pawns)
    headline += [wording.say("ending-level")] if level else []
    medals = {colour: _MEDALS.get(place, f"**{place}.**") for colour, place in ranking.places(ended).items()}
    places = teller.places({colour: "" if level else f"{medal} " for colour, medal in medals.items()})
    notes = [small(note) for note in _counting(wording, ended)]
    results = "\n".join([*headline, *map(small, places), *_series(wording, game), *notes])
    files, embeds = attachments.of(game, pictures)
    return OutgoingMessage(
        table.fit(story, [results], table.PARAGRAPH_BREAK[layout]), embeds, _rows(wording, game), files
    )


def proof(wording: Wording, record: Record) -> OutgoingMessage:
    """It replays the game as `dni verify` would."""
    try:
        finding = wording.say("proof-agrees", turns=verify(record.as_json()).turns)
    except UnconfirmedError:
        finding = wording.say("proof-disagrees")
    details = wording.say("proof", seed=record.seed.hex(), commitment=chance.commitment(record.seed))
    return OutgoingMessage(f"{finding}\n{details}", files=(record_file(wording, record),))


def record_file(wording: Wording, record: Record) -> Upload:
    data = f"{json.dumps(record.as_json())}\n".encode()
    return Upload(f"record-{record.id}.json", data, wording.say("alt-record"))


def _rows(wording: Wording, game: Game) -> tuple[tuple[Button, ...], ...]:
    """What comes next, and below it, where Roll was, what only looks back."""
    ended, say = game.table, wording.say
    onwards = narrator(ended).homework_button(game)
    if can_be_rematched(ended):
        onwards.append(
            Button(ButtonAction.REMATCH, (game.id,), say("button-rematch"), ButtonStyle.success, "🔁")
        )
        if ended.options.mode is Mode.CLASSIC:
            onwards.append(Button(ButtonAction.RIVALS, (game.id,), say("button-rivals"), emoji="💥"))
    back = (
        *narrator(ended).ending_buttons(game),
        Button(ButtonAction.REPLAY, (game.id, game.version), say("button-replay"), emoji="🎞️"),
        Button(ButtonAction.RECORD, (game.id,), say("button-record"), emoji="🔓"),
    )
    return (tuple(onwards), back) if onwards else (back,)


def _series(wording: Wording, game: Game) -> list[str]:
    ended = game.table
    wins = {seat.colour: count for seat in ended.seats if (count := ranking.wins_in_series(ended, seat))}
    if not (ended.rematch_of and wins):
        return []
    side = narrator(ended).side
    score = ", ".join(wording.say("ending-wins", who=side(each), count=count) for each, count in wins.items())
    return [small(wording.say("ending-series", score=score))]


def _counting(wording: Wording, ended: Table) -> list[str]:
    ranked, first = ranking.rank(ended), ranking.winner(ended)
    notes = (
        [wording.say(f"uncounted-{ranked.unrated}")] if ranked.unrated not in (None, Uncounted.QUIT) else []
    )
    winner = first and ended.seat(first).user
    if by_walkover := [user for user, place in ranked.results.items() if place == 1 and user != winner]:
        notes.append(wording.say("ending-walkover", people=wording.people(by_walkover, MOST_NAMED)))
    for reason in Uncounted:
        if users := [seat.user for seat, why in ranked.exceptions if why is reason and seat.user]:
            notes.append(wording.say(f"uncounted-{reason}", people=wording.people(users, MOST_NAMED)))
    return notes
