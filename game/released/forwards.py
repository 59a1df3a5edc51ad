"""Where each released name of `game` lives now."""

MODULES = {
    "game.lobby": "game.tables.lobby",
    "game.options": "game.tables.options",
    "game.play": "game.tables.play",
    "game.seating": "game.tables.seating",
    "game.table": "game.tables.table",
}

NAMES = {
    "game.lobby:dismiss_computer": "game.tables.lobby:dismiss",
    "game.computer:choose_answer": "game.released.moves:choose_answer",
    "game.computer:choose_card": "game.released.moves:choose_card",
    "game.lobby:without_seat": "game.released.moves:without_seat",
    "game.record:replay_turn": "game.released.moves:replay_turn",
    "game.rules:CARDS_OFFERED": "game.released.moves:CARDS_OFFERED",
    "game.seating:attend": "game.released.moves:attend",
    "game.seating:fingerprint": "game.tables.seat:fingerprint",
    "game.seating:rearranged": "game.released.moves:rearranged",
}

_WHIM, _LOTS = {"whim": "rng"}, {"lots": "rng"}

ARGUMENTS = {
    "game.lobby:open_rematch": _LOTS,
    "game.lobby:open_table": _LOTS,
    "game.lobby:seat_computer": _LOTS,
    "game.lobby:seat_person": _LOTS,
    "game.play:decide": _WHIM,
    "game.play:pass_deadline": _WHIM,
    "game.seating:join": _LOTS,
}
