ALTER TABLE guilds ADD COLUMN layout TEXT;
ALTER TABLE guilds ADD COLUMN tidy INTEGER;
ALTER TABLE guilds ADD COLUMN threads INTEGER;
ALTER TABLE guilds ADD COLUMN max_turn_seconds INTEGER;
ALTER TABLE guilds ADD COLUMN games_per_member INTEGER;

CREATE INDEX games_live_by_guild ON games (guild_id) WHERE phase IN ('lobby', 'playing');

-- A name hangs on a game that its owner was at, so that a closed lobby leaves none behind.
CREATE TABLE names (
    guild_id INTEGER NOT NULL,
    user_id  INTEGER NOT NULL,
    game_id  INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    name     TEXT NOT NULL,  -- after the key's columns, or SQLite 3.40's quick_check reports it as NULL
    PRIMARY KEY (guild_id, user_id, game_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX names_by_game ON names (game_id);

CREATE TABLE reports (
    guild_id INTEGER NOT NULL,
    user_id  INTEGER NOT NULL,
    game_id  INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    card     TEXT NOT NULL,
    colour   TEXT NOT NULL,
    answered INTEGER NOT NULL,
    missed   INTEGER NOT NULL,
    PRIMARY KEY (guild_id, user_id, game_id, card)
) STRICT, WITHOUT ROWID;
CREATE INDEX reports_by_game ON reports (game_id);

-- What each person remembers of each item of a language's course, whatever the server.
CREATE TABLE memories (
    user_id     INTEGER NOT NULL,
    language    TEXT NOT NULL,
    item        TEXT NOT NULL,
    level       INTEGER NOT NULL,  -- game.practice.memory.Memory, down to due_at
    taught      INTEGER NOT NULL,
    shaky       INTEGER NOT NULL,
    answered_at REAL NOT NULL,
    due_at      REAL NOT NULL,
    state       INTEGER NOT NULL,  -- fsrs.Card, from here on
    step        INTEGER,
    stability   REAL NOT NULL,
    difficulty  REAL NOT NULL,
    PRIMARY KEY (user_id, language, item)
) STRICT, WITHOUT ROWID;

-- Each person's latest practice session, and a few that they left open.
CREATE TABLE practice_sessions (
    user_id INTEGER NOT NULL,
    id      INTEGER NOT NULL,  -- grows with time, so that it is not used again after /dni forget
    ended   INTEGER NOT NULL,
    state   TEXT NOT NULL,     -- JSON: game.practice.session.Session
    PRIMARY KEY (user_id, id)
) STRICT;
