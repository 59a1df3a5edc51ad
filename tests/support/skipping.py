"""Playing a stored game on by the real rules and the real storage, with nothing drawn or sent."""

import random
from dataclasses import replace

from cogs.messages.play import topic_source
from data.queries import games
from game.modes import rules_of
from game.tables import play, topics


def good_decision(table, user):
    """The right answer, or a card that gives a piece."""
    match = table.match
    [draw] = [
        each for each in match.open_draws if each.player is (table.acting or table.seat_of(user)).colour
    ]
    if rules_of(match.mode).decision == "answer":
        return draw.question.right
    held = match.pawn(draw.player).pieces
    return draw.cards.index(
        next((card for card in draw.cards if draw.day_of(card) not in held), draw.cards[-1])
    )


def tables_after(table, now):
    """The table after each move to the end of the game. People play well, and at once."""
    rng = random.Random(0)
    while table.phase.live:
        table = replace(table, news=())
        user = _awaited(table)
        if user is None:
            table = play.pass_deadline(table, now, rng)
        elif table.match.open_draws:
            table = play.decide(table, user, table.match.move, good_decision(table, user), now, rng)
        else:
            table = play.roll(table, user, now)
        if table.match.topics:
            table = topics.follow(table, topic_source.of(table.options), rng)
        yield table


def store(connection, game, tables, now):
    for table in tables:
        game = games.advance(connection, game, table, table.news, now)


def _awaited(table):
    if table.acting:
        return table.acting.user if table.acting.attended else None
    answered = {ballot.user for ballot in table.ballots}
    return next((user for user in table.people if table.match.open_draws and user not in answered), None)
