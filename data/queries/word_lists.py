"""The word lists of each server and DM. Every query names the place, so none reaches another's lists."""

import json
from collections.abc import Sequence
from dataclasses import replace
from sqlite3 import Connection

from data.queries import guilds
from data.stored import next_id
from game.language import Language
from game.word_list import MOST_LISTS, Pair, WordList


def of_place(connection: Connection, guild_id: int) -> list[WordList]:
    """By name."""
    rows = connection.execute("SELECT id, name, cards, pairs FROM word_lists WHERE guild_id = ?", (guild_id,))
    lists = [
        WordList(list_id, name, Language(cards), tuple(map(Pair._make, json.loads(pairs))), guild_id)
        for list_id, name, cards, pairs in rows
    ]
    return sorted(lists, key=lambda each: each.name.casefold())


def typed(connection: Connection, guild_id: int, name: str) -> str:
    """The list as it left the form. Empty if there is none of that name."""
    found = named(connection, guild_id, name)
    rows = connection.execute("SELECT typed FROM word_lists WHERE id = ?", (found and found.id,))
    return next((text for (text,) in rows), "")


def named(connection: Connection, guild_id: int, name: str) -> WordList | None:
    return next((each for each in of_place(connection, guild_id) if each.is_named(name)), None)


def save(
    connection: Connection,
    guild_id: int,
    name: str,
    cards: Language | None,
    pairs: Sequence[Pair],
    text: str,
    now: float,
) -> WordList | None:
    """Make the list of that name, or change it. None if the place has no room for another."""
    if before := named(connection, guild_id, name):
        saved = replace(before, cards=cards or before.cards, pairs=tuple(pairs))
    elif len(of_place(connection, guild_id)) < MOST_LISTS:
        [(last,)] = connection.execute("SELECT ifnull(max(id), 0) FROM word_lists")
        cards = cards or guilds.settings(connection, guild_id).cards
        saved = WordList(next_id(last), name, cards, tuple(pairs), guild_id)
    else:
        return None
    guilds.remember(connection, guild_id)
    guilds.mark_used(connection, guild_id, now)
    connection.execute(
        "INSERT INTO word_lists VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT (id) DO UPDATE SET"
        " cards = excluded.cards, pairs = excluded.pairs, typed = excluded.typed",
        (saved.id, guild_id, saved.name, str(saved.cards), json.dumps(pairs, ensure_ascii=False), text),
    )
    return saved


def delete(connection: Connection, guild_id: int, list_id: int) -> None:
    """What people remember of it goes too, by a trigger."""
    connection.execute("DELETE FROM word_lists WHERE guild_id = ? AND id = ?", (guild_id, list_id))
