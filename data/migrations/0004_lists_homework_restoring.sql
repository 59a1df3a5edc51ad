-- Set in a backup alone: a digest of all its other values, by which a changed copy is refused.
ALTER TABLE upkeep ADD COLUMN seal TEXT;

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
