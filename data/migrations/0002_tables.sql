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
    name     TEXT NOT NULL,
    game_id  INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    PRIMARY KEY (guild_id, user_id)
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
