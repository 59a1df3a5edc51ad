-- One row, about the file itself.
CREATE TABLE upkeep (
    identity    TEXT NOT NULL,     -- in the names of its backups, so that another database never deletes them
    erasures    INTEGER NOT NULL,  -- since the file was last rebuilt; earlier versions left traces of theirs
    scrub_after REAL NOT NULL      -- the earliest time for rebuilding it again
) STRICT;
INSERT INTO upkeep VALUES (lower(hex(randomblob(4))), EXISTS (SELECT 1 FROM registrations), 0);

-- When the data goes, since a removed server and an idle DM are kept for different times. A DM's id is negative.
ALTER TABLE guilds RENAME COLUMN removed_at TO purge_at;
UPDATE guilds SET purge_at = purge_at + 30 * 24 * 3600;

-- Tells a game that was deleted on purpose from one that only a backup still has.
CREATE TABLE deleted_matches (seed_start BLOB PRIMARY KEY) STRICT, WITHOUT ROWID;
CREATE TRIGGER match_deleted AFTER DELETE ON matches BEGIN
    INSERT INTO deleted_matches VALUES (substr(old.seed, 1, 8)) ON CONFLICT DO NOTHING;
END;

-- The log keeps whatever a mode records of a turn, instead of a column for each mode's decision.
CREATE TABLE new_turns (
    game_id INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    number  INTEGER NOT NULL,
    player  TEXT NOT NULL,
    die     INTEGER NOT NULL,
    card    INTEGER,
    at      TEXT NOT NULL,
    piece   INTEGER,
    details TEXT,  -- JSON: the mode's own fields of the record
    PRIMARY KEY (game_id, number)
) STRICT, WITHOUT ROWID;
INSERT INTO new_turns
SELECT game_id, number, player, die, card, at, piece, CASE
    WHEN card IS NULL OR mode = 'classic' THEN NULL
    WHEN mode = 'tactics' THEN json_object('offered', json_array(first_offered, second_offered))
    ELSE json_object('answer', answer)
END
FROM turns JOIN matches USING (game_id);
DROP TABLE turns;
ALTER TABLE new_turns RENAME TO turns;

ALTER TABLE reports ADD COLUMN mistakes TEXT NOT NULL DEFAULT '[]';  -- JSON: data.queries.reports.WrongAnswer
ALTER TABLE guilds ADD COLUMN round_seconds INTEGER;

-- A match holds its open draws and its last turns in one way, and a ballot's answer need not be a weekday.
UPDATE games SET state = json_remove(
    json_set(
        replace(state, '"weekday":', '"answer":'),
        '$.match.open_draws', json(iif(
            json_type(state, '$.match.draw') = 'object',
            json_array(json_extract(state, '$.match.draw')),
            coalesce(json_extract(state, '$.match.asked'), '[]')
        )),
        '$.match.latest', json(CASE
            WHEN json_array_length(state, '$.match.round') THEN json_extract(state, '$.match.round')
            WHEN json_type(state, '$.match.last') = 'object' THEN json_array(json_extract(state, '$.match.last'))
            ELSE '[]'
        END)
    ),
    '$.match.draw', '$.match.asked', '$.match.last', '$.match.round'
)
WHERE iif(json_valid(state), json_type(state, '$.match'), NULL) = 'object';

-- More of game.practice.memory.Memory. Nothing stored so far says that it was typed, so nothing is known yet.
ALTER TABLE memories ADD COLUMN known INTEGER NOT NULL DEFAULT 0;
ALTER TABLE memories ADD COLUMN misses INTEGER NOT NULL DEFAULT 0;
ALTER TABLE memories ADD COLUMN aside INTEGER NOT NULL DEFAULT 0;
ALTER TABLE memories ADD COLUMN tested_out INTEGER NOT NULL DEFAULT 0;
-- Answers from games in servers whose data has been deleted.
DELETE FROM memories WHERE NOT taught AND user_id NOT IN (SELECT user_id FROM learners);

ALTER TABLE matches ADD COLUMN pace TEXT NOT NULL DEFAULT 'book';
ALTER TABLE matches ADD COLUMN topics TEXT NOT NULL DEFAULT '[]';  -- JSON

-- A server that has played keeps the pace that it knows, until it chooses another.
ALTER TABLE guilds ADD COLUMN pace TEXT;
UPDATE guilds SET pace = 'book' WHERE id IN (SELECT guild_id FROM games);
