PRAGMA application_id = 1148086612;
PRAGMA user_version = 2;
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
INSERT INTO "expressions" VALUES(1456074443980800005,1456074443980800008,'pl','after-tomorrow',1,0);
INSERT INTO "expressions" VALUES(1456074443980800005,1456074443980800008,'pl','before-yesterday',5,0);
INSERT INTO "expressions" VALUES(1456074443980800005,1456074443980800008,'pl','five-ago',1,0);
INSERT INTO "expressions" VALUES(1456074443980800005,1456074443980800008,'pl','four-ago',1,1);
INSERT INTO "expressions" VALUES(1456074443980800005,1456074443980800008,'pl','in-four',1,0);
INSERT INTO "expressions" VALUES(1456074443980800005,1456074443980800008,'pl','in-three',1,0);
INSERT INTO "expressions" VALUES(1456074443980800005,1456074443980800008,'pl','in-week',1,0);
INSERT INTO "expressions" VALUES(1456074443980800005,1456074443980800008,'pl','three-ago',1,0);
INSERT INTO "expressions" VALUES(1456074443980800005,1456074443980800008,'pl','today',2,0);
INSERT INTO "expressions" VALUES(1456074443980800005,1456074443980800008,'pl','tomorrow',1,0);
INSERT INTO "expressions" VALUES(1456074443980800005,1456074443980800008,'pl','yesterday',1,0);
INSERT INTO "expressions" VALUES(1456074443980800005,1456074443980800009,'pl','after-tomorrow',3,0);
INSERT INTO "expressions" VALUES(1456074443980800005,1456074443980800009,'pl','before-yesterday',3,0);
INSERT INTO "expressions" VALUES(1456074443980800005,1456074443980800009,'pl','four-ago',1,1);
INSERT INTO "expressions" VALUES(1456074443980800005,1456074443980800009,'pl','in-five',1,0);
INSERT INTO "expressions" VALUES(1456074443980800005,1456074443980800009,'pl','in-week',1,0);
INSERT INTO "expressions" VALUES(1456074443980800005,1456074443980800009,'pl','three-ago',1,0);
INSERT INTO "expressions" VALUES(1456074443980800005,1456074443980800009,'pl','today',1,0);
INSERT INTO "expressions" VALUES(1456074443980800005,1456074443980800009,'pl','tomorrow',4,0);
INSERT INTO "expressions" VALUES(1456074443980800005,1456074443980800009,'pl','week-ago',2,0);
INSERT INTO "expressions" VALUES(1456074443980800005,1456074443980800009,'pl','yesterday',2,0);
INSERT INTO "expressions" VALUES(1456074443980800005,1456074443980800010,'pl','before-yesterday',1,0);
INSERT INTO "expressions" VALUES(1456074443980800005,1456074443980800010,'pl','four-ago',1,1);
INSERT INTO "expressions" VALUES(1456074443980800005,1456074443980800010,'pl','in-week',1,0);
INSERT INTO "expressions" VALUES(1456074443980800005,1456074443980800010,'pl','today',1,0);
INSERT INTO "expressions" VALUES(1456074443980800005,1456074443980800011,'pl','two-weeks-from-tomorrow',1,0);
INSERT INTO "expressions" VALUES(1456074443980800005,1456074443980800011,'pl','week-after-yesterday',1,0);
INSERT INTO "expressions" VALUES(1456074443980800005,1456074443980800011,'pl','yesterday',1,1);
INSERT INTO "expressions" VALUES(1456074443980800005,1456074443980800012,'pl','after-tomorrow',1,0);
INSERT INTO "expressions" VALUES(1456074443980800005,1456074443980800012,'pl','in-three',1,0);
INSERT INTO "expressions" VALUES(1456074443980800005,1456074443980800012,'pl','week-and-three-ago',1,1);
CREATE TABLE folds (
    message_id INTEGER PRIMARY KEY,
    guild_id   INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    caption    TEXT NOT NULL,
    due_at     REAL NOT NULL,
    attempts   INTEGER NOT NULL DEFAULT 0
) STRICT;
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
INSERT INTO "games" VALUES(1,1456074443980800005,1456074695848755201,'stopped',15,'{"options":{"mode":"party","finish":"reach","language":"en","cards":"pl","turn_seconds":3600,"round_seconds":3600,"minutes":0,"teams":2,"seat":false},"phase":"stopped","seats":[{"colour":"red","user":null,"level":null,"missed":0,"since":0,"until":null,"absences":0,"answered":0,"right":0,"order":0},{"colour":"blue","user":null,"level":null,"missed":0,"since":0,"until":null,"absences":0,"answered":0,"right":0,"order":0}],"host":1456074695848755200,"active_at":1767225670.1,"deadline":null,"paused_at":null,"match":{"mode":"party","finish":"reach","seed":"cd072cd8be6f9f62ac4c09c28206e7e35594aa6b342f5d0a3a5e4842fab428f7","pawns":[{"colour":"red","at":{"zone":"day","index":25},"pieces":[5]},{"colour":"blue","at":{"zone":"day","index":7},"pieces":[0]}],"opening":[{"red":3,"blue":2}],"player":"red","turns":4,"dice_rolled":6,"cards_drawn":2,"draw":null,"last":{"player":"blue","die":4,"start":{"zone":"day","index":7},"landed":{"zone":"day","index":11},"card":{"key":"four-ago","offset":-4},"at":{"zone":"day","index":7},"piece":null,"answer":1,"offered":[]},"winner":null,"asked":[],"round":[{"player":"red","die":3,"start":{"zone":"day","index":26},"landed":{"zone":"day","index":1},"card":{"key":"four-ago","offset":-4},"at":{"zone":"day","index":25},"piece":null,"answer":5,"offered":[]},{"player":"blue","die":4,"start":{"zone":"day","index":7},"landed":{"zone":"day","index":11},"card":{"key":"four-ago","offset":-4},"at":{"zone":"day","index":7},"piece":null,"answer":1,"offered":[]}],"right_answers":{"red":1,"blue":1}},"departed":[],"barred":[],"invited":[],"rematch_of":null,"news":[{"event":"finished","seat":null,"by":1456074695848755200,"turn":null,"number":0}],"recent":[],"stopped_by":"finished","ends_at":null,"touched_at":1767225670.1,"spent":0.0,"pausers":[],"gone":[],"latecomers":[],"former":[],"held_until":0.0,"series":[],"members":[{"user":1456074443980800008,"colour":"red","missed":0,"answered":2,"right":1},{"user":1456074443980800009,"colour":"blue","missed":0,"answered":2,"right":1},{"user":1456074443980800010,"colour":"red","missed":0,"answered":2,"right":1}],"ballots":[{"user":1456074443980800008,"colour":"red","weekday":5},{"user":1456074443980800009,"colour":"blue","weekday":1},{"user":1456074443980800010,"colour":"red","weekday":5}],"past_members":[]}','{"version":15,"message_id":1456074738001510411,"caption":"🏁 <@1456074695848755200> finishes the game.","called":"","blocked":false,"failures":0,"retry_at":null,"uploads_refused_under":null,"warned":0,"pictured":true,"obstacle":null,"unanswered":0,"blocked_until":null,"refused_at":null,"doubt":null,"counted_until":1767225670.1,"hidden_since":null}',NULL,0);
INSERT INTO "games" VALUES(2,1456074443980800005,1456074738001510414,'won',62,'{"options":{"mode":"quiz","finish":"reach","language":"en","cards":"pl","turn_seconds":120,"round_seconds":20,"minutes":0,"teams":4,"seat":true},"phase":"won","seats":[{"colour":"blue","user":1456074443980800009,"level":null,"missed":0,"since":0,"until":null,"absences":0,"answered":15,"right":15,"order":0},{"colour":"yellow","user":1456074443980800008,"level":null,"missed":0,"since":0,"until":null,"absences":0,"answered":12,"right":12,"order":0}],"host":1456074443980800008,"active_at":1767225672.95,"deadline":null,"paused_at":null,"match":{"mode":"quiz","finish":"reach","seed":"b36711eb3906a7c8603d71d409e7a54d87bdc1f70442027aaf1fa95b7f865895","pawns":[{"colour":"blue","at":{"zone":"day","index":1},"pieces":[0,1,2,3,4,5,6]},{"colour":"yellow","at":{"zone":"centre","index":0},"pieces":[0,1,2,3,4,5,6]}],"opening":[{"blue":4,"yellow":2}],"player":"yellow","turns":32,"dice_rolled":34,"cards_drawn":27,"draw":null,"last":{"player":"yellow","die":6,"start":{"zone":"day","index":20},"landed":{"zone":"centre","index":0},"card":null,"at":{"zone":"centre","index":0},"piece":null,"answer":null,"offered":[]},"winner":"yellow","asked":[],"round":[],"right_answers":{}},"departed":[],"barred":[],"invited":[],"rematch_of":null,"news":[{"event":"played","seat":{"colour":"yellow","user":1456074443980800008,"level":null,"missed":0,"since":0,"until":null,"absences":0,"answered":12,"right":12,"order":0},"by":null,"turn":{"player":"yellow","die":6,"start":{"zone":"day","index":20},"landed":{"zone":"centre","index":0},"card":null,"at":{"zone":"centre","index":0},"piece":null,"answer":null,"offered":[]},"number":32}],"recent":[{"event":"played","seat":{"colour":"blue","user":1456074443980800009,"level":null,"missed":0,"since":0,"until":null,"absences":0,"answered":15,"right":15,"order":0},"by":null,"turn":{"player":"blue","die":1,"start":{"zone":"day","index":0},"landed":{"zone":"day","index":1},"card":null,"at":{"zone":"day","index":1},"piece":null,"answer":null,"offered":[]},"number":31},{"event":"played","seat":{"colour":"yellow","user":1456074443980800008,"level":null,"missed":0,"since":0,"until":null,"absences":0,"answered":12,"right":12,"order":0},"by":null,"turn":{"player":"yellow","die":6,"start":{"zone":"day","index":20},"landed":{"zone":"centre","index":0},"card":null,"at":{"zone":"centre","index":0},"piece":null,"answer":null,"offered":[]},"number":32}],"stopped_by":null,"ends_at":null,"touched_at":1767225673.0,"spent":0.0,"pausers":[],"gone":[],"latecomers":[],"former":[],"held_until":0.0,"series":[],"members":[],"ballots":[],"past_members":[]}','{"version":62,"message_id":1456074750164992001,"caption":"`32` ⭐ <@1456074443980800008> 🎲 6 → NIEDZIELA","called":"31:1456074443980800008","blocked":false,"failures":0,"retry_at":null,"uploads_refused_under":null,"warned":0,"pictured":true,"obstacle":null,"unanswered":0,"blocked_until":null,"refused_at":null,"doubt":null,"counted_until":1767225673.0,"hidden_since":null}',NULL,0);
INSERT INTO "games" VALUES(3,1456074443980800005,1456077267166822400,'lobby',3,'{"options":{"mode":"quiz","finish":"reach","language":"en","cards":"pl","turn_seconds":120,"round_seconds":20,"minutes":0,"teams":4,"seat":true},"phase":"lobby","seats":[{"colour":"red","user":null,"level":"easy","missed":0,"since":0,"until":null,"absences":0,"answered":0,"right":0,"order":1},{"colour":"blue","user":1456074443980800008,"level":null,"missed":0,"since":0,"until":null,"absences":0,"answered":0,"right":0,"order":0},{"colour":"yellow","user":1456074443980800009,"level":null,"missed":0,"since":0,"until":null,"absences":0,"answered":0,"right":0,"order":0}],"host":1456074443980800008,"active_at":1767226273.1,"deadline":1767228073.1,"paused_at":null,"match":null,"departed":[],"barred":[],"invited":[],"rematch_of":null,"news":[{"event":"joined","seat":{"colour":"red","user":null,"level":"easy","missed":0,"since":0,"until":null,"absences":0,"answered":0,"right":0,"order":1},"by":null,"turn":null,"number":0}],"recent":[],"stopped_by":null,"ends_at":null,"touched_at":null,"spent":0.0,"pausers":[],"gone":[],"latecomers":[],"former":[],"held_until":0.0,"series":[],"members":[],"ballots":[],"past_members":[]}','{"version":3,"message_id":1456077267166822403,"caption":"🎲 Dni Tygodnia (quiz): ❤️ Computer (easy) · 🔷 <@1456074443980800008> · ⭐ <@1456074443980800009>","called":"","blocked":false,"failures":0,"retry_at":null,"uploads_refused_under":null,"warned":0,"pictured":false,"obstacle":null,"unanswered":0,"blocked_until":null,"refused_at":null,"doubt":null,"counted_until":1767226273.1,"hidden_since":null}',1767228073.1,0);
INSERT INTO "games" VALUES(4,1456074443980800005,1456077267166822407,'playing',8,'{"options":{"mode":"classic","finish":"exact","language":"en","cards":"pl","turn_seconds":3600,"round_seconds":3600,"minutes":0,"teams":4,"seat":true},"phase":"playing","seats":[{"colour":"red","user":1456074443980800009,"level":null,"missed":0,"since":0,"until":null,"absences":0,"answered":0,"right":0,"order":0},{"colour":"blue","user":1456074443980800010,"level":null,"missed":0,"since":0,"until":null,"absences":0,"answered":0,"right":0,"order":0},{"colour":"green","user":1456074443980800008,"level":null,"missed":0,"since":0,"until":null,"absences":0,"answered":0,"right":0,"order":0}],"host":1456074443980800008,"active_at":1767226274.75,"deadline":1767229874.75,"paused_at":null,"match":{"mode":"classic","finish":"exact","seed":"3c6e4d9ea1a5a5ccf72e2140c304bdfc6a21e5e81217568835d497fb212b86b4","pawns":[{"colour":"red","at":{"zone":"day","index":8},"pieces":[1]},{"colour":"blue","at":{"zone":"day","index":16},"pieces":[2,4]},{"colour":"green","at":{"zone":"day","index":12},"pieces":[5]}],"opening":[{"red":4,"blue":4,"green":2},{"red":3,"blue":4}],"player":"green","turns":4,"dice_rolled":9,"cards_drawn":4,"draw":null,"last":{"player":"blue","die":6,"start":{"zone":"day","index":11},"landed":{"zone":"day","index":17},"card":{"key":"yesterday","offset":-1},"at":{"zone":"day","index":16},"piece":2,"answer":null,"offered":[]},"winner":null,"asked":[],"round":[],"right_answers":{}},"departed":[],"barred":[],"invited":[],"rematch_of":null,"news":[{"event":"played","seat":{"colour":"blue","user":1456074443980800010,"level":null,"missed":0,"since":0,"until":null,"absences":0,"answered":0,"right":0,"order":0},"by":null,"turn":{"player":"blue","die":6,"start":{"zone":"day","index":11},"landed":{"zone":"day","index":17},"card":{"key":"yesterday","offset":-1},"at":{"zone":"day","index":16},"piece":2,"answer":null,"offered":[]},"number":4}],"recent":[{"event":"played","seat":{"colour":"green","user":1456074443980800008,"level":null,"missed":0,"since":0,"until":null,"absences":0,"answered":0,"right":0,"order":0},"by":null,"turn":{"player":"green","die":2,"start":{"zone":"cat","index":0},"landed":{"zone":"day","index":15},"card":{"key":"three-ago","offset":-3},"at":{"zone":"day","index":12},"piece":5,"answer":null,"offered":[]},"number":2},{"event":"played","seat":{"colour":"red","user":1456074443980800009,"level":null,"missed":0,"since":0,"until":null,"absences":0,"answered":0,"right":0,"order":0},"by":null,"turn":{"player":"red","die":2,"start":{"zone":"cat","index":0},"landed":{"zone":"day","index":1},"card":{"key":"in-week","offset":7},"at":{"zone":"day","index":8},"piece":1,"answer":null,"offered":[]},"number":3},{"event":"played","seat":{"colour":"blue","user":1456074443980800010,"level":null,"missed":0,"since":0,"until":null,"absences":0,"answered":0,"right":0,"order":0},"by":null,"turn":{"player":"blue","die":6,"start":{"zone":"day","index":11},"landed":{"zone":"day","index":17},"card":{"key":"yesterday","offset":-1},"at":{"zone":"day","index":16},"piece":2,"answer":null,"offered":[]},"number":4}],"stopped_by":null,"ends_at":null,"touched_at":1767226274.75,"spent":0.0,"pausers":[],"gone":[],"latecomers":[],"former":[],"held_until":0.0,"series":[],"members":[],"ballots":[],"past_members":[]}','{"version":8,"message_id":1456077274087424001,"caption":"`4` 🔷 <@1456074443980800010> 🎲 6 → Thursday · *wczoraj (yesterday)* → Wednesday 🧩","called":"4:1456074443980800008","blocked":false,"failures":0,"retry_at":null,"uploads_refused_under":null,"warned":0,"pictured":true,"obstacle":null,"unanswered":0,"blocked_until":null,"refused_at":null,"doubt":null,"counted_until":1767226274.75,"hidden_since":null}',1767229874.75,0);
INSERT INTO "games" VALUES(5,1456074443980800005,1456077276394291202,'playing',10,'{"options":{"mode":"quiz","finish":"reach","language":"en","cards":"pl","turn_seconds":3600,"round_seconds":3600,"minutes":0,"teams":4,"seat":true},"phase":"playing","seats":[{"colour":"blue","user":1456074443980800011,"level":null,"missed":0,"since":0,"until":null,"absences":0,"answered":1,"right":0,"order":0},{"colour":"green","user":1456074443980800012,"level":null,"missed":0,"since":0,"until":null,"absences":0,"answered":2,"right":2,"order":0}],"host":1456074443980800011,"active_at":1767226278.6,"deadline":1767229878.6,"paused_at":null,"match":{"mode":"quiz","finish":"reach","seed":"ec8d4819fb40d6bab2c8e0121c441ae614a7b8d92a9219af1ece87545758de78","pawns":[{"colour":"blue","at":{"zone":"day","index":14},"pieces":[]},{"colour":"green","at":{"zone":"day","index":27},"pieces":[4,6]}],"opening":[{"blue":6,"green":6},{"blue":3,"green":5}],"player":"blue","turns":3,"dice_rolled":7,"cards_drawn":3,"draw":{"player":"blue","die":5,"start":{"zone":"day","index":9},"landed":{"zone":"day","index":14},"cards":[{"key":"after-tomorrow","offset":2}]},"last":{"player":"green","die":6,"start":{"zone":"day","index":18},"landed":{"zone":"day","index":24},"card":{"key":"in-three","offset":3},"at":{"zone":"day","index":27},"piece":6,"answer":6,"offered":[]},"winner":null,"asked":[],"round":[],"right_answers":{}},"departed":[],"barred":[],"invited":[],"rematch_of":null,"news":[{"event":"drew","seat":{"colour":"blue","user":1456074443980800011,"level":null,"missed":0,"since":0,"until":null,"absences":0,"answered":1,"right":0,"order":0},"by":null,"turn":null,"number":4}],"recent":[{"event":"played","seat":{"colour":"blue","user":1456074443980800011,"level":null,"missed":0,"since":0,"until":null,"absences":0,"answered":0,"right":0,"order":0},"by":null,"turn":{"player":"blue","die":4,"start":{"zone":"cat","index":0},"landed":{"zone":"day","index":10},"card":{"key":"yesterday","offset":-1},"at":{"zone":"day","index":9},"piece":null,"answer":3,"offered":[]},"number":2},{"event":"played","seat":{"colour":"green","user":1456074443980800012,"level":null,"missed":0,"since":0,"until":null,"absences":0,"answered":1,"right":1,"order":0},"by":null,"turn":{"player":"green","die":6,"start":{"zone":"day","index":18},"landed":{"zone":"day","index":24},"card":{"key":"in-three","offset":3},"at":{"zone":"day","index":27},"piece":6,"answer":6,"offered":[]},"number":3}],"stopped_by":null,"ends_at":null,"touched_at":1767226278.6,"spent":0.5499999523162842,"pausers":[],"gone":[],"latecomers":[],"former":[],"held_until":0.0,"series":[],"members":[],"ballots":[],"past_members":[]}','{"version":10,"message_id":1456077290235494401,"caption":"-# `4` 🔷 <@1456074443980800011> 🎲 5 → Monday · pojutrze?","called":"3:1456074443980800011","blocked":false,"failures":0,"retry_at":null,"uploads_refused_under":null,"warned":0,"pictured":true,"obstacle":null,"unanswered":0,"blocked_until":null,"refused_at":null,"doubt":null,"counted_until":1767226278.6,"hidden_since":null}',1767229878.6,0);
INSERT INTO "games" VALUES(6,1456074443980800005,1456077290235494404,'playing',10,'{"options":{"mode":"riddles","finish":"reach","language":"en","cards":"pl","turn_seconds":3600,"round_seconds":3600,"minutes":0,"teams":4,"seat":true},"phase":"playing","seats":[{"colour":"red","user":1456074443980800011,"level":null,"missed":0,"since":0,"until":null,"absences":0,"answered":2,"right":2,"order":0},{"colour":"green","user":1456074443980800012,"level":null,"missed":0,"since":0,"until":null,"absences":0,"answered":1,"right":0,"order":0}],"host":1456074443980800011,"active_at":1767226281.9,"deadline":1767229881.9,"paused_at":null,"match":{"mode":"riddles","finish":"reach","seed":"a2e2256f5544f250b916639cbfc9f2a3bc17bbe948a75834c18373f70431728d","pawns":[{"colour":"red","at":{"zone":"day","index":22},"pieces":[1,6]},{"colour":"green","at":{"zone":"day","index":11},"pieces":[]}],"opening":[{"red":2,"green":2},{"red":4,"green":2}],"player":"green","turns":3,"dice_rolled":7,"cards_drawn":3,"draw":{"player":"green","die":2,"start":{"zone":"day","index":9},"landed":{"zone":"day","index":11},"cards":[{"key":"week-before-tomorrow","offset":-6}]},"last":{"player":"red","die":1,"start":{"zone":"day","index":6},"landed":{"zone":"day","index":7},"card":{"key":"two-weeks-from-tomorrow","offset":15},"at":{"zone":"day","index":22},"piece":1,"answer":1,"offered":[]},"winner":null,"asked":[],"round":[],"right_answers":{}},"departed":[],"barred":[],"invited":[],"rematch_of":null,"news":[{"event":"drew","seat":{"colour":"green","user":1456074443980800012,"level":null,"missed":0,"since":0,"until":null,"absences":0,"answered":1,"right":0,"order":0},"by":null,"turn":null,"number":4}],"recent":[{"event":"played","seat":{"colour":"green","user":1456074443980800012,"level":null,"missed":0,"since":0,"until":null,"absences":0,"answered":0,"right":0,"order":0},"by":null,"turn":{"player":"green","die":6,"start":{"zone":"cat","index":0},"landed":{"zone":"day","index":19},"card":{"key":"week-and-three-ago","offset":-10},"at":{"zone":"day","index":9},"piece":null,"answer":3,"offered":[]},"number":2},{"event":"played","seat":{"colour":"red","user":1456074443980800011,"level":null,"missed":0,"since":0,"until":null,"absences":0,"answered":1,"right":1,"order":0},"by":null,"turn":{"player":"red","die":1,"start":{"zone":"day","index":6},"landed":{"zone":"day","index":7},"card":{"key":"two-weeks-from-tomorrow","offset":15},"at":{"zone":"day","index":22},"piece":1,"answer":1,"offered":[]},"number":3}],"stopped_by":null,"ends_at":null,"touched_at":1767226281.9,"spent":0.5500001907348633,"pausers":[],"gone":[],"latecomers":[],"former":[],"held_until":0.0,"series":[],"members":[],"ballots":[],"past_members":[]}','{"version":10,"message_id":1456077304076697601,"caption":"-# `4` 🍀 <@1456074443980800012> 🎲 2 → Friday · tydzień wcześniej niż jutro?","called":"3:1456074443980800012","blocked":false,"failures":0,"retry_at":null,"uploads_refused_under":null,"warned":0,"pictured":true,"obstacle":null,"unanswered":0,"blocked_until":null,"refused_at":null,"doubt":null,"counted_until":1767226281.9,"hidden_since":null}',1767229881.9,0);
INSERT INTO "games" VALUES(7,1456074443980800005,1456077304076697604,'playing',11,'{"options":{"mode":"tactics","finish":"reach","language":"en","cards":"pl","turn_seconds":3600,"round_seconds":3600,"minutes":0,"teams":4,"seat":true},"phase":"playing","seats":[{"colour":"blue","user":1456074443980800012,"level":null,"missed":0,"since":0,"until":null,"absences":0,"answered":0,"right":0,"order":0},{"colour":"yellow","user":1456074443980800011,"level":null,"missed":0,"since":0,"until":null,"absences":0,"answered":0,"right":0,"order":0}],"host":1456074443980800011,"active_at":1767226285.2,"deadline":1767229885.2,"paused_at":null,"match":{"mode":"tactics","finish":"reach","seed":"9ef384dd9a6e7785c39faf42028ef10fba4d16cee68320eba68e778c499d7eea","pawns":[{"colour":"blue","at":{"zone":"day","index":13},"pieces":[0,5]},{"colour":"yellow","at":{"zone":"day","index":26},"pieces":[0,5]}],"opening":[{"blue":6,"yellow":3}],"player":"blue","turns":4,"dice_rolled":6,"cards_drawn":8,"draw":{"player":"blue","die":6,"start":{"zone":"day","index":7},"landed":{"zone":"day","index":13},"cards":[{"key":"before-yesterday","offset":-2},{"key":"in-four","offset":4}]},"last":{"player":"yellow","die":4,"start":{"zone":"day","index":21},"landed":{"zone":"day","index":25},"card":{"key":"tomorrow","offset":1},"at":{"zone":"day","index":26},"piece":5,"answer":null,"offered":[{"key":"tomorrow","offset":1},{"key":"tomorrow","offset":1}]},"winner":null,"asked":[],"round":[],"right_answers":{}},"departed":[],"barred":[],"invited":[],"rematch_of":null,"news":[{"event":"drew","seat":{"colour":"blue","user":1456074443980800012,"level":null,"missed":0,"since":0,"until":null,"absences":0,"answered":0,"right":0,"order":0},"by":null,"turn":null,"number":5}],"recent":[{"event":"played","seat":{"colour":"blue","user":1456074443980800012,"level":null,"missed":0,"since":0,"until":null,"absences":0,"answered":0,"right":0,"order":0},"by":null,"turn":{"player":"blue","die":3,"start":{"zone":"day","index":5},"landed":{"zone":"day","index":8},"card":{"key":"yesterday","offset":-1},"at":{"zone":"day","index":7},"piece":0,"answer":null,"offered":[{"key":"yesterday","offset":-1},{"key":"tomorrow","offset":1}]},"number":3},{"event":"played","seat":{"colour":"yellow","user":1456074443980800011,"level":null,"missed":0,"since":0,"until":null,"absences":0,"answered":0,"right":0,"order":0},"by":null,"turn":{"player":"yellow","die":4,"start":{"zone":"day","index":21},"landed":{"zone":"day","index":25},"card":{"key":"tomorrow","offset":1},"at":{"zone":"day","index":26},"piece":5,"answer":null,"offered":[{"key":"tomorrow","offset":1},{"key":"tomorrow","offset":1}]},"number":4}],"stopped_by":null,"ends_at":null,"touched_at":1767226285.2,"spent":0.0,"pausers":[],"gone":[],"latecomers":[],"former":[],"held_until":0.0,"series":[],"members":[],"ballots":[],"past_members":[]}','{"version":11,"message_id":1456077317917900805,"caption":"-# `5` 🔷 <@1456074443980800012> 🎲 6 → Sunday · przedwczoraj / za cztery dni?","called":"4:1456074443980800012","blocked":false,"failures":0,"retry_at":null,"uploads_refused_under":null,"warned":0,"pictured":true,"obstacle":null,"unanswered":0,"blocked_until":null,"refused_at":null,"doubt":null,"counted_until":1767226285.2,"hidden_since":null}',1767229885.2,0);
INSERT INTO "games" VALUES(8,1456074443980800005,1456077821444096000,'playing',6,'{"options":{"mode":"classic","finish":"reach","language":"en","cards":"pl","turn_seconds":3600,"round_seconds":3600,"minutes":0,"teams":4,"seat":true},"phase":"playing","seats":[{"colour":"red","user":1456074443980800008,"level":null,"missed":0,"since":0,"until":null,"absences":0,"answered":0,"right":0,"order":0},{"colour":"blue","user":1456074443980800009,"level":null,"missed":0,"since":0,"until":null,"absences":0,"answered":0,"right":0,"order":0}],"host":1456074443980800008,"active_at":1767226405.8,"deadline":null,"paused_at":1767226406.35,"match":{"mode":"classic","finish":"reach","seed":"ec903eb8d13710d7b14c1966162bd3b54c0a29d3d0e3f8c881160cabe56b11a0","pawns":[{"colour":"red","at":{"zone":"day","index":6},"pieces":[6]},{"colour":"blue","at":{"zone":"day","index":7},"pieces":[0]}],"opening":[{"red":4,"blue":5}],"player":"blue","turns":2,"dice_rolled":4,"cards_drawn":2,"draw":null,"last":{"player":"red","die":5,"start":{"zone":"cat","index":0},"landed":{"zone":"day","index":4},"card":{"key":"after-tomorrow","offset":2},"at":{"zone":"day","index":6},"piece":6,"answer":null,"offered":[]},"winner":null,"asked":[],"round":[],"right_answers":{}},"departed":[],"barred":[],"invited":[],"rematch_of":null,"news":[{"event":"paused","seat":{"colour":"red","user":1456074443980800008,"level":null,"missed":0,"since":0,"until":null,"absences":0,"answered":0,"right":0,"order":0},"by":1456074443980800008,"turn":null,"number":0}],"recent":[{"event":"played","seat":{"colour":"blue","user":1456074443980800009,"level":null,"missed":0,"since":0,"until":null,"absences":0,"answered":0,"right":0,"order":0},"by":null,"turn":{"player":"blue","die":1,"start":{"zone":"cat","index":0},"landed":{"zone":"day","index":7},"card":{"key":"today","offset":0},"at":{"zone":"day","index":7},"piece":0,"answer":null,"offered":[]},"number":1},{"event":"played","seat":{"colour":"red","user":1456074443980800008,"level":null,"missed":0,"since":0,"until":null,"absences":0,"answered":0,"right":0,"order":0},"by":null,"turn":{"player":"red","die":5,"start":{"zone":"cat","index":0},"landed":{"zone":"day","index":4},"card":{"key":"after-tomorrow","offset":2},"at":{"zone":"day","index":6},"piece":6,"answer":null,"offered":[]},"number":2}],"stopped_by":null,"ends_at":null,"touched_at":1767226406.35,"spent":0.0,"pausers":[{"person":"128a6df","turn":2,"resumed_at":null}],"gone":[],"latecomers":[],"former":[],"held_until":0.0,"series":[],"members":[],"ballots":[],"past_members":[]}','{"version":6,"message_id":1456077826057830402,"caption":"⏸️ ❤️ <@1456074443980800008> pauses the game.","called":"2:1456074443980800009","blocked":false,"failures":0,"retry_at":null,"uploads_refused_under":null,"warned":0,"pictured":true,"obstacle":null,"unanswered":0,"blocked_until":null,"refused_at":null,"doubt":null,"counted_until":1767226406.35,"hidden_since":null}',1768436006.35,0);
INSERT INTO "games" VALUES(9,1456074443980800005,1456077826057830490,'playing',12,'{"options":{"mode":"party","finish":"reach","language":"en","cards":"pl","turn_seconds":3600,"round_seconds":3600,"minutes":0,"teams":2,"seat":false},"phase":"playing","seats":[{"colour":"red","user":null,"level":null,"missed":0,"since":0,"until":null,"absences":0,"answered":0,"right":0,"order":0},{"colour":"blue","user":null,"level":null,"missed":0,"since":0,"until":null,"absences":0,"answered":0,"right":0,"order":0}],"host":1456074695848755200,"active_at":1767226416.351,"deadline":1767230016.351,"paused_at":null,"match":{"mode":"party","finish":"reach","seed":"45e54a009d49a59c7f1e5b7e7af4fbd32a371bde225848556af1703e7a89f3ba","pawns":[{"colour":"red","at":{"zone":"day","index":18},"pieces":[5]},{"colour":"blue","at":{"zone":"day","index":22},"pieces":[3]}],"opening":[{"red":1,"blue":5}],"player":"blue","turns":2,"dice_rolled":4,"cards_drawn":1,"draw":null,"last":{"player":"red","die":6,"start":{"zone":"cat","index":0},"landed":{"zone":"day","index":5},"card":{"key":"in-week","offset":7},"at":{"zone":"day","index":12},"piece":5,"answer":5,"offered":[]},"winner":null,"asked":[{"player":"blue","die":5,"start":{"zone":"day","index":17},"landed":{"zone":"day","index":22},"cards":[{"key":"today","offset":0}]},{"player":"red","die":6,"start":{"zone":"day","index":12},"landed":{"zone":"day","index":18},"cards":[{"key":"today","offset":0}]}],"round":[{"player":"blue","die":4,"start":{"zone":"cat","index":0},"landed":{"zone":"day","index":10},"card":{"key":"in-week","offset":7},"at":{"zone":"day","index":17},"piece":3,"answer":3,"offered":[]},{"player":"red","die":6,"start":{"zone":"cat","index":0},"landed":{"zone":"day","index":5},"card":{"key":"in-week","offset":7},"at":{"zone":"day","index":12},"piece":5,"answer":5,"offered":[]}],"right_answers":{"blue":1,"red":1}},"departed":[],"barred":[],"invited":[],"rematch_of":null,"news":[{"event":"drew","seat":null,"by":null,"turn":null,"number":2}],"recent":[],"stopped_by":null,"ends_at":null,"touched_at":1767226421.4,"spent":0.0,"pausers":[],"gone":[],"latecomers":[],"former":[],"held_until":0.0,"series":[],"members":[{"user":1456074443980800008,"colour":"red","missed":0,"answered":1,"right":1},{"user":1456074443980800009,"colour":"blue","missed":0,"answered":1,"right":1},{"user":1456074443980800010,"colour":"red","missed":0,"answered":1,"right":1}],"ballots":[{"user":1456074443980800008,"colour":"red","weekday":5}],"past_members":[]}','{"version":12,"message_id":1456077868005064704,"caption":"-# Round 2 · dziś?","called":"","blocked":false,"failures":0,"retry_at":null,"uploads_refused_under":null,"warned":0,"pictured":true,"obstacle":null,"unanswered":0,"blocked_until":null,"refused_at":null,"doubt":null,"counted_until":1767226421.4,"hidden_since":null}',1767230016.351,0);
INSERT INTO "games" VALUES(10,1456074443980800005,1456077889182105602,'playing',10,'{"options":{"mode":"party","finish":"reach","language":"en","cards":"pl","turn_seconds":3600,"round_seconds":3600,"minutes":0,"teams":2,"seat":false},"phase":"playing","seats":[{"colour":"red","user":null,"level":null,"missed":0,"since":0,"until":null,"absences":0,"answered":0,"right":0,"order":0},{"colour":"blue","user":null,"level":null,"missed":0,"since":0,"until":null,"absences":0,"answered":0,"right":0,"order":0}],"host":1456074695848755200,"active_at":1767226421.65,"deadline":1767226431.65,"paused_at":null,"match":{"mode":"party","finish":"reach","seed":"ca974053ebea21b4e833d7deccbc1f10ccc5e9304fc1c1ea4f6248912e96c138","pawns":[{"colour":"red","at":{"zone":"day","index":3},"pieces":[3]},{"colour":"blue","at":{"zone":"day","index":8},"pieces":[1]}],"opening":[{"red":2,"blue":6}],"player":"blue","turns":2,"dice_rolled":4,"cards_drawn":1,"draw":null,"last":{"player":"red","die":4,"start":{"zone":"cat","index":0},"landed":{"zone":"day","index":3},"card":{"key":"today","offset":0},"at":{"zone":"day","index":3},"piece":3,"answer":3,"offered":[]},"winner":null,"asked":[],"round":[{"player":"blue","die":2,"start":{"zone":"cat","index":0},"landed":{"zone":"day","index":8},"card":{"key":"today","offset":0},"at":{"zone":"day","index":8},"piece":1,"answer":1,"offered":[]},{"player":"red","die":4,"start":{"zone":"cat","index":0},"landed":{"zone":"day","index":3},"card":{"key":"today","offset":0},"at":{"zone":"day","index":3},"piece":3,"answer":3,"offered":[]}],"right_answers":{"blue":1,"red":1}},"departed":[],"barred":[],"invited":[],"rematch_of":null,"news":[{"event":"played","seat":{"colour":"blue","user":null,"level":null,"missed":0,"since":0,"until":null,"absences":0,"answered":0,"right":0,"order":0},"by":null,"turn":{"player":"blue","die":2,"start":{"zone":"cat","index":0},"landed":{"zone":"day","index":8},"card":{"key":"today","offset":0},"at":{"zone":"day","index":8},"piece":1,"answer":1,"offered":[]},"number":1},{"event":"played","seat":{"colour":"red","user":null,"level":null,"missed":0,"since":0,"until":null,"absences":0,"answered":0,"right":0,"order":0},"by":null,"turn":{"player":"red","die":4,"start":{"zone":"cat","index":0},"landed":{"zone":"day","index":3},"card":{"key":"today","offset":0},"at":{"zone":"day","index":3},"piece":3,"answer":3,"offered":[]},"number":2},{"event":"round-closed","seat":null,"by":null,"turn":null,"number":1}],"recent":[],"stopped_by":null,"ends_at":null,"touched_at":1767226421.65,"spent":0.0,"pausers":[],"gone":[],"latecomers":[],"former":[],"held_until":0.0,"series":[],"members":[{"user":1456074443980800008,"colour":"red","missed":0,"answered":1,"right":1},{"user":1456074443980800009,"colour":"blue","missed":0,"answered":1,"right":1},{"user":1456074443980800010,"colour":"red","missed":0,"answered":1,"right":1}],"ballots":[{"user":1456074443980800008,"colour":"red","weekday":3},{"user":1456074443980800009,"colour":"blue","weekday":1},{"user":1456074443980800010,"colour":"red","weekday":3}],"past_members":[]}','{"version":10,"message_id":1456077890230681608,"caption":"**Round 1** · *dziś (today)* · 🔷 🎲 2 wtorek → **wtorek** · ✅🧩 · ❤️ 🎲 4 czwartek → **czwartek** · ✅🧩","called":"","blocked":false,"failures":0,"retry_at":null,"uploads_refused_under":null,"warned":0,"pictured":true,"obstacle":null,"unanswered":0,"blocked_until":null,"refused_at":null,"doubt":null,"counted_until":1767226421.65,"hidden_since":null}',1767226431.65,0);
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
, layout TEXT, tidy INTEGER, threads INTEGER, max_turn_seconds INTEGER, games_per_member INTEGER) STRICT;
INSERT INTO "guilds" VALUES(1456074443980800005,NULL,NULL,NULL,NULL,NULL,NULL,1,1,NULL,NULL,NULL,NULL,NULL,NULL);
CREATE TABLE learners (
    guild_id INTEGER NOT NULL,
    user_id  INTEGER NOT NULL,
    mode     TEXT NOT NULL,
    answered INTEGER NOT NULL,
    correct  INTEGER NOT NULL,
    recent   TEXT NOT NULL,  -- the latest answers, oldest first: 1 right, 0 wrong
    PRIMARY KEY (guild_id, user_id, mode)
) STRICT, WITHOUT ROWID;
INSERT INTO "learners" VALUES(1456074443980800005,1456074443980800008,'party',4,3,'1011');
INSERT INTO "learners" VALUES(1456074443980800005,1456074443980800008,'quiz',12,12,'111111111111');
INSERT INTO "learners" VALUES(1456074443980800005,1456074443980800009,'party',4,3,'1011');
INSERT INTO "learners" VALUES(1456074443980800005,1456074443980800009,'quiz',15,15,'111111111111111');
INSERT INTO "learners" VALUES(1456074443980800005,1456074443980800010,'party',4,3,'1011');
INSERT INTO "learners" VALUES(1456074443980800005,1456074443980800011,'quiz',1,0,'0');
INSERT INTO "learners" VALUES(1456074443980800005,1456074443980800011,'riddles',2,2,'11');
INSERT INTO "learners" VALUES(1456074443980800005,1456074443980800012,'quiz',2,2,'11');
INSERT INTO "learners" VALUES(1456074443980800005,1456074443980800012,'riddles',1,0,'0');
CREATE TABLE matches (
    game_id INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    mode    TEXT NOT NULL,
    finish  TEXT NOT NULL,
    seed    BLOB NOT NULL,
    opening TEXT NOT NULL  -- JSON
) STRICT;
INSERT INTO "matches" VALUES(1,'party','reach',X'CD072CD8BE6F9F62AC4C09C28206E7E35594AA6B342F5D0A3A5E4842FAB428F7','[{"red": 3, "blue": 2}]');
INSERT INTO "matches" VALUES(2,'quiz','reach',X'B36711EB3906A7C8603D71D409E7A54D87BDC1F70442027AAF1FA95B7F865895','[{"blue": 4, "yellow": 2}]');
INSERT INTO "matches" VALUES(4,'classic','exact',X'3C6E4D9EA1A5A5CCF72E2140C304BDFC6A21E5E81217568835D497FB212B86B4','[{"red": 4, "blue": 4, "green": 2}, {"red": 3, "blue": 4}]');
INSERT INTO "matches" VALUES(5,'quiz','reach',X'EC8D4819FB40D6BAB2C8E0121C441AE614A7B8D92A9219AF1ECE87545758DE78','[{"blue": 6, "green": 6}, {"blue": 3, "green": 5}]');
INSERT INTO "matches" VALUES(6,'riddles','reach',X'A2E2256F5544F250B916639CBFC9F2A3BC17BBE948A75834C18373F70431728D','[{"red": 2, "green": 2}, {"red": 4, "green": 2}]');
INSERT INTO "matches" VALUES(7,'tactics','reach',X'9EF384DD9A6E7785C39FAF42028EF10FBA4D16CEE68320EBA68E778C499D7EEA','[{"blue": 6, "yellow": 3}]');
INSERT INTO "matches" VALUES(8,'classic','reach',X'EC903EB8D13710D7B14C1966162BD3B54C0A29D3D0E3F8C881160CABE56B11A0','[{"red": 4, "blue": 5}]');
INSERT INTO "matches" VALUES(9,'party','reach',X'45E54A009D49A59C7F1E5B7E7AF4FBD32A371BDE225848556AF1703E7A89F3BA','[{"red": 1, "blue": 5}]');
INSERT INTO "matches" VALUES(10,'party','reach',X'CA974053EBEA21B4E833D7DECCBC1F10CCC5E9304FC1C1EA4F6248912E96C138','[{"red": 2, "blue": 6}]');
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
INSERT INTO "memories" VALUES(1456074443980800008,'pl','card-after-tomorrow',1,0,0,1767225671.05,1767362471.05,2,NULL,2.3065,2.11810397045901588342e+00);
INSERT INTO "memories" VALUES(1456074443980800008,'pl','card-before-yesterday',2,0,0,1767225671.65,1767362471.65,2,NULL,2.3065,2.09058634262052622787e+00);
INSERT INTO "memories" VALUES(1456074443980800008,'pl','card-five-ago',1,0,0,1767225670.45,1767362470.45,2,NULL,2.3065,2.11810397045901588342e+00);
INSERT INTO "memories" VALUES(1456074443980800008,'pl','card-four-ago',0,0,1,1767225670.1,1767225670.1,1,0,0.212,6.4133);
INSERT INTO "memories" VALUES(1456074443980800008,'pl','card-in-four',1,0,0,1767225672.25,1767362472.25,2,NULL,2.3065,2.11810397045901588342e+00);
INSERT INTO "memories" VALUES(1456074443980800008,'pl','card-in-three',1,0,0,1767225672.05,1767362472.05,2,NULL,2.3065,2.11810397045901588342e+00);
INSERT INTO "memories" VALUES(1456074443980800008,'pl','card-in-week',1,0,0,1767226406.35,1767363206.35,2,NULL,2.3065,2.11810397045901588342e+00);
INSERT INTO "memories" VALUES(1456074443980800008,'pl','card-three-ago',1,0,0,1767225670.65,1767362470.65,2,NULL,2.3065,2.11810397045901588342e+00);
INSERT INTO "memories" VALUES(1456074443980800008,'pl','card-today',2,0,0,1767226421.65,1767363221.65,2,NULL,2.3065,2.11121423578539513243e+00);
INSERT INTO "memories" VALUES(1456074443980800008,'pl','card-tomorrow',1,0,0,1767225671.45,1767362471.45,2,NULL,2.3065,2.11810397045901588342e+00);
INSERT INTO "memories" VALUES(1456074443980800008,'pl','card-yesterday',1,0,0,1767225672.45,1767362472.45,2,NULL,2.3065,2.11810397045901588342e+00);
INSERT INTO "memories" VALUES(1456074443980800009,'pl','card-after-tomorrow',2,0,0,1767225671.55,1767362471.55,2,NULL,2.3065,2.10433139084644826866e+00);
INSERT INTO "memories" VALUES(1456074443980800009,'pl','card-before-yesterday',2,0,0,1767225672.15,1767362472.15,2,NULL,2.3065,2.10433139084644826866e+00);
INSERT INTO "memories" VALUES(1456074443980800009,'pl','card-four-ago',0,0,1,1767225670.1,1767225670.1,1,0,0.212,6.4133);
INSERT INTO "memories" VALUES(1456074443980800009,'pl','card-in-five',1,0,0,1767225670.95,1767362470.95,2,NULL,2.3065,2.11810397045901588342e+00);
INSERT INTO "memories" VALUES(1456074443980800009,'pl','card-in-week',1,0,0,1767226406.35,1767363206.35,2,NULL,2.3065,2.11810397045901588342e+00);
INSERT INTO "memories" VALUES(1456074443980800009,'pl','card-three-ago',1,0,0,1767225670.35,1767362470.35,2,NULL,2.3065,2.11810397045901588342e+00);
INSERT INTO "memories" VALUES(1456074443980800009,'pl','card-today',1,0,0,1767226421.65,1767363221.65,2,NULL,2.3065,2.11810397045901588342e+00);
INSERT INTO "memories" VALUES(1456074443980800009,'pl','card-tomorrow',2,0,0,1767225672.7,1767362472.7,2,NULL,2.3065,2.09745542875244028735e+00);
INSERT INTO "memories" VALUES(1456074443980800009,'pl','card-week-ago',2,0,0,1767225672.85,1767362472.85,2,NULL,2.3065,2.11121423578539513243e+00);
INSERT INTO "memories" VALUES(1456074443980800009,'pl','card-yesterday',2,0,0,1767225670.75,1767362470.75,2,NULL,2.3065,2.11121423578539513243e+00);
INSERT INTO "memories" VALUES(1456074443980800010,'pl','card-before-yesterday',1,0,0,1767225660.05,1767362460.05,2,NULL,2.3065,2.11810397045901588342e+00);
INSERT INTO "memories" VALUES(1456074443980800010,'pl','card-four-ago',0,0,1,1767225670.1,1767225670.1,1,0,0.212,6.4133);
INSERT INTO "memories" VALUES(1456074443980800010,'pl','card-in-week',1,0,0,1767226406.35,1767363206.35,2,NULL,2.3065,2.11810397045901588342e+00);
INSERT INTO "memories" VALUES(1456074443980800010,'pl','card-today',1,0,0,1767226421.65,1767363221.65,2,NULL,2.3065,2.11810397045901588342e+00);
INSERT INTO "memories" VALUES(1456074443980800011,'pl','card-two-weeks-from-tomorrow',1,0,0,1767226281.35,1767363081.35,2,NULL,2.3065,2.11810397045901588342e+00);
INSERT INTO "memories" VALUES(1456074443980800011,'pl','card-week-after-yesterday',1,0,0,1767226279.15,1767363079.15,2,NULL,2.3065,2.11810397045901588342e+00);
INSERT INTO "memories" VALUES(1456074443980800011,'pl','card-yesterday',0,0,1,1767226276.95,1767226276.95,1,0,0.212,6.4133);
INSERT INTO "memories" VALUES(1456074443980800012,'pl','card-after-tomorrow',1,0,0,1767226275.85,1767363075.85,2,NULL,2.3065,2.11810397045901588342e+00);
INSERT INTO "memories" VALUES(1456074443980800012,'pl','card-in-three',1,0,0,1767226278.05,1767363078.05,2,NULL,2.3065,2.11810397045901588342e+00);
INSERT INTO "memories" VALUES(1456074443980800012,'pl','card-week-and-three-ago',0,0,1,1767226280.25,1767226280.25,1,0,0.212,6.4133);
INSERT INTO "memories" VALUES(1456077826057830411,'pl','day-mon',1,1,0,1767226406.35,1767363206.35,2,NULL,2.3065,2.11810397045901588342e+00);
INSERT INTO "memories" VALUES(1456077826057830422,'pl','day-mon',0,1,1,1767226406.35,1767226406.35,1,0,0.212,6.4133);
INSERT INTO "memories" VALUES(1456077826057830431,'pl','day-fri',2,1,0,1767226406.35,1767363206.35,2,NULL,2.3065,2.11121423578539513243e+00);
INSERT INTO "memories" VALUES(1456077826057830431,'pl','day-mon',2,1,0,1767226406.35,1767363206.35,2,NULL,2.3065,2.11121423578539513243e+00);
INSERT INTO "memories" VALUES(1456077826057830431,'pl','day-sat',1,1,0,1767226406.35,1767363206.35,2,NULL,2.3065,2.11810397045901588342e+00);
INSERT INTO "memories" VALUES(1456077826057830431,'pl','day-sun',1,1,0,1767226406.35,1767363206.35,2,NULL,2.3065,2.11810397045901588342e+00);
INSERT INTO "memories" VALUES(1456077826057830431,'pl','day-thu',2,1,0,1767226406.35,1767363206.35,2,NULL,2.3065,2.11121423578539513243e+00);
INSERT INTO "memories" VALUES(1456077826057830431,'pl','day-tue',2,1,0,1767226406.35,1767363206.35,2,NULL,2.3065,2.11121423578539513243e+00);
INSERT INTO "memories" VALUES(1456077826057830431,'pl','day-wed',2,1,0,1767226406.35,1767363206.35,2,NULL,2.3065,2.11121423578539513243e+00);
INSERT INTO "memories" VALUES(1456077826057830462,'pl','day-fri',2,1,0,1767226406.35,1767363206.35,2,NULL,2.3065,2.11121423578539513243e+00);
INSERT INTO "memories" VALUES(1456077826057830462,'pl','day-mon',2,1,0,1767226406.35,1767363206.35,2,NULL,2.3065,2.11121423578539513243e+00);
INSERT INTO "memories" VALUES(1456077826057830462,'pl','day-thu',2,1,0,1767226406.35,1767363206.35,2,NULL,2.3065,2.11121423578539513243e+00);
INSERT INTO "memories" VALUES(1456077826057830462,'pl','day-tue',2,1,0,1767226406.35,1767363206.35,2,NULL,2.3065,2.11121423578539513243e+00);
INSERT INTO "memories" VALUES(1456077826057830462,'pl','day-wed',2,1,0,1767226406.35,1767363206.35,2,NULL,2.3065,2.11121423578539513243e+00);
CREATE TABLE names (
    guild_id INTEGER NOT NULL,
    user_id  INTEGER NOT NULL,
    game_id  INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    name     TEXT NOT NULL,  -- after the key's columns, or SQLite 3.40's quick_check reports it as NULL
    PRIMARY KEY (guild_id, user_id, game_id)
) STRICT, WITHOUT ROWID;
INSERT INTO "names" VALUES(1456074443980800005,1456074443980800008,1,'player1');
INSERT INTO "names" VALUES(1456074443980800005,1456074443980800009,1,'player2');
INSERT INTO "names" VALUES(1456074443980800005,1456074443980800010,1,'player3');
INSERT INTO "names" VALUES(1456074443980800005,1456074443980800011,5,'player4');
INSERT INTO "names" VALUES(1456074443980800005,1456074443980800012,5,'player5');
INSERT INTO "names" VALUES(1456074443980800005,1456074695848755200,1,'teacher');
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
CREATE TABLE practice_sessions (
    user_id INTEGER NOT NULL,
    id      INTEGER NOT NULL,  -- grows with time, so that it is not used again after /dni forget
    ended   INTEGER NOT NULL,
    state   TEXT NOT NULL,     -- JSON: game.practice.session.Session
    PRIMARY KEY (user_id, id)
) STRICT;
INSERT INTO "practice_sessions" VALUES(1456077826057830406,1767226406350,0,'{"cards":"pl","language":"en","language_chosen":false,"seed":1776630401191380941,"queue":[{"item":"day-mon","level":0,"new":true,"retry":false},{"item":"day-tue","level":0,"new":true,"retry":false},{"item":"day-wed","level":0,"new":true,"retry":false},{"item":"day-thu","level":0,"new":true,"retry":false},{"item":"day-fri","level":0,"new":true,"retry":false},{"item":"day-mon","level":1,"new":false,"retry":false},{"item":"day-tue","level":1,"new":false,"retry":false},{"item":"day-wed","level":1,"new":false,"retry":false},{"item":"day-thu","level":1,"new":false,"retry":false},{"item":"day-fri","level":1,"new":false,"retry":false}],"knows_days":false,"unit":"days","testing":false,"step":1,"answers":[],"lesson":"day-mon","question":null,"correcting":false,"just_right":false}');
INSERT INTO "practice_sessions" VALUES(1456077826057830411,1767226406350,0,'{"cards":"pl","language":"en","language_chosen":false,"seed":4105525431519235244,"queue":[{"item":"day-tue","level":0,"new":false,"retry":false},{"item":"day-wed","level":0,"new":false,"retry":false},{"item":"day-thu","level":0,"new":true,"retry":false},{"item":"day-fri","level":0,"new":true,"retry":false},{"item":"day-mon","level":1,"new":false,"retry":false},{"item":"day-tue","level":1,"new":false,"retry":false},{"item":"day-wed","level":1,"new":false,"retry":false},{"item":"day-thu","level":1,"new":false,"retry":false},{"item":"day-fri","level":1,"new":false,"retry":false}],"knows_days":false,"unit":"days","testing":false,"step":5,"answers":[{"question":{"item":"day-mon","variant":0,"level":0,"task":"meaning","right":"Monday","choices":["Monday","Saturday","Sunday","Wednesday"]},"said":"Monday","grade":"right"}],"lesson":null,"question":{"item":"day-tue","variant":0,"level":0,"task":"meaning","right":"Tuesday","choices":["Tuesday","Wednesday","Thursday","Saturday"]},"correcting":false,"just_right":false}');
INSERT INTO "practice_sessions" VALUES(1456077826057830422,1767226406350,0,'{"cards":"pl","language":"en","language_chosen":false,"seed":186701255205885013,"queue":[{"item":"day-tue","level":0,"new":false,"retry":false},{"item":"day-wed","level":0,"new":true,"retry":false},{"item":"day-mon","level":0,"new":false,"retry":true},{"item":"day-thu","level":0,"new":true,"retry":false},{"item":"day-fri","level":0,"new":true,"retry":false},{"item":"day-tue","level":1,"new":false,"retry":false},{"item":"day-wed","level":1,"new":false,"retry":false},{"item":"day-thu","level":1,"new":false,"retry":false},{"item":"day-fri","level":1,"new":false,"retry":false}],"knows_days":false,"unit":"days","testing":false,"step":4,"answers":[{"question":{"item":"day-mon","variant":0,"level":0,"task":"meaning","right":"Monday","choices":["Sunday","Friday","Thursday","Monday"]},"said":"Sunday","grade":"wrong"}],"lesson":null,"question":null,"correcting":true,"just_right":false}');
INSERT INTO "practice_sessions" VALUES(1456077826057830431,1767226406351,0,'{"cards":"pl","language":"en","language_chosen":false,"seed":2240945956782794338,"queue":[{"item":"day-fri","level":2,"new":false,"retry":false},{"item":"day-mon","level":2,"new":false,"retry":false},{"item":"day-thu","level":2,"new":false,"retry":false},{"item":"day-tue","level":2,"new":false,"retry":false},{"item":"day-wed","level":2,"new":false,"retry":false},{"item":"day-sat","level":1,"new":false,"retry":false},{"item":"day-sun","level":1,"new":false,"retry":false},{"item":"day-sat","level":1,"new":false,"retry":false}],"knows_days":false,"unit":"days","testing":false,"step":5,"answers":[{"question":{"item":"day-sat","variant":0,"level":0,"task":"meaning","right":"Saturday","choices":["Monday","Friday","Saturday","Sunday"]},"said":"Saturday","grade":"right"},{"question":{"item":"day-sun","variant":0,"level":0,"task":"meaning","right":"Sunday","choices":["Thursday","Monday","Friday","Sunday"]},"said":"Sunday","grade":"right"}],"lesson":null,"question":{"item":"day-fri","variant":0,"level":2,"task":"phrase","right":"piątek","choices":[]},"correcting":false,"just_right":true}');
INSERT INTO "practice_sessions" VALUES(1456077826057830462,1767226406350,1,'{"cards":"pl","language":"en","language_chosen":false,"seed":4234608421521441656,"queue":[],"knows_days":false,"unit":"days","testing":false,"step":16,"answers":[{"question":{"item":"day-mon","variant":0,"level":0,"task":"meaning","right":"Monday","choices":["Monday","Friday","Thursday","Tuesday"]},"said":"Monday","grade":"right"},{"question":{"item":"day-tue","variant":0,"level":0,"task":"meaning","right":"Tuesday","choices":["Monday","Tuesday","Thursday","Friday"]},"said":"Tuesday","grade":"right"},{"question":{"item":"day-wed","variant":0,"level":0,"task":"meaning","right":"Wednesday","choices":["Wednesday","Tuesday","Thursday","Friday"]},"said":"Wednesday","grade":"right"},{"question":{"item":"day-thu","variant":0,"level":0,"task":"meaning","right":"Thursday","choices":["Thursday","Friday","Monday","Tuesday"]},"said":"Thursday","grade":"right"},{"question":{"item":"day-fri","variant":0,"level":0,"task":"meaning","right":"Friday","choices":["Tuesday","Thursday","Friday","Wednesday"]},"said":"Friday","grade":"right"},{"question":{"item":"day-mon","variant":0,"level":1,"task":"phrase","right":"poniedziałek","choices":["poniedziałek","sobota","niedziela","środa"]},"said":"poniedziałek","grade":"right"},{"question":{"item":"day-tue","variant":0,"level":1,"task":"phrase","right":"wtorek","choices":["wtorek","czwartek","sobota","środa"]},"said":"wtorek","grade":"right"},{"question":{"item":"day-wed","variant":0,"level":1,"task":"phrase","right":"środa","choices":["poniedziałek","środa","niedziela","sobota"]},"said":"środa","grade":"right"},{"question":{"item":"day-thu","variant":0,"level":1,"task":"phrase","right":"czwartek","choices":["czwartek","niedziela","piątek","poniedziałek"]},"said":"czwartek","grade":"right"},{"question":{"item":"day-fri","variant":0,"level":1,"task":"phrase","right":"piątek","choices":["piątek","czwartek","wtorek","środa"]},"said":"piątek","grade":"right"}],"lesson":null,"question":null,"correcting":false,"just_right":true}');
CREATE TABLE registrations (
    application_id INTEGER PRIMARY KEY,
    digest         TEXT NOT NULL
) STRICT;
INSERT INTO "registrations" VALUES(1456074443980800000,'9b9f6de417040f11ca15aec027945f7fe9e69bc911408f22986c5359b4e8af2c');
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
INSERT INTO "reports" VALUES(1456074443980800005,1456074443980800008,1,'before-yesterday','red',1,0);
INSERT INTO "reports" VALUES(1456074443980800005,1456074443980800008,1,'four-ago','red',1,1);
INSERT INTO "reports" VALUES(1456074443980800005,1456074443980800008,9,'in-week','red',1,0);
INSERT INTO "reports" VALUES(1456074443980800005,1456074443980800008,10,'today','red',1,0);
INSERT INTO "reports" VALUES(1456074443980800005,1456074443980800009,1,'before-yesterday','blue',1,0);
INSERT INTO "reports" VALUES(1456074443980800005,1456074443980800009,1,'four-ago','blue',1,1);
INSERT INTO "reports" VALUES(1456074443980800005,1456074443980800009,9,'in-week','blue',1,0);
INSERT INTO "reports" VALUES(1456074443980800005,1456074443980800009,10,'today','blue',1,0);
INSERT INTO "reports" VALUES(1456074443980800005,1456074443980800010,1,'before-yesterday','red',1,0);
INSERT INTO "reports" VALUES(1456074443980800005,1456074443980800010,1,'four-ago','red',1,1);
INSERT INTO "reports" VALUES(1456074443980800005,1456074443980800010,9,'in-week','red',1,0);
INSERT INTO "reports" VALUES(1456074443980800005,1456074443980800010,10,'today','red',1,0);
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
INSERT INTO "turns" VALUES(1,1,'red',1,-2,'day:26',5,5,NULL,NULL);
INSERT INTO "turns" VALUES(1,2,'blue',3,-2,'day:7',0,0,NULL,NULL);
INSERT INTO "turns" VALUES(1,3,'red',3,-4,'day:25',NULL,5,NULL,NULL);
INSERT INTO "turns" VALUES(1,4,'blue',4,-4,'day:7',NULL,1,NULL,NULL);
INSERT INTO "turns" VALUES(2,1,'blue',2,-2,'day:6',6,6,NULL,NULL);
INSERT INTO "turns" VALUES(2,2,'yellow',2,-2,'day:20',6,6,NULL,NULL);
INSERT INTO "turns" VALUES(2,3,'blue',6,-3,'day:9',2,2,NULL,NULL);
INSERT INTO "turns" VALUES(2,4,'yellow',5,-5,'day:20',NULL,6,NULL,NULL);
INSERT INTO "turns" VALUES(2,5,'blue',2,-1,'day:10',3,3,NULL,NULL);
INSERT INTO "turns" VALUES(2,6,'yellow',6,-3,'day:23',2,2,NULL,NULL);
INSERT INTO "turns" VALUES(2,7,'blue',4,-1,'day:13',NULL,6,NULL,NULL);
INSERT INTO "turns" VALUES(2,8,'yellow',2,-2,'day:23',NULL,2,NULL,NULL);
INSERT INTO "turns" VALUES(2,9,'blue',4,5,'day:22',1,1,NULL,NULL);
INSERT INTO "turns" VALUES(2,10,'yellow',3,2,'day:0',0,0,NULL,NULL);
INSERT INTO "turns" VALUES(2,11,'blue',1,2,'day:25',4,4,NULL,NULL);
INSERT INTO "turns" VALUES(2,12,'yellow',1,-2,'day:27',NULL,6,NULL,NULL);
INSERT INTO "turns" VALUES(2,13,'blue',3,2,'day:2',NULL,2,NULL,NULL);
INSERT INTO "turns" VALUES(2,14,'yellow',4,1,'day:4',4,4,NULL,NULL);
INSERT INTO "turns" VALUES(2,15,'blue',5,2,'day:9',NULL,2,NULL,NULL);
INSERT INTO "turns" VALUES(2,16,'yellow',3,-2,'day:5',5,5,NULL,NULL);
INSERT INTO "turns" VALUES(2,17,'blue',6,1,'day:16',NULL,2,NULL,NULL);
INSERT INTO "turns" VALUES(2,18,'yellow',6,0,'day:11',NULL,4,NULL,NULL);
INSERT INTO "turns" VALUES(2,19,'blue',5,1,'day:22',NULL,1,NULL,NULL);
INSERT INTO "turns" VALUES(2,20,'yellow',6,3,'day:20',NULL,6,NULL,NULL);
INSERT INTO "turns" VALUES(2,21,'blue',6,-2,'day:26',5,5,NULL,NULL);
INSERT INTO "turns" VALUES(2,22,'yellow',5,4,'day:1',1,1,NULL,NULL);
INSERT INTO "turns" VALUES(2,23,'blue',5,-7,'day:24',NULL,3,NULL,NULL);
INSERT INTO "turns" VALUES(2,24,'yellow',3,-1,'day:3',3,3,NULL,NULL);
INSERT INTO "turns" VALUES(2,25,'blue',1,1,'day:26',NULL,5,NULL,NULL);
INSERT INTO "turns" VALUES(2,26,'yellow',6,NULL,'day:9',NULL,NULL,NULL,NULL);
INSERT INTO "turns" VALUES(2,27,'blue',4,1,'day:3',NULL,3,NULL,NULL);
INSERT INTO "turns" VALUES(2,28,'yellow',5,NULL,'day:14',NULL,NULL,NULL,NULL);
INSERT INTO "turns" VALUES(2,29,'blue',4,-7,'day:0',0,0,NULL,NULL);
INSERT INTO "turns" VALUES(2,30,'yellow',6,NULL,'day:20',NULL,NULL,NULL,NULL);
INSERT INTO "turns" VALUES(2,31,'blue',1,NULL,'day:1',NULL,NULL,NULL,NULL);
INSERT INTO "turns" VALUES(2,32,'yellow',6,NULL,'centre',NULL,NULL,NULL,NULL);
INSERT INTO "turns" VALUES(4,1,'blue',5,0,'day:11',4,NULL,NULL,NULL);
INSERT INTO "turns" VALUES(4,2,'green',2,-3,'day:12',5,NULL,NULL,NULL);
INSERT INTO "turns" VALUES(4,3,'red',2,7,'day:8',1,NULL,NULL,NULL);
INSERT INTO "turns" VALUES(4,4,'blue',6,-1,'day:16',2,NULL,NULL,NULL);
INSERT INTO "turns" VALUES(5,1,'green',3,2,'day:18',4,4,NULL,NULL);
INSERT INTO "turns" VALUES(5,2,'blue',4,-1,'day:9',NULL,3,NULL,NULL);
INSERT INTO "turns" VALUES(5,3,'green',6,3,'day:27',6,6,NULL,NULL);
INSERT INTO "turns" VALUES(6,1,'red',1,6,'day:6',6,6,NULL,NULL);
INSERT INTO "turns" VALUES(6,2,'green',6,-10,'day:9',NULL,3,NULL,NULL);
INSERT INTO "turns" VALUES(6,3,'red',1,15,'day:22',1,1,NULL,NULL);
INSERT INTO "turns" VALUES(7,1,'blue',1,-2,'day:5',5,NULL,-2,1);
INSERT INTO "turns" VALUES(7,2,'yellow',4,-3,'day:21',0,NULL,-3,-6);
INSERT INTO "turns" VALUES(7,3,'blue',3,-1,'day:7',0,NULL,-1,1);
INSERT INTO "turns" VALUES(7,4,'yellow',4,1,'day:26',5,NULL,1,1);
INSERT INTO "turns" VALUES(8,1,'blue',1,0,'day:7',0,NULL,NULL,NULL);
INSERT INTO "turns" VALUES(8,2,'red',5,2,'day:6',6,NULL,NULL,NULL);
INSERT INTO "turns" VALUES(9,1,'blue',4,7,'day:17',3,3,NULL,NULL);
INSERT INTO "turns" VALUES(9,2,'red',6,7,'day:12',5,5,NULL,NULL);
INSERT INTO "turns" VALUES(10,1,'blue',2,0,'day:8',1,1,NULL,NULL);
INSERT INTO "turns" VALUES(10,2,'red',4,0,'day:3',3,3,NULL,NULL);
CREATE UNIQUE INDEX games_live ON games (channel_id) WHERE phase IN ('lobby', 'playing');
CREATE INDEX games_won ON games (channel_id, id) WHERE phase = 'won';
CREATE INDEX games_waking ON games (wake_at, guild_id) WHERE wake_at IS NOT NULL;
CREATE INDEX games_unshown ON games (guild_id) WHERE unshown;
CREATE INDEX games_by_guild ON games (guild_id);
CREATE INDEX guilds_removed ON guilds (removed_at) WHERE removed_at IS NOT NULL;
CREATE INDEX players_ranked ON players (guild_id, rating DESC) WHERE rating IS NOT NULL;
CREATE INDEX games_live_by_guild ON games (guild_id) WHERE phase IN ('lobby', 'playing');
CREATE INDEX names_by_game ON names (game_id);
CREATE INDEX reports_by_game ON reports (game_id);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('games',10);
COMMIT;
