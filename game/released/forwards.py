"""Where each released name of `game` lives now."""

MODULES = {
    "game.lobby": "game.tables.lobby",
    "game.options": "game.tables.options",
    "game.play": "game.tables.play",
    "game.seating": "game.tables.seating",
    "game.table": "game.tables.table",
}

NAMES = {
    "game.computer:choose_answer": "game.released.moves:choose_answer",
    "game.computer:choose_card": "game.released.moves:choose_card",
    "game.record:replay_turn": "game.released.moves:replay_turn",
}
