"""Where each released name of `data` lives now, and the queries that only old programs call."""

MODULES = {
    "data.backup": "data.upkeep.backup",
    "data.agenda": "data.queries.agenda",
    "data.archive": "data.queries.archive",
    "data.erasure": "data.queries.erasure",
    "data.folds": "data.queries.folds",
    "data.games": "data.queries.games",
    "data.guilds": "data.queries.guilds",
    "data.learners": "data.queries.learners",
    "data.players": "data.queries.players",
    "data.registrations": "data.queries.registrations",
}

NAMES: dict[str, str] = {}
