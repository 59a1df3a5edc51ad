"""A game's last message: the winner, the places, and whom the game counts for."""

import json

from discord import ButtonStyle

from bot.tables.renderer import Pictures
from cogs.messages.buttons import Button, ButtonAction
from cogs.messages.learn.practice_buttons import homework
from cogs.messages.outgoing import OutgoingMessage, Upload
from cogs.messages.play import attachments, news, table
from cogs.messages.play.sides import narrator
from cogs.messages.wording import SHAPES, Wording, small
from data.queries.guilds import Layout
from data.stored import Game
from game import chance
from game.record import Record
from game.tables.lobby import can_be_rematched
from game.tables.ranking import Uncounted
from game.tables.table import Table

MOST_NAMED = 6
MOST_IN_LARGE_LETTERS = 2  # players or teams
MOST_STORY_LINES = 3

_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def message(game: Game, pictures: Pictures | None) -> OutgoingMessage:
    ended, layout = game.table, game.settings.layout
    wording, match = Wording.of(ended.options), ended.require_match()
    teller = narrator(ended)
    story = teller.last_story(news.tell(ended, layout))
    headline = [wording.say("ending-winner", who=teller.side(match.winner))] if match.winner else []
    level = not any(pawn.pieces for pawn in match.pawns)
    headline += [wording.say("ending-level")] if level else []
    medals = {colour: _MEDALS.get(place, f"**{place}.**") for colour, place in match.places.items()}
    places = teller.places({colour: "" if level else f"{medal} " for colour, medal in medals.items()})
    notes = [small(note) for note in _counting(wording, ended) or teller.footnotes()]
    if _is_crowded(game):
        if len(story) > MOST_STORY_LINES:  # a correction keeps the right answer, and loses its small print
            story = [line for line in story if line != small(line)]
        story, places = [*map(small, story)], [*map(small, places)]
        headline = [line.replace("## ", "### ") for line in headline]
    results = "\n".join([*headline, *places, *_series(wording, game), *notes])
    files, embeds = attachments.of(game, pictures)
    return OutgoingMessage(
        table.fit(story, [results], table.PARAGRAPH_BREAK[layout]), embeds, _rows(wording, game), files
    )


def proof(wording: Wording, record: Record) -> OutgoingMessage:
    text = wording.say(
        "proof", game=record.id, seed=record.seed.hex(), commitment=chance.commitment(record.seed)
    )
    return OutgoingMessage(text, files=(record_file(wording, record),))


def record_file(wording: Wording, record: Record) -> Upload:
    data = f"{json.dumps(record.as_json())}\n".encode()
    return Upload(f"record-{record.id}.json", data, wording.say("alt-record"))


def _rows(wording: Wording, game: Game) -> tuple[tuple[Button, ...], ...]:
    row = _row(wording, game)
    if not (topics := game.table.options.topics):
        return (row,)
    return (homework(wording.language, wording.cards, topics), row[0]), row[1:]


def _row(wording: Wording, game: Game) -> tuple[Button, ...]:
    row = [
        *narrator(game.table).ending_buttons(game),
        Button(ButtonAction.REPLAY, (game.id, game.version), wording.say("button-replay"), emoji="🎞️"),
        Button(ButtonAction.RECORD, (game.id,), wording.say("button-record"), emoji="🔓"),
    ]
    if can_be_rematched(game.table):
        row.insert(
            0,
            Button(
                ButtonAction.REMATCH, (game.id,), wording.say("button-rematch"), ButtonStyle.success, "🔁"
            ),
        )
    return tuple(row)


def _series(wording: Wording, game: Game) -> list[str]:
    ended = game.table
    if not ended.rematch_of:
        return []
    wins = {seat.colour: ended.wins_in_series(seat) for seat in ended.seats}
    if _is_crowded(game):
        score = " ".join(f"{SHAPES[colour]} **{count}**" for colour, count in wins.items())
        return [small(wording.say("ending-series", score=score))]
    score = " · ".join(f"{narrator(ended).side(colour)} (**{count}**)" for colour, count in wins.items())
    return [wording.say("ending-series", score=score)]


def _is_crowded(game: Game) -> bool:
    """Whether the message needs smaller letters to keep its winner on a phone's screen."""
    return game.settings.layout is Layout.COMPACT and len(game.table.seats) > MOST_IN_LARGE_LETTERS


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
