ALTER TABLE guilds ADD COLUMN layout TEXT;
ALTER TABLE guilds ADD COLUMN tidy INTEGER;
ALTER TABLE guilds ADD COLUMN threads INTEGER;
ALTER TABLE guilds ADD COLUMN max_turn_seconds INTEGER;
ALTER TABLE guilds ADD COLUMN games_per_member INTEGER;

CREATE TABLE names (
    guild_id INTEGER NOT NULL,
    user_id  INTEGER NOT NULL,
    name     TEXT NOT NULL,
    PRIMARY KEY (guild_id, user_id)
) STRICT, WITHOUT ROWID;
