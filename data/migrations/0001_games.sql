-- AUTOINCREMENT: buttons name games by id, so an id is never used twice.
CREATE TABLE games (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id   INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    phase      TEXT NOT NULL CHECK (phase IN ('lobby', 'playing', 'won', 'stopped')),
    version    INTEGER NOT NULL,
    state      TEXT NOT NULL,  -- JSON: game.table.Table
    display    TEXT NOT NULL,  -- JSON: data.stored.Display
    wake_at    REAL,           -- when the bot next has something to do here unasked
    unshown    INTEGER NOT NULL
) STRICT;
CREATE UNIQUE INDEX games_live ON games (channel_id) WHERE phase IN ('lobby', 'playing');
CREATE INDEX games_won ON games (channel_id, id) WHERE phase = 'won';
CREATE INDEX games_waking ON games (wake_at, guild_id) WHERE wake_at IS NOT NULL;
CREATE INDEX games_unshown ON games (guild_id) WHERE unshown;
CREATE INDEX games_by_guild ON games (guild_id);

-- The append-only log behind export and replay. It names no user and needs nothing from games.state.
CREATE TABLE matches (
    game_id INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    mode    TEXT NOT NULL,
    finish  TEXT NOT NULL,
    seed    BLOB NOT NULL,
    opening TEXT NOT NULL  -- JSON
) STRICT;

CREATE TABLE turns (
    game_id        INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    number         INTEGER NOT NULL,
    player         TEXT NOT NULL,
    die            INTEGER NOT NULL,
    card           INTEGER,
    at             TEXT NOT NULL,
    piece          INTEGER,
    answer         INTEGER,
    first_offered  INTEGER,
    second_offered INTEGER,
    PRIMARY KEY (game_id, number)
) STRICT, WITHOUT ROWID;

-- Old boards that are still to be folded to a line of text.
CREATE TABLE folds (
    message_id INTEGER PRIMARY KEY,
    guild_id   INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    caption    TEXT NOT NULL,
    due_at     REAL NOT NULL,
    attempts   INTEGER NOT NULL DEFAULT 0
) STRICT;

-- A row for every server that has the bot or anything stored. NULL settings mean the bot's own default.
CREATE TABLE guilds (
    id             INTEGER PRIMARY KEY,
    turn_seconds   INTEGER,
    language       TEXT,
    cards          TEXT,
    mode           TEXT,
    finish         TEXT,
    moderator_role INTEGER,
    notify         INTEGER NOT NULL DEFAULT 1,
    member         INTEGER NOT NULL DEFAULT 0,  -- commands also work in a server that the bot never joined
    removed_at     REAL
) STRICT;
CREATE INDEX guilds_removed ON guilds (removed_at) WHERE removed_at IS NOT NULL;

-- Running totals, so that statistics cost the same however many games are stored.
CREATE TABLE players (
    guild_id    INTEGER NOT NULL,
    user_id     INTEGER NOT NULL,
    games       INTEGER NOT NULL DEFAULT 0,
    wins        INTEGER NOT NULL DEFAULT 0,
    streak      INTEGER NOT NULL DEFAULT 0,
    best_streak INTEGER NOT NULL DEFAULT 0,
    rated_games INTEGER NOT NULL DEFAULT 0,
    rated_wins  INTEGER NOT NULL DEFAULT 0,
    mu          REAL,
    sigma       REAL,
    rating      REAL,
    PRIMARY KEY (guild_id, user_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX players_ranked ON players (guild_id, rating DESC) WHERE rating IS NOT NULL;

CREATE TABLE learners (
    guild_id INTEGER NOT NULL,
    user_id  INTEGER NOT NULL,
    mode     TEXT NOT NULL,
    answered INTEGER NOT NULL,
    correct  INTEGER NOT NULL,
    recent   TEXT NOT NULL,  -- the latest answers, oldest first: 1 right, 0 wrong
    PRIMARY KEY (guild_id, user_id, mode)
) STRICT, WITHOUT ROWID;

CREATE TABLE expressions (
    guild_id INTEGER NOT NULL,
    user_id  INTEGER NOT NULL,
    language TEXT NOT NULL,
    card     TEXT NOT NULL,
    answered INTEGER NOT NULL,
    missed   INTEGER NOT NULL,
    PRIMARY KEY (guild_id, user_id, language, card)
) STRICT, WITHOUT ROWID;

-- A digest of the slash commands last registered.
CREATE TABLE registrations (
    application_id INTEGER PRIMARY KEY,
    digest         TEXT NOT NULL
) STRICT;
