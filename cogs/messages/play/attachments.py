"""A table message's pictures, as its server's layout has them, each with alt text that says what it shows."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import discord

from bot.i18n.labels import picture_labels
from bot.tables.renderer import Pictures
from cogs.messages.outgoing import Embed, Upload
from cogs.messages.play import decisions
from cogs.messages.play.sides import narrator
from cogs.messages.play.turns import Telling
from cogs.messages.wording import NEUTRAL, Wording
from data.stored import Game
from game import rules
from game.board import Colour
from game.match import Match
from game.modes import rules_of
from rendering.drawing import art
from rendering.labels import Names, shown_names
from rendering.puzzle import leaders, marked_turns, on_rack

# Markdown and pictographs are noise to a screen reader.
_DECORATION = re.compile("[*`]|~~|-# |[\u2300-\u27bf\U0001f300-\U0001faff]\ufe0f? ?")


class Attachments(NamedTuple):
    files: tuple[Upload, ...] = ()
    embeds: tuple[Embed, ...] = ()


def of(game: Game, pictures: Pictures | None) -> Attachments:
    if not pictures:
        return Attachments()
    table, wording = game.table, Wording.of(game.table.options)
    match, stopped = table.require_match(), not table.phase.live
    names = shown_names(match, picture_labels(wording.cards, wording.language), pictures.names)

    def upload(what: str, picture: bytes, about: str) -> Upload:
        # New names every time, or clients show the picture they have cached.
        return Upload(f"{what}-{game.id}-{game.version}.png", picture, about)

    def described(*colours: Colour) -> str:
        return _about_puzzles(wording, match, names, colours, stopped)

    board = upload("board", pictures.board, _about_board(wording, match, names, stopped))
    if pictures.rack:
        # A lone attachment gets the column's whole width, which the names need, and comes before the embeds.
        about = described(*on_rack(match, stopped))
        embed = Embed(_stripe(match.winner or match.player), picture=board)
        return Attachments((upload("puzzles", pictures.rack, about),), (embed,))
    if not pictures.puzzles:
        return Attachments((board,))
    puzzles = (
        Embed(
            _stripe(colour),
            " ".join(narrator(table).absence(colour)) or None,
            upload(f"puzzle-{colour}", picture, described(colour)),
            wording.lacks(match.pawn(colour)),
        )
        for colour, picture in pictures.puzzles.items()
    )
    return Attachments(embeds=(Embed(NEUTRAL, picture=board), *puzzles))


def _stripe(colour: Colour) -> int:
    return discord.Colour.from_str(art.PLAYERS[colour].main).value


def _about_board(wording: Wording, match: Match, names: Names, stopped: bool) -> str:
    lines = [wording.say("alt-board")]
    for pawn in match.pawns:
        named = f"{wording.say(f'colour-{pawn.colour}.pawn')} ({names[pawn.colour]})"
        lines.append(wording.say("alt-pawn", pawn=named, place=wording.exact_place(pawn.at)))
    if match.winner:
        lines.append(wording.say("alt-winner", who=names[match.winner]))
    elif not stopped:
        lines += _story(wording, match, names)
        if acting := rules.acting(match):
            lines.append(wording.say("alt-next", who=names[acting]))
    return _DECORATION.sub("", " ".join(lines))


def _story(wording: Wording, match: Match, names: Names) -> Iterator[str]:
    if match.draw and not match.face_up:
        yield from decisions.form(wording, match, match.draw).lines(names[match.player])
    elif match.open_draws:
        for draw in match.open_draws:
            if not draw.posed:  # or today has no part in the question
                today = wording.printed_day(draw.today)
                yield wording.say("alt-today", who=names[draw.player], die=draw.die, day=today)
    elif match.latest[1:]:
        for turn in match.latest:
            yield wording.say(f"alt-{rules_of(match.mode).verdict(turn)}", who=names[turn.player])
    elif match.last:
        yield from Telling(wording, match, match.last, names, names).lines()


def _about_puzzles(
    wording: Wording, match: Match, names: Names, colours: Sequence[Colour], stopped: bool
) -> str:
    lines = []
    for pawn in map(match.pawn, colours):
        who = names[pawn.colour]
        lines.append(wording.say("alt-puzzle", who=who, count=len(pawn.pieces), lacks=wording.lacks(pawn)))
    for turn in marked_turns(match, stopped):
        if turn.taken and {turn.player, turn.taken.rival} & {*colours}:
            loser, day = names[turn.taken.rival], wording.printed_day(turn.taken.piece)
            lines.append(wording.say("alt-taken", who=names[turn.player], loser=loser, day=day))
    first = [] if match.winner else leaders(match)
    key = "alt-joint-leader" if first[1:] else "alt-leader"
    lines += (wording.say(key, who=names[colour]) for colour in first if colour in colours)
    return " ".join(lines)
