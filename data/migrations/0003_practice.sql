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
