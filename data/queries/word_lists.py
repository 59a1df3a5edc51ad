"""The word lists of each server and DM. Every query names the place, so none reaches another's lists."""

import json
from sqlite3 import Connection

from game.language import Language
from game.word_list import Pair, WordList


def of_place(connection: Connection, guild_id: int) -> list[WordList]:
    """By name."""
    rows = connection.execute("SELECT id, name, cards, pairs FROM word_lists WHERE guild_id = ?", (guild_id,))
    lists = [
        WordList(list_id, name, Language(cards), tuple(map(Pair._make, json.loads(pairs))))
        for list_id, name, cards, pairs in rows
    ]
    return sorted(lists, key=lambda each: each.name.casefold())
