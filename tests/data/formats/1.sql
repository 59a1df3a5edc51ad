PRAGMA application_id = 1148086612;
PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE expressions (
    guild_id INTEGER NOT NULL,
    user_id  INTEGER NOT NULL,
    language TEXT NOT NULL,
    card     TEXT NOT NULL,
    answered INTEGER NOT NULL,
    missed   INTEGER NOT NULL,
    PRIMARY KEY (guild_id, user_id, language, card)
) STRICT, WITHOUT ROWID;
INSERT INTO "expressions" VALUES(1456074443980800005,1456074443980800008,'pl','after-tomorrow',2,0);
INSERT INTO "expressions" VALUES(1456074443980800005,1456074443980800008,'pl','before-yesterday',4,0);
INSERT INTO "expressions" VALUES(1456074443980800005,1456074443980800008,'pl','four-ago',1,0);
INSERT INTO "expressions" VALUES(1456074443980800005,1456074443980800008,'pl','in-four',1,0);
INSERT INTO "expressions" VALUES(1456074443980800005,1456074443980800008,'pl','in-three',2,0);
INSERT INTO "expressions" VALUES(1456074443980800005,1456074443980800008,'pl','in-week',2,0);
INSERT INTO "expressions" VALUES(1456074443980800005,1456074443980800008,'pl','three-ago',2,0);
INSERT INTO "expressions" VALUES(1456074443980800005,1456074443980800008,'pl','today',1,0);
INSERT INTO "expressions" VALUES(1456074443980800005,1456074443980800008,'pl','tomorrow',4,0);
INSERT INTO "expressions" VALUES(1456074443980800005,1456074443980800008,'pl','week-ago',1,0);
INSERT INTO "expressions" VALUES(1456074443980800005,1456074443980800008,'pl','yesterday',3,0);
INSERT INTO "expressions" VALUES(1456074443980800005,1456074443980800009,'pl','after-tomorrow',4,0);
INSERT INTO "expressions" VALUES(1456074443980800005,1456074443980800009,'pl','before-yesterday',1,0);
INSERT INTO "expressions" VALUES(1456074443980800005,1456074443980800009,'pl','five-ago',1,0);
INSERT INTO "expressions" VALUES(1456074443980800005,1456074443980800009,'pl','four-ago',1,0);
INSERT INTO "expressions" VALUES(1456074443980800005,1456074443980800009,'pl','in-five',1,0);
INSERT INTO "expressions" VALUES(1456074443980800005,1456074443980800009,'pl','in-six',1,0);
INSERT INTO "expressions" VALUES(1456074443980800005,1456074443980800009,'pl','in-three',1,0);
INSERT INTO "expressions" VALUES(1456074443980800005,1456074443980800009,'pl','six-ago',1,1);
INSERT INTO "expressions" VALUES(1456074443980800005,1456074443980800009,'pl','three-ago',1,0);
INSERT INTO "expressions" VALUES(1456074443980800005,1456074443980800009,'pl','tomorrow',4,0);
INSERT INTO "expressions" VALUES(1456074443980800005,1456074443980800009,'pl','yesterday',5,0);
CREATE TABLE folds (
    message_id INTEGER PRIMARY KEY,
    guild_id   INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    caption    TEXT NOT NULL,
    due_at     REAL NOT NULL,
    attempts   INTEGER NOT NULL DEFAULT 0
) STRICT;
INSERT INTO "folds" VALUES(1456074488650137643,1456074443980800005,1456074488650137636,'Najwięcej oczek wyrzuca 🍀 <@1456074443980800009>, więc zaczyna.',1767225615.65,0);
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
INSERT INTO "games" VALUES(1,1456074443980800005,1456074443980800017,'won',95,'{"options":{"mode":"quiz","finish":"reach","language":"pl","cards":"pl","turn_seconds":3600},"phase":"won","seats":[{"colour":"blue","user":1456074443980800008,"level":null,"missed":0,"since":0},{"colour":"yellow","user":1456074443980800009,"level":null,"missed":0,"since":0}],"host":1456074443980800008,"active_at":1767225604.4,"deadline":null,"paused_at":null,"match":{"mode":"quiz","finish":"reach","seed":"4a9b528b69636321a461b55ef55b7beafd809a9a9e925b79a6342fa0fdb8b294","pawns":[{"colour":"blue","at":{"zone":"centre","index":0},"pieces":[0,1,2,3,4,5,6]},{"colour":"yellow","at":{"zone":"day","index":5},"pieces":[0,1,2,3,4,5,6]}],"opening":[{"blue":2,"yellow":4}],"player":"blue","turns":48,"dice_rolled":50,"cards_drawn":44,"draw":null,"last":{"player":"blue","die":5,"start":{"zone":"day","index":6},"landed":{"zone":"centre","index":0},"card":null,"at":{"zone":"centre","index":0},"piece":null,"answer":null,"offered":[]},"winner":"blue"},"departed":[],"barred":[],"invited":[],"rematch_of":null,"news":[{"event":"played","seat":{"colour":"blue","user":1456074443980800008,"level":null,"missed":0,"since":0},"by":null,"turn":{"player":"blue","die":5,"start":{"zone":"day","index":6},"landed":{"zone":"centre","index":0},"card":null,"at":{"zone":"centre","index":0},"piece":null,"answer":null,"offered":[]},"number":48}]}','{"version":95,"message_id":1456074462645452801,"caption":"`48` 🔷 <@1456074443980800008> 🎲 5 → NIEDZIELA","called":"47:1456074443980800008","blocked":false,"failures":0,"retry_at":null,"uploads_refused_under":null,"warned":0}',NULL,0);
INSERT INTO "games" VALUES(2,1456074443980800005,1456074443980800017,'lobby',1,'{"options":{"mode":"quiz","finish":"reach","language":"pl","cards":"pl","turn_seconds":3600},"phase":"lobby","seats":[{"colour":"blue","user":1456074443980800008,"level":null,"missed":0,"since":0}],"host":1456074443980800008,"active_at":1767225604.5,"deadline":1767227404.5,"paused_at":null,"match":null,"departed":[],"barred":[],"invited":[1456074443980800009],"rematch_of":1,"news":[{"event":"rematch","seat":{"colour":"blue","user":1456074443980800008,"level":null,"missed":0,"since":0},"by":null,"turn":null,"number":0}]}','{"version":1,"message_id":1456074462855168001,"caption":"🎲 Dni Tygodnia (quiz): 🔷 <@1456074443980800008>","called":"","blocked":false,"failures":0,"retry_at":null,"uploads_refused_under":null,"warned":0}',1767227404.5,0);
INSERT INTO "games" VALUES(3,1456074443980800005,1456074462855168002,'playing',19,'{"options":{"mode":"tactics","finish":"exact","language":"pl","cards":"en","turn_seconds":3600},"phase":"playing","seats":[{"colour":"red","user":1456074443980800008,"level":null,"missed":0,"since":0},{"colour":"blue","user":null,"level":null,"missed":0,"since":0},{"colour":"green","user":null,"level":"expert","missed":0,"since":0},{"colour":"yellow","user":1456074443980800009,"level":null,"missed":0,"since":0}],"host":1456074443980800008,"active_at":1767225610.65,"deadline":null,"paused_at":1767225610.65,"match":{"mode":"tactics","finish":"exact","seed":"44066542ec38008d331dfd3b272416317694e2fe860397b774306378b5437d8a","pawns":[{"colour":"red","at":{"zone":"day","index":15},"pieces":[1,4]},{"colour":"blue","at":{"zone":"day","index":9},"pieces":[2,4]},{"colour":"green","at":{"zone":"day","index":19},"pieces":[1,5]},{"colour":"yellow","at":{"zone":"day","index":25},"pieces":[2]}],"opening":[{"red":5,"blue":2,"green":3,"yellow":1}],"player":"yellow","turns":7,"dice_rolled":11,"cards_drawn":14,"draw":{"player":"yellow","die":2,"start":{"zone":"day","index":23},"landed":{"zone":"day","index":25},"cards":[{"key":"today","offset":0},{"key":"after-tomorrow","offset":2}]},"last":{"player":"green","die":4,"start":{"zone":"day","index":22},"landed":{"zone":"day","index":26},"card":{"key":"week-ago","offset":-7},"at":{"zone":"day","index":19},"piece":5,"answer":null,"offered":[{"key":"week-ago","offset":-7},{"key":"tomorrow","offset":1}]},"winner":null},"departed":[{"colour":"blue","user":1456074443980800010,"level":null,"missed":0,"since":0}],"barred":["bb252de"],"invited":[],"rematch_of":null,"news":[{"event":"paused","seat":{"colour":"red","user":1456074443980800008,"level":null,"missed":0,"since":0},"by":null,"turn":null,"number":0}]}','{"version":19,"message_id":1456074488650137609,"caption":"⏸️ ❤️ <@1456074443980800008> zarządza przerwę.","called":"7:1456074443980800009","blocked":false,"failures":0,"retry_at":null,"uploads_refused_under":null,"warned":0}',NULL,0);
INSERT INTO "games" VALUES(4,1456074443980800005,1456074488650137615,'stopped',5,'{"options":{"mode":"classic","finish":"reach","language":"pl","cards":"pl","turn_seconds":3600},"phase":"stopped","seats":[{"colour":"green","user":1456074443980800009,"level":null,"missed":0,"since":0},{"colour":"yellow","user":1456074443980800008,"level":null,"missed":0,"since":0}],"host":1456074443980800008,"active_at":1767225610.65,"deadline":null,"paused_at":null,"match":{"mode":"classic","finish":"reach","seed":"e1f16bdc45cc8e26863d5f3b7f3a86a244b9d026843738deb48d03ed3034ef85","pawns":[{"colour":"green","at":{"zone":"cat","index":0},"pieces":[]},{"colour":"yellow","at":{"zone":"day","index":26},"pieces":[5]}],"opening":[{"green":2,"yellow":2},{"green":2,"yellow":6}],"player":"green","turns":1,"dice_rolled":5,"cards_drawn":1,"draw":null,"last":{"player":"yellow","die":5,"start":{"zone":"cat","index":0},"landed":{"zone":"day","index":25},"card":{"key":"tomorrow","offset":1},"at":{"zone":"day","index":26},"piece":5,"answer":null,"offered":[]},"winner":null},"departed":[],"barred":[],"invited":[],"rematch_of":null,"news":[{"event":"reset","seat":null,"by":1456074443980800014,"turn":null,"number":0}]}','{"version":5,"message_id":1456074488650137634,"caption":"🛑 <@1456074443980800014> kończy tę grę. Nową otwiera `/dni start`.","called":"1:1456074443980800009","blocked":false,"failures":0,"retry_at":null,"uploads_refused_under":null,"warned":0}',NULL,0);
INSERT INTO "games" VALUES(5,1456074443980800005,1456074488650137636,'playing',4,'{"options":{"mode":"riddles","finish":"reach","language":"pl","cards":"pl","turn_seconds":3600},"phase":"playing","seats":[{"colour":"green","user":1456074443980800009,"level":null,"missed":0,"since":0},{"colour":"yellow","user":1456074443980800008,"level":null,"missed":0,"since":0}],"host":1456074443980800008,"active_at":1767225610.65,"deadline":1767229210.65,"paused_at":null,"match":{"mode":"riddles","finish":"reach","seed":"13a8e003589fe1ab3edaf8c6515d6410246fce2892601bc222871ef56a4d5297","pawns":[{"colour":"green","at":{"zone":"day","index":16},"pieces":[]},{"colour":"yellow","at":{"zone":"cat","index":0},"pieces":[]}],"opening":[{"green":4,"yellow":1}],"player":"green","turns":0,"dice_rolled":2,"cards_drawn":0,"draw":{"player":"green","die":3,"start":{"zone":"cat","index":0},"landed":{"zone":"day","index":16},"cards":[{"key":"in-ten","offset":10}]},"last":null,"winner":null},"departed":[],"barred":[],"invited":[],"rematch_of":null,"news":[{"event":"drew","seat":{"colour":"green","user":1456074443980800009,"level":null,"missed":0,"since":0},"by":null,"turn":null,"number":1}]}','{"version":4,"message_id":1456074488650137648,"caption":"-# `1` 🍀 <@1456074443980800009> 🎲 3 → środa · za dziesięć dni?","called":"0:1456074443980800009","blocked":false,"failures":0,"retry_at":null,"uploads_refused_under":null,"warned":0}',1767229210.65,0);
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
INSERT INTO "guilds" VALUES(1456074443980800005,3600,'pl','pl','classic','reach',1456074443980800018,1,1,NULL);
CREATE TABLE learners (
    guild_id INTEGER NOT NULL,
    user_id  INTEGER NOT NULL,
    mode     TEXT NOT NULL,
    answered INTEGER NOT NULL,
    correct  INTEGER NOT NULL,
    recent   TEXT NOT NULL,  -- the latest answers, oldest first: 1 right, 0 wrong
    PRIMARY KEY (guild_id, user_id, mode)
) STRICT, WITHOUT ROWID;
INSERT INTO "learners" VALUES(1456074443980800005,1456074443980800008,'quiz',23,23,'11111111111111111111');
INSERT INTO "learners" VALUES(1456074443980800005,1456074443980800009,'quiz',21,20,'11111111111111111111');
CREATE TABLE matches (
    game_id INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    mode    TEXT NOT NULL,
    finish  TEXT NOT NULL,
    seed    BLOB NOT NULL,
    opening TEXT NOT NULL  -- JSON
) STRICT;
INSERT INTO "matches" VALUES(1,'quiz','reach',X'4A9B528B69636321A461B55EF55B7BEAFD809A9A9E925B79A6342FA0FDB8B294','[{"blue": 2, "yellow": 4}]');
INSERT INTO "matches" VALUES(3,'tactics','exact',X'44066542EC38008D331DFD3B272416317694E2FE860397B774306378B5437D8A','[{"red": 5, "blue": 2, "green": 3, "yellow": 1}]');
INSERT INTO "matches" VALUES(4,'classic','reach',X'E1F16BDC45CC8E26863D5F3B7F3A86A244B9D026843738DEB48D03ED3034EF85','[{"green": 2, "yellow": 2}, {"green": 2, "yellow": 6}]');
INSERT INTO "matches" VALUES(5,'riddles','reach',X'13A8E003589FE1AB3EDAF8C6515D6410246FCE2892601BC222871EF56A4D5297','[{"green": 4, "yellow": 1}]');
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
INSERT INTO "players" VALUES(1456074443980800005,1456074443980800008,1,1,1,1,1,1,2.76353894931404973087e+01,8.06590141354368,1.06875370505018918269e+03);
INSERT INTO "players" VALUES(1456074443980800005,1456074443980800009,1,0,0,0,1,0,2.23646105068595026912e+01,8.06590141354368,9.63338125324569205087e+02);
CREATE TABLE registrations (
    application_id INTEGER PRIMARY KEY,
    digest         TEXT NOT NULL
) STRICT;
INSERT INTO "registrations" VALUES(1456074443980800000,'a6c055a093b2507a17c62c1ba234f9532bc77315b28693339b1a94f73805c2eb');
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
INSERT INTO "turns" VALUES(1,1,'yellow',4,-6,'day:18',NULL,5,NULL,NULL);
INSERT INTO "turns" VALUES(1,2,'blue',6,-4,'day:8',1,1,NULL,NULL);
INSERT INTO "turns" VALUES(1,3,'yellow',2,-4,'day:16',2,2,NULL,NULL);
INSERT INTO "turns" VALUES(1,4,'blue',3,7,'day:18',4,4,NULL,NULL);
INSERT INTO "turns" VALUES(1,5,'yellow',5,1,'day:22',1,1,NULL,NULL);
INSERT INTO "turns" VALUES(1,6,'blue',1,4,'day:23',2,2,NULL,NULL);
INSERT INTO "turns" VALUES(1,7,'yellow',4,6,'day:4',4,4,NULL,NULL);
INSERT INTO "turns" VALUES(1,8,'blue',4,3,'day:2',NULL,2,NULL,NULL);
INSERT INTO "turns" VALUES(1,9,'yellow',2,-1,'day:5',5,5,NULL,NULL);
INSERT INTO "turns" VALUES(1,10,'blue',3,2,'day:7',0,0,NULL,NULL);
INSERT INTO "turns" VALUES(1,11,'yellow',3,2,'day:10',3,3,NULL,NULL);
INSERT INTO "turns" VALUES(1,12,'blue',3,-2,'day:8',NULL,1,NULL,NULL);
INSERT INTO "turns" VALUES(1,13,'yellow',6,3,'day:19',NULL,5,NULL,NULL);
INSERT INTO "turns" VALUES(1,14,'blue',4,-2,'day:10',3,3,NULL,NULL);
INSERT INTO "turns" VALUES(1,15,'yellow',4,-1,'day:22',NULL,1,NULL,NULL);
INSERT INTO "turns" VALUES(1,16,'blue',4,1,'day:15',NULL,1,NULL,NULL);
INSERT INTO "turns" VALUES(1,17,'yellow',2,2,'day:26',NULL,5,NULL,NULL);
INSERT INTO "turns" VALUES(1,18,'blue',5,-3,'day:17',NULL,3,NULL,NULL);
INSERT INTO "turns" VALUES(1,19,'yellow',6,5,'day:9',NULL,2,NULL,NULL);
INSERT INTO "turns" VALUES(1,20,'blue',2,7,'day:26',5,5,NULL,NULL);
INSERT INTO "turns" VALUES(1,21,'yellow',5,-2,'day:12',NULL,5,NULL,NULL);
INSERT INTO "turns" VALUES(1,22,'blue',5,-2,'day:1',NULL,1,NULL,NULL);
INSERT INTO "turns" VALUES(1,23,'yellow',4,2,'day:18',NULL,4,NULL,NULL);
INSERT INTO "turns" VALUES(1,24,'blue',4,-1,'day:4',NULL,4,NULL,NULL);
INSERT INTO "turns" VALUES(1,25,'yellow',6,1,'day:25',NULL,4,NULL,NULL);
INSERT INTO "turns" VALUES(1,26,'blue',2,1,'day:7',NULL,0,NULL,NULL);
INSERT INTO "turns" VALUES(1,27,'yellow',3,1,'day:1',NULL,1,NULL,NULL);
INSERT INTO "turns" VALUES(1,28,'blue',2,-1,'day:8',NULL,1,NULL,NULL);
INSERT INTO "turns" VALUES(1,29,'yellow',5,-1,'day:5',NULL,5,NULL,NULL);
INSERT INTO "turns" VALUES(1,30,'blue',6,0,'day:14',NULL,0,NULL,NULL);
INSERT INTO "turns" VALUES(1,31,'yellow',4,-1,'day:8',NULL,1,NULL,NULL);
INSERT INTO "turns" VALUES(1,32,'blue',6,1,'day:21',NULL,0,NULL,NULL);
INSERT INTO "turns" VALUES(1,33,'yellow',3,2,'day:13',6,6,NULL,NULL);
INSERT INTO "turns" VALUES(1,34,'blue',1,2,'day:24',NULL,3,NULL,NULL);
INSERT INTO "turns" VALUES(1,35,'yellow',6,1,'day:20',NULL,6,NULL,NULL);
INSERT INTO "turns" VALUES(1,36,'blue',3,3,'day:2',NULL,2,NULL,NULL);
INSERT INTO "turns" VALUES(1,37,'yellow',1,-3,'day:18',NULL,4,NULL,NULL);
INSERT INTO "turns" VALUES(1,38,'blue',1,-7,'day:24',NULL,3,NULL,NULL);
INSERT INTO "turns" VALUES(1,39,'yellow',3,-5,'day:16',NULL,2,NULL,NULL);
INSERT INTO "turns" VALUES(1,40,'blue',3,-3,'day:24',NULL,3,NULL,NULL);
INSERT INTO "turns" VALUES(1,41,'yellow',6,-1,'day:21',0,0,NULL,NULL);
INSERT INTO "turns" VALUES(1,42,'blue',2,-1,'day:25',NULL,4,NULL,NULL);
INSERT INTO "turns" VALUES(1,43,'yellow',6,NULL,'day:27',NULL,NULL,NULL,NULL);
INSERT INTO "turns" VALUES(1,44,'blue',4,1,'day:2',NULL,2,NULL,NULL);
INSERT INTO "turns" VALUES(1,45,'yellow',3,NULL,'day:2',NULL,NULL,NULL,NULL);
INSERT INTO "turns" VALUES(1,46,'blue',6,-2,'day:6',6,6,NULL,NULL);
INSERT INTO "turns" VALUES(1,47,'yellow',3,NULL,'day:5',NULL,NULL,NULL,NULL);
INSERT INTO "turns" VALUES(1,48,'blue',5,NULL,'centre',NULL,NULL,NULL,NULL);
INSERT INTO "turns" VALUES(3,1,'red',2,3,'day:4',4,NULL,3,-1);
INSERT INTO "turns" VALUES(3,2,'blue',2,-4,'day:4',4,NULL,-4,-2);
INSERT INTO "turns" VALUES(3,3,'green',6,3,'day:22',1,NULL,3,-1);
INSERT INTO "turns" VALUES(3,4,'yellow',5,-2,'day:23',2,NULL,-2,1);
INSERT INTO "turns" VALUES(3,5,'red',6,5,'day:15',1,NULL,5,-1);
INSERT INTO "turns" VALUES(3,6,'blue',5,0,'day:9',2,NULL,0,0);
INSERT INTO "turns" VALUES(3,7,'green',4,-7,'day:19',5,NULL,-7,1);
INSERT INTO "turns" VALUES(4,1,'yellow',5,1,'day:26',5,NULL,NULL,NULL);
CREATE UNIQUE INDEX games_live ON games (channel_id) WHERE phase IN ('lobby', 'playing');
CREATE INDEX games_won ON games (channel_id, id) WHERE phase = 'won';
CREATE INDEX games_waking ON games (wake_at, guild_id) WHERE wake_at IS NOT NULL;
CREATE INDEX games_unshown ON games (guild_id) WHERE unshown;
CREATE INDEX games_by_guild ON games (guild_id);
CREATE INDEX guilds_removed ON guilds (removed_at) WHERE removed_at IS NOT NULL;
CREATE INDEX players_ranked ON players (guild_id, rating DESC) WHERE rating IS NOT NULL;
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('games',5);
COMMIT;
