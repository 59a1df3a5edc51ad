-- Backups are no longer compared with the database game by game.
DROP TRIGGER match_deleted;
DROP TABLE deleted_matches;

-- Whether the backups that have no identity in their names are this database's own.
ALTER TABLE upkeep ADD COLUMN predates_identity INTEGER NOT NULL DEFAULT 0;
UPDATE upkeep SET predates_identity = (SELECT user_version IN (1, 2) FROM pragma_user_version);

-- A time, and a one-way digest of the id that was erased. The same lines are kept beside the backups.
CREATE TABLE erasures (line TEXT PRIMARY KEY) STRICT, WITHOUT ROWID;

CREATE TABLE word_lists (
    id       INTEGER PRIMARY KEY,
    guild_id INTEGER NOT NULL,
    name     TEXT NOT NULL,
    cards    TEXT NOT NULL,
    pairs    TEXT NOT NULL,  -- JSON: what was understood
    typed    TEXT NOT NULL,  -- as it left the form, so it always fits the form again
    UNIQUE (guild_id, name)
) STRICT;

-- A list's pairs are remembered under its topic, in the place of a language, and are forgotten with it.
CREATE INDEX memories_of_lists ON memories (language) WHERE language GLOB 'list:*';
CREATE TRIGGER word_list_deleted AFTER DELETE ON word_lists BEGIN
    DELETE FROM memories WHERE language GLOB 'list:*' AND language = 'list:' || old.id;
END;

-- A party that has ended, under its host. Erasing the host takes its homework scores too.
CREATE TABLE lessons (
    guild_id INTEGER NOT NULL,
    user_id  INTEGER NOT NULL,
    game_id  INTEGER NOT NULL UNIQUE REFERENCES games ON DELETE CASCADE,
    PRIMARY KEY (guild_id, user_id, game_id)
) STRICT, WITHOUT ROWID;
INSERT INTO lessons
SELECT guild_id, json_extract(state, '$.host'), id FROM matches JOIN games ON id = game_id
WHERE mode = 'party' AND phase IN ('won', 'stopped')
    AND iif(json_valid(state), json_type(state, '$.host'), NULL) = 'integer';

CREATE TABLE homework (
    guild_id INTEGER NOT NULL,
    user_id  INTEGER NOT NULL,
    game_id  INTEGER NOT NULL REFERENCES lessons (game_id) ON DELETE CASCADE,
    score    INTEGER NOT NULL,  -- the pupil's best
    PRIMARY KEY (guild_id, user_id, game_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX homework_by_game ON homework (game_id);

-- A field of the display has a clearer name, and the sending of messages no longer needs some others.
UPDATE games SET display = json_remove(
    json_set(display, '$.keep_message', json(iif(json_extract(display, '$.lasting'), 'true', 'false'))),
    '$.lasting', '$.blocked', '$.blocked_until', '$.doubt', '$.hidden_since', '$.restored', '$.unanswered',
    '$.uploads_refused_under'
)
WHERE json_valid(display);
