"""A game's last message: the winner, the places, and whom the game counts for."""

import json

from discord import ButtonStyle

from bot.tables.renderer import Pictures
from cogs.interactions.buttons import Button, ButtonAction
from cogs.messages.outgoing import OutgoingMessage, Upload
from cogs.messages.play import attachments, news, rounds, table
from cogs.messages.wording import SHAPES, Wording, mention, small
from data.stored import Game
from game import chance
from game.board import CENTRE, WEEK, Colour
from game.record import Record
from game.tables.lobby import can_be_rematched
from game.tables.ranking import Uncounted
from game.tables.table import Event, Table

BEST_ANSWERERS = 3
MOST_NAMED = 6  # where many are equally good

_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def message(
    game: Game, record: Record | None = None, pictures: Pictures | None = None, attach: bool = True
) -> OutgoingMessage:
    """The record is behind a button, so `record` and `attach` are accepted and not needed."""
    ended, layout = game.table, game.settings.layout
    wording, match = Wording.of(ended.options), ended.require_match()
    story = news.tell(ended, layout)
    if any(notice.event is Event.ROUND_CLOSED for notice in ended.news):
        story = [*rounds.tell(wording, ended), *story]
    headline = [wording.say("ending-winner", who=wording.side(ended, match.winner))] if match.winner else []
    places = [_place(wording, ended, colour, place) for colour, place in match.places.items()]
    notes = [small(note) for note in (*_length(wording, ended), *_counting(wording, ended))]
    results = "\n".join(
        [*headline, *places, *_best_answerers(wording, ended), *_series(wording, ended), *notes]
    )
    files, embeds = attachments.of(game, pictures)
    return OutgoingMessage(
        table.fit(story, [results], table.PARAGRAPH_BREAK[layout]), embeds, (_row(wording, game),), files
    )


def proof(wording: Wording, record: Record) -> OutgoingMessage:
    text = wording.say(
        "proof", game=record.id, seed=record.seed.hex(), commitment=chance.commitment(record.seed)
    )
    return OutgoingMessage(text, files=(record_file(wording, record),))


def record_file(wording: Wording, record: Record) -> Upload:
    data = f"{json.dumps(record.as_json())}\n".encode()
    return Upload(f"record-{record.id}.json", data, wording.say("alt-record"))


def _row(wording: Wording, game: Game) -> tuple[Button, ...]:
    row = [
        Button(ButtonAction.REPLAY, (game.id, game.version), wording.say("button-replay"), emoji="🎞️"),
        Button(ButtonAction.RECORD, (game.id,), wording.say("button-record"), emoji="🔓"),
    ]
    if game.table.in_teams:
        row.insert(0, Button(ButtonAction.REPORT, (game.id,), wording.say("button-report"), emoji="📋"))
    if can_be_rematched(game.table):
        row.insert(
            0,
            Button(
                ButtonAction.REMATCH, (game.id,), wording.say("button-rematch"), ButtonStyle.success, "🔁"
            ),
        )
    return tuple(row)


def _place(wording: Wording, ended: Table, colour: Colour, place: int) -> str:
    match, seat = ended.require_match(), ended.seat(colour)
    side, pawn = wording.side(ended, colour), match.pawn(colour)
    # Where everyone has left, the places are theirs and not their stand-ins'.
    if ended.stopped_by is Event.DESERTED and (left := [s for s in ended.departed if s.colour is colour]):
        seat = left[-1]
        side = wording.who(seat)
    if pawn.at == CENTRE:
        result = wording.centre
    elif pawn.homeward:
        result = wording.say("ending-steps", steps=pawn.steps_left)
    else:
        result = f"🧩 {len(pawn.pieces)}/{WEEK}"
    right, asked = (
        (match.right_answers.get(colour, 0), match.rounds) if ended.in_teams else (seat.right, seat.answered)
    )
    answers = f" · 🎯 {right}/{asked}" if asked else ""
    return f"{_MEDALS.get(place, f'**{place}.**')} {side} · {result}{answers}"


def _best_answerers(wording: Wording, ended: Table) -> list[str]:
    ranked = sorted(
        (each for each in (*ended.members, *ended.past_members) if each.right),
        key=lambda member: -member.right,
    )
    if not ranked:
        return []
    enough = ranked[:BEST_ANSWERERS][-1].right
    best = [member for member in ranked if member.right >= enough]
    people = ", ".join(f"{SHAPES[m.colour]} {mention(m.user)} (🎯 {m.right})" for m in best[:MOST_NAMED])
    if best[MOST_NAMED:]:
        people = wording.say("lobby-and-more", people=people, count=len(best) - MOST_NAMED)
    return [wording.say("ending-best", people=people)]


def _series(wording: Wording, ended: Table) -> list[str]:
    if not ended.rematch_of:
        return []
    score = (f"{wording.side(ended, seat.colour)} (**{ended.wins_in_series(seat)}**)" for seat in ended.seats)
    return [wording.say("ending-series", score=" · ".join(score))]


def _length(wording: Wording, ended: Table) -> list[str]:
    match = ended.require_match()
    return [wording.say("ending-length", turns=match.turns)] if match.winner and not ended.in_teams else []


def _counting(wording: Wording, ended: Table) -> list[str]:
    ranking = ended.ranking
    notes = (
        [wording.say(f"uncounted-{ranking.unrated}")] if ranking.unrated not in (None, Uncounted.QUIT) else []
    )
    by_walkover = (
        [] if ended.require_match().winner else [u for u, place in ended.results.items() if place == 1]
    )
    if by_walkover:
        notes.append(wording.say("ending-walkover", people=wording.people(by_walkover, MOST_NAMED)))
    for reason in Uncounted:
        if users := [seat.user for seat, why in ranking.exceptions if why is reason and seat.user]:
            notes.append(wording.say(f"uncounted-{reason}", people=wording.people(users, MOST_NAMED)))
    return notes
