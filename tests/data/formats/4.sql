PRAGMA application_id = 1148086612;
PRAGMA user_version = 4;
BEGIN TRANSACTION;
CREATE TABLE erasures (line TEXT PRIMARY KEY) STRICT, WITHOUT ROWID;
INSERT INTO "erasures" VALUES('2026-12-31T14:12:48.413709Z b5bbb3b7b8c599cf112b4dfe390b7b65350866b119c831d5a60021f858828bab');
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
INSERT INTO "expressions" VALUES(1456074443980800005,1456074443980800008,'pl','before-yesterday',2,0);
INSERT INTO "expressions" VALUES(1456074443980800005,1456074443980800008,'pl','in-five',1,0);
INSERT INTO "expressions" VALUES(1456074443980800005,1456074443980800008,'pl','in-three',1,0);
INSERT INTO "expressions" VALUES(1456074443980800005,1456074443980800008,'pl','tomorrow',2,0);
INSERT INTO "expressions" VALUES(1456074443980800005,1456074443980800008,'pl','yesterday',1,0);
INSERT INTO "expressions" VALUES(1456074443980800005,1456074443980800009,'pl','after-tomorrow',2,0);
INSERT INTO "expressions" VALUES(1456074443980800005,1456074443980800009,'pl','before-yesterday',3,0);
INSERT INTO "expressions" VALUES(1456074443980800005,1456074443980800009,'pl','in-week',1,0);
INSERT INTO "expressions" VALUES(1456074443980800005,1456074443980800009,'pl','today',2,0);
INSERT INTO "expressions" VALUES(1456074443980800005,1456074443980800009,'pl','tomorrow',2,0);
INSERT INTO "expressions" VALUES(1456074443980800005,1456074443980800009,'pl','yesterday',2,1);
INSERT INTO "expressions" VALUES(1456074443980800005,1456074443980800010,'pl','before-yesterday',1,1);
INSERT INTO "expressions" VALUES(1456074443980800005,1456074443980800011,'pl','before-yesterday',1,1);
INSERT INTO "expressions" VALUES(1456074443980800005,1456074443980800017,'pl','malina	raspberry',1,1);
INSERT INTO "expressions" VALUES(1456074443980800005,1456074443980800018,'pl','malina	raspberry',1,1);
INSERT INTO "expressions" VALUES(1456074443980800005,1456074443980800905,'pl','w niedzielę	on Sunday',1,0);
INSERT INTO "expressions" VALUES(1456074443980800005,1456074443980800905,'pl','w piątki	on Fridays',1,0);
INSERT INTO "expressions" VALUES(1456074443980800005,1456074443980800906,'pl','w niedzielę	on Sunday',1,0);
INSERT INTO "expressions" VALUES(1456074443980800005,1456074443980800906,'pl','w piątki	on Fridays',1,0);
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
INSERT INTO "games" VALUES(1,1456074443980800005,1456074443980800020,'won',48,'{"options":{"mode":"quiz","finish":"reach","language":"pl","cards":"pl","turn_seconds":3600,"round_seconds":20,"minutes":0,"teams":4,"seat":true},"phase":"won","seats":[{"colour":"blue","user":1456074443980800009,"level":null,"missed":0,"since":0,"until":null,"absences":0,"answered":12,"right":11,"order":0},{"colour":"yellow","user":1456074443980800008,"level":null,"missed":0,"since":0,"until":null,"absences":0,"answered":9,"right":9,"order":0}],"host":1456074443980800008,"active_at":1767225602.05,"deadline":null,"paused_at":null,"match":{"mode":"quiz","finish":"reach","seed":"342f5d0a3a5e4842fab428f762e6e282e5c1657c78c3a967b36711eb3906a7c8","pawns":[{"colour":"blue","at":{"zone":"day","index":3},"pieces":[1,2,3,4,5,6]},{"colour":"yellow","at":{"zone":"centre","index":0},"pieces":[0,1,2,3,4,5,6]}],"opening":[{"blue":5,"yellow":2}],"player":"yellow","turns":24,"dice_rolled":26,"cards_drawn":21,"winner":"yellow","right_answers":{},"open_draws":[],"latest":[{"player":"yellow","die":6,"start":{"zone":"lane","index":1},"landed":{"zone":"centre","index":0},"card":null,"at":{"zone":"centre","index":0},"piece":null,"answer":null,"offered":[]}]},"departed":[],"barred":[],"invited":[],"rematch_of":null,"news":[{"event":"played","seat":{"colour":"yellow","user":1456074443980800008,"level":null,"missed":0,"since":0,"until":null,"absences":0,"answered":9,"right":9,"order":0},"by":null,"turn":{"player":"yellow","die":6,"start":{"zone":"lane","index":1},"landed":{"zone":"centre","index":0},"card":null,"at":{"zone":"centre","index":0},"piece":null,"answer":null,"offered":[]},"number":24}],"recent":[{"event":"played","seat":{"colour":"blue","user":1456074443980800009,"level":null,"missed":0,"since":0,"until":null,"absences":0,"answered":11,"right":10,"order":0},"by":null,"turn":{"player":"blue","die":2,"start":{"zone":"day","index":3},"landed":{"zone":"day","index":5},"card":{"key":"before-yesterday","offset":-2},"at":{"zone":"day","index":3},"piece":null,"answer":3,"offered":[]},"number":23},{"event":"played","seat":{"colour":"yellow","user":1456074443980800008,"level":null,"missed":0,"since":0,"until":null,"absences":0,"answered":9,"right":9,"order":0},"by":null,"turn":{"player":"yellow","die":6,"start":{"zone":"lane","index":1},"landed":{"zone":"centre","index":0},"card":null,"at":{"zone":"centre","index":0},"piece":null,"answer":null,"offered":[]},"number":24}],"stopped_by":null,"ends_at":null,"touched_at":1767225602.1,"spent":0.0,"pausers":[],"gone":[],"latecomers":[],"former":[],"held_until":0.0,"series":[],"members":[],"ballots":[],"past_members":[]}','{"version":48,"message_id":1456074452788838401,"caption":"`24` ⭐ <@1456074443980800008> 🎲 6 → NIEDZIELA","called":"23:1456074443980800008","failures":0,"retry_at":null,"warned":0,"pictured":true,"obstacle":null,"refused_at":null,"counted_until":1767225602.1,"keep_message":false}',NULL,0);
INSERT INTO "games" VALUES(2,1456074443980800005,1456074443980800021,'lobby',1,'{"options":{"mode":"quiz","finish":"reach","language":"pl","cards":"pl","turn_seconds":3600,"round_seconds":20,"minutes":0,"teams":4,"seat":true,"timed":false,"chosen_pace":null,"usual_pace":"book","chosen_topics":[],"word_lists":[]},"phase":"lobby","seats":[{"colour":"yellow","user":1456074443980800008,"level":null,"missed":0,"since":0,"until":null,"absences":0,"answered":0,"right":0,"order":0,"guest":false,"wants":null}],"host":1456074443980800008,"active_at":1767225600.0,"deadline":1767227400.0,"paused_at":null,"match":null,"departed":[],"barred":[],"invited":[1456074443980800009],"rematch_of":1,"news":[{"event":"rematch","seat":{"colour":"yellow","user":1456074443980800008,"level":null,"missed":0,"since":0,"until":null,"absences":0,"answered":0,"right":0,"order":0,"guest":false,"wants":null},"by":1456074443980800008,"turn":null,"number":0,"about":null}],"recent":[],"stopped_by":null,"seed_known":false,"ends_at":null,"touched_at":null,"spent":0.0,"reminded_in":null,"pausers":[],"pause_held":false,"pause_holder":"","host_left":false,"gone":[],"latecomers":[],"former":[{"colour":"blue","user":1456074443980800009,"level":null,"missed":0,"since":0,"until":null,"absences":0,"answered":0,"right":0,"order":0,"guest":false,"wants":null},{"colour":"yellow","user":1456074443980800008,"level":null,"missed":0,"since":0,"until":null,"absences":0,"answered":0,"right":0,"order":0,"guest":false,"wants":null}],"held_until":1767225782.15,"series":[{"colour":"yellow","user":1456074443980800008,"level":null,"missed":0,"since":0,"until":null,"absences":0,"answered":9,"right":9,"order":0,"guest":false,"wants":null}],"members":[],"ballots":[],"past_members":[],"kicked_members":[],"coverage":{"asked":[],"lately":[],"missed":[]}}','{"version":1,"message_id":1456074452998553601,"caption":"🎲 Dni Tygodnia (quiz): ⭐ <@1456074443980800008>","called":"","pictured":false,"keep_message":false,"refresh_at":null,"counted_until":1767225600.0,"obstacle":null,"failures":0,"retry_at":null,"refused_at":null,"warned":0}',1767227400.0,0);
INSERT INTO "games" VALUES(3,1456074443980800005,1456074443980800022,'playing',15,'{"options":{"mode":"tactics","finish":"reach","language":"uk","cards":"de","turn_seconds":3600,"round_seconds":20,"minutes":30,"teams":4,"seat":true},"phase":"playing","seats":[{"colour":"red","user":null,"level":"expert","missed":0,"since":0,"until":null,"absences":0,"answered":0,"right":0,"order":1},{"colour":"blue","user":null,"level":null,"missed":0,"since":0,"until":null,"absences":0,"answered":0,"right":0,"order":0},{"colour":"yellow","user":1456074443980800008,"level":null,"missed":0,"since":0,"until":null,"absences":0,"answered":0,"right":0,"order":0}],"host":1456074443980800008,"active_at":1767225606.25,"deadline":null,"paused_at":1767225606.25,"match":{"mode":"tactics","finish":"reach","seed":"762833811a71a723738626482f61c62379627cc124d446183c6e4d9ea1a5a5cc","pawns":[{"colour":"red","at":{"zone":"day","index":4},"pieces":[1,4]},{"colour":"blue","at":{"zone":"day","index":10},"pieces":[0,3]},{"colour":"yellow","at":{"zone":"day","index":7},"pieces":[2,6]}],"opening":[{"red":6,"blue":4,"yellow":6},{"red":3,"yellow":5}],"player":"yellow","turns":6,"dice_rolled":11,"cards_drawn":12,"winner":null,"right_answers":{},"open_draws":[{"player":"yellow","die":5,"start":{"zone":"day","index":2},"landed":{"zone":"day","index":7},"cards":[{"key":"tomorrow","offset":1},{"key":"before-yesterday","offset":-2}]}],"latest":[{"player":"blue","die":1,"start":{"zone":"day","index":7},"landed":{"zone":"day","index":8},"card":{"key":"after-tomorrow","offset":2},"at":{"zone":"day","index":10},"piece":3,"answer":null,"offered":[{"key":"yesterday","offset":-1},{"key":"after-tomorrow","offset":2}]}]},"departed":[{"colour":"blue","user":1456074443980800009,"level":null,"missed":0,"since":0,"until":6,"absences":0,"answered":0,"right":0,"order":0}],"barred":[],"invited":[],"rematch_of":null,"news":[{"event":"paused","seat":{"colour":"yellow","user":1456074443980800008,"level":null,"missed":0,"since":0,"until":null,"absences":0,"answered":0,"right":0,"order":0},"by":1456074443980800008,"turn":null,"number":0}],"recent":[{"event":"played","seat":{"colour":"yellow","user":1456074443980800008,"level":null,"missed":0,"since":0,"until":null,"absences":0,"answered":0,"right":0,"order":0},"by":null,"turn":{"player":"yellow","die":2,"start":{"zone":"day","index":27},"landed":{"zone":"day","index":1},"card":{"key":"tomorrow","offset":1},"at":{"zone":"day","index":2},"piece":2,"answer":null,"offered":[{"key":"tomorrow","offset":1},{"key":"tomorrow","offset":1}]},"number":4},{"event":"played","seat":{"colour":"red","user":null,"level":"expert","missed":0,"since":0,"until":null,"absences":0,"answered":0,"right":0,"order":1},"by":null,"turn":{"player":"red","die":4,"start":{"zone":"day","index":1},"landed":{"zone":"day","index":5},"card":{"key":"yesterday","offset":-1},"at":{"zone":"day","index":4},"piece":4,"answer":null,"offered":[{"key":"yesterday","offset":-1},{"key":"in-four","offset":4}]},"number":5},{"event":"played","seat":{"colour":"blue","user":1456074443980800009,"level":null,"missed":0,"since":0,"until":null,"absences":0,"answered":0,"right":0,"order":0},"by":null,"turn":{"player":"blue","die":1,"start":{"zone":"day","index":7},"landed":{"zone":"day","index":8},"card":{"key":"after-tomorrow","offset":2},"at":{"zone":"day","index":10},"piece":3,"answer":null,"offered":[{"key":"yesterday","offset":-1},{"key":"after-tomorrow","offset":2}]},"number":6}],"stopped_by":null,"ends_at":1767227402.15,"touched_at":1767225606.25,"spent":0.0,"pausers":[{"person":"128a6df","turn":6,"resumed_at":null}],"gone":["6d66785"],"latecomers":[],"former":[],"held_until":0.0,"series":[],"members":[],"ballots":[],"past_members":[]}','{"version":15,"message_id":1456074470195200019,"caption":"⏸️ ⭐ <@1456074443980800008> оголошує перерву.","called":"6:1456074443980800008","pictured":true,"keep_message":false,"refresh_at":null,"counted_until":1767225600.0,"obstacle":null,"failures":0,"retry_at":null,"refused_at":null,"warned":0}',1768435206.25,0);
INSERT INTO "games" VALUES(4,1456074443980800005,1456074443980800023,'playing',9,'{"options":{"mode":"party","finish":"reach","language":"pl","cards":"pl","turn_seconds":3600,"round_seconds":20,"minutes":0,"teams":4,"seat":false,"timed":false,"chosen_pace":null,"usual_pace":"book","chosen_topics":[],"word_lists":[]},"phase":"playing","seats":[{"colour":"red","user":null,"level":null,"missed":0,"since":0,"until":null,"absences":0,"answered":0,"right":0,"order":0,"guest":false,"wants":null},{"colour":"blue","user":null,"level":null,"missed":0,"since":0,"until":null,"absences":0,"answered":0,"right":0,"order":0,"guest":false,"wants":null},{"colour":"yellow","user":null,"level":"easy","missed":0,"since":0,"until":null,"absences":0,"answered":0,"right":0,"order":1,"guest":false,"wants":null}],"host":1456074443980800012,"active_at":1767225600.0,"deadline":1767225620.0,"paused_at":null,"match":{"mode":"party","finish":"reach","seed":"f72e2140c304bdfc6a21e5e81217568835d497fb212b86b49e656acf0641169a","pawns":[{"colour":"red","at":{"zone":"day","index":5},"pieces":[],"spares":0},{"colour":"blue","at":{"zone":"day","index":13},"pieces":[],"spares":0},{"colour":"yellow","at":{"zone":"day","index":23},"pieces":[6],"spares":0}],"opening":[{"red":5,"blue":5,"yellow":3},{"red":2,"blue":1}],"player":"red","turns":3,"dice_rolled":8,"cards_drawn":1,"winner":null,"right_answers":{"yellow":1},"open_draws":[{"player":"red","die":4,"start":{"zone":"day","index":1},"landed":{"zone":"day","index":5},"cards":[{"key":"tomorrow","offset":1}],"posed":null},{"player":"blue","die":3,"start":{"zone":"day","index":10},"landed":{"zone":"day","index":13},"cards":[{"key":"tomorrow","offset":1}],"posed":null},{"player":"yellow","die":3,"start":{"zone":"day","index":20},"landed":{"zone":"day","index":23},"cards":[{"key":"tomorrow","offset":1}],"posed":null}],"latest":[{"player":"red","die":4,"start":{"zone":"cat","index":0},"landed":{"zone":"day","index":3},"card":{"key":"before-yesterday","offset":-2},"at":{"zone":"day","index":1},"piece":null,"answer":2,"offered":[],"posed":null,"spare":false,"taken":null},{"player":"blue","die":6,"start":{"zone":"cat","index":0},"landed":{"zone":"day","index":12},"card":{"key":"before-yesterday","offset":-2},"at":{"zone":"day","index":10},"piece":null,"answer":4,"offered":[],"posed":null,"spare":false,"taken":null},{"player":"yellow","die":2,"start":{"zone":"cat","index":0},"landed":{"zone":"day","index":22},"card":{"key":"before-yesterday","offset":-2},"at":{"zone":"day","index":20},"piece":6,"answer":6,"offered":[],"posed":null,"spare":false,"taken":null}],"pace":"book","face_up":[],"topics":[]},"departed":[],"barred":[],"invited":[],"rematch_of":null,"news":[{"event":"drew","seat":null,"by":null,"turn":null,"number":2,"about":null}],"recent":[],"stopped_by":null,"seed_known":false,"ends_at":null,"touched_at":1767225600.0,"spent":0.0,"reminded_in":null,"pausers":[],"pause_held":false,"pause_holder":"","host_left":false,"gone":[],"latecomers":[],"former":[],"held_until":0.0,"series":[],"members":[{"user":1456074443980800010,"colour":"red","missed":0,"answered":1,"right":0,"absent":0,"last":null},{"user":1456074443980800011,"colour":"blue","missed":0,"answered":1,"right":0,"absent":0,"last":null}],"ballots":[{"user":1456074443980800010,"colour":"red","answer":6}],"past_members":[],"kicked_members":[],"coverage":{"asked":[],"lately":[],"missed":[]}}','{"version":9,"message_id":1456074470228754449,"caption":"-# Runda 2 · jutro?","called":"","pictured":true,"keep_message":false,"refresh_at":null,"counted_until":1767225600.0,"obstacle":null,"failures":0,"retry_at":null,"refused_at":null,"warned":0}',1767225620.0,0);
INSERT INTO "games" VALUES(5,1456074443980800005,1456074443980800024,'playing',18,'{"options":{"mode":"rivals","finish":"reach","language":"pl","cards":"pl","turn_seconds":120,"round_seconds":20,"minutes":0,"teams":4,"seat":true,"timed":false,"chosen_pace":null,"usual_pace":"book","chosen_topics":[],"word_lists":[]},"phase":"playing","seats":[{"colour":"red","user":null,"level":"expert","missed":0,"since":0,"until":null,"absences":0,"answered":0,"right":0,"order":2,"guest":false,"wants":null},{"colour":"blue","user":1456074443980800905,"level":null,"missed":0,"since":0,"until":null,"absences":0,"answered":0,"right":0,"order":0,"guest":false,"wants":null},{"colour":"yellow","user":1456074443980800905,"level":null,"missed":0,"since":0,"until":null,"absences":0,"answered":0,"right":0,"order":1,"guest":true,"wants":null}],"host":1456074443980800905,"active_at":1767225600.0,"deadline":null,"paused_at":null,"match":{"mode":"rivals","finish":"reach","seed":"a461b55ef55b7beafd809a9a9e925b79a6342fa0fdb8b294d97fc6103d92089b","pawns":[{"colour":"red","at":{"zone":"day","index":26},"pieces":[0,3,4,5,6],"spares":1},{"colour":"blue","at":{"zone":"day","index":6},"pieces":[1,2,3,5,6],"spares":0},{"colour":"yellow","at":{"zone":"day","index":2},"pieces":[0,1,2,4,5],"spares":0}],"opening":[{"red":4,"blue":1,"yellow":3}],"player":"blue","turns":16,"dice_rolled":19,"cards_drawn":19,"winner":null,"right_answers":{},"open_draws":[{"player":"blue","die":1,"start":{"zone":"day","index":5},"landed":{"zone":"day","index":6},"cards":[{"key":"after-tomorrow","offset":2},{"key":"tomorrow","offset":1},{"key":"after-tomorrow","offset":2}],"posed":null}],"latest":[{"player":"red","die":5,"start":{"zone":"day","index":24},"landed":{"zone":"day","index":1},"card":{"key":"three-ago","offset":-3},"at":{"zone":"day","index":26},"piece":5,"answer":null,"offered":[{"key":"after-tomorrow","offset":2},{"key":"three-ago","offset":-3},{"key":"after-tomorrow","offset":2}],"posed":null,"spare":false,"taken":{"rival":"blue","piece":0}}],"pace":"quick","face_up":[{"key":"after-tomorrow","offset":2},{"key":"tomorrow","offset":1},{"key":"after-tomorrow","offset":2}],"topics":[]},"departed":[],"barred":[],"invited":[],"rematch_of":null,"news":[{"event":"played","seat":{"colour":"red","user":null,"level":"expert","missed":0,"since":0,"until":null,"absences":0,"answered":0,"right":0,"order":2,"guest":false,"wants":null},"by":null,"turn":{"player":"red","die":5,"start":{"zone":"day","index":24},"landed":{"zone":"day","index":1},"card":{"key":"three-ago","offset":-3},"at":{"zone":"day","index":26},"piece":5,"answer":null,"offered":[{"key":"after-tomorrow","offset":2},{"key":"three-ago","offset":-3},{"key":"after-tomorrow","offset":2}],"posed":null,"spare":false,"taken":{"rival":"blue","piece":0}},"number":16,"about":null}],"recent":[{"event":"played","seat":{"colour":"blue","user":1456074443980800905,"level":null,"missed":0,"since":0,"until":null,"absences":0,"answered":0,"right":0,"order":0,"guest":false,"wants":null},"by":null,"turn":{"player":"blue","die":5,"start":{"zone":"day","index":2},"landed":{"zone":"day","index":7},"card":{"key":"before-yesterday","offset":-2},"at":{"zone":"day","index":5},"piece":5,"answer":null,"offered":[{"key":"before-yesterday","offset":-2},{"key":"three-ago","offset":-3},{"key":"after-tomorrow","offset":2}],"posed":null,"spare":false,"taken":{"rival":"yellow","piece":6}},"number":14,"about":null},{"event":"played","seat":{"colour":"yellow","user":1456074443980800905,"level":null,"missed":0,"since":0,"until":null,"absences":0,"answered":0,"right":0,"order":1,"guest":true,"wants":null},"by":null,"turn":{"player":"yellow","die":5,"start":{"zone":"day","index":19},"landed":{"zone":"day","index":24},"card":{"key":"in-six","offset":6},"at":{"zone":"day","index":2},"piece":2,"answer":null,"offered":[{"key":"in-six","offset":6},{"key":"three-ago","offset":-3},{"key":"after-tomorrow","offset":2}],"posed":null,"spare":false,"taken":null},"number":15,"about":null},{"event":"played","seat":{"colour":"red","user":null,"level":"expert","missed":0,"since":0,"until":null,"absences":0,"answered":0,"right":0,"order":2,"guest":false,"wants":null},"by":null,"turn":{"player":"red","die":5,"start":{"zone":"day","index":24},"landed":{"zone":"day","index":1},"card":{"key":"three-ago","offset":-3},"at":{"zone":"day","index":26},"piece":5,"answer":null,"offered":[{"key":"after-tomorrow","offset":2},{"key":"three-ago","offset":-3},{"key":"after-tomorrow","offset":2}],"posed":null,"spare":false,"taken":{"rival":"blue","piece":0}},"number":16,"about":null}],"stopped_by":null,"seed_known":false,"ends_at":null,"touched_at":1767225600.0,"spent":0.0,"reminded_in":null,"pausers":[],"pause_held":false,"pause_holder":"","host_left":false,"gone":[],"latecomers":[],"former":[],"held_until":0.0,"series":[],"members":[],"ballots":[],"past_members":[],"kicked_members":[],"coverage":{"asked":[],"lately":[],"missed":[]}}','{"version":18,"message_id":1456074443980800028,"caption":"-# `16` ❤️ Rudzik (komputer) zagrywa **trzy dni temu** i staje na sobocie, tak jak 🔷 <@1456074443980800905>. 💥 Rudzik zabiera **poniedziałek** graczowi <@1456074443980800905>!","called":"16:1456074443980800905","pictured":true,"keep_message":false,"refresh_at":null,"counted_until":1767225600.0,"obstacle":null,"failures":0,"retry_at":null,"refused_at":null,"warned":0}',1768435200.0,0);
INSERT INTO "games" VALUES(6,1456074443980800005,1456074443980800025,'playing',9,'{"options":{"mode":"party","finish":"reach","language":"en","cards":"pl","turn_seconds":120,"round_seconds":20,"minutes":0,"teams":4,"seat":true,"timed":false,"chosen_pace":null,"usual_pace":"quick","chosen_topics":["on"],"word_lists":[]},"phase":"playing","seats":[{"colour":"red","user":null,"level":null,"missed":0,"since":0,"until":null,"absences":0,"answered":0,"right":0,"order":0,"guest":false,"wants":null},{"colour":"blue","user":null,"level":null,"missed":0,"since":0,"until":null,"absences":0,"answered":0,"right":0,"order":0,"guest":false,"wants":null}],"host":1456074443980800905,"active_at":1767225600.0,"deadline":1767225620.0,"paused_at":null,"match":{"mode":"party","finish":"reach","seed":"25fa5e039f52a8e8a95f64d6589c1f7844066542ec38008d331dfd3b27241631","pawns":[{"colour":"red","at":{"zone":"day","index":15},"pieces":[0,5],"spares":0},{"colour":"blue","at":{"zone":"day","index":24},"pieces":[4,5],"spares":0}],"opening":[{"red":4,"blue":2}],"player":"red","turns":4,"dice_rolled":6,"cards_drawn":2,"winner":null,"right_answers":{"red":2,"blue":2},"open_draws":[{"player":"red","die":1,"start":{"zone":"day","index":14},"landed":{"zone":"day","index":15},"cards":[{"key":"today","offset":0}],"posed":{"subject":"w środę\ton Wednesday","right":2,"choices":["środa","poniedziałek","w środę","w poniedziałek"],"item":"on-wed","cue":"**on Wednesday**","teaching":{"task":"How do you say this?","sense":"As in: The next lesson is on Wednesday.","solution":"w środę","meaning":"on Wednesday","faults":["↔️ **środa** means “Wednesday”.","↔️ **poniedziałek** means “Monday”.","","↔️ **w poniedziałek** means “on Monday”."]}}},{"player":"blue","die":5,"start":{"zone":"day","index":19},"landed":{"zone":"day","index":24},"cards":[{"key":"today","offset":0}],"posed":{"subject":"w środę\ton Wednesday","right":2,"choices":["środa","poniedziałek","w środę","w poniedziałek"],"item":"on-wed","cue":"**on Wednesday**","teaching":null}}],"latest":[{"player":"red","die":6,"start":{"zone":"day","index":5},"landed":{"zone":"day","index":11},"card":{"key":"in-three","offset":3},"at":{"zone":"day","index":14},"piece":0,"answer":1,"offered":[],"posed":{"subject":"w niedzielę\ton Sunday","right":1,"choices":["w piątek","w niedzielę","w niedzieli","w piątku"],"item":"on-sun","cue":"**on Sunday**","teaching":{"task":"How do you say this?","sense":"As in: The next lesson is on Sunday.","solution":"w niedzielę","meaning":"on Sunday","faults":["↔️ **w piątek** means “on Friday”.","","💡 “On” a day is “w” with the accusative: -a becomes -ę (środa → w środę), and the other days don''t change.","↔️ **w piątek** means “on Friday”."]}},"spare":false,"taken":null},{"player":"blue","die":5,"start":{"zone":"day","index":11},"landed":{"zone":"day","index":16},"card":{"key":"in-three","offset":3},"at":{"zone":"day","index":19},"piece":5,"answer":1,"offered":[],"posed":{"subject":"w niedzielę\ton Sunday","right":1,"choices":["w piątek","w niedzielę","w niedzieli","w piątku"],"item":"on-sun","cue":"**on Sunday**","teaching":null},"spare":false,"taken":null}],"pace":"quick","face_up":[],"topics":["on"]},"departed":[],"barred":[],"invited":[],"rematch_of":null,"news":[],"recent":[],"stopped_by":null,"seed_known":false,"ends_at":null,"touched_at":1767225600.0,"spent":0.0,"reminded_in":null,"pausers":[],"pause_held":false,"pause_holder":"","host_left":false,"gone":[],"latecomers":[],"former":[],"held_until":0.0,"series":[],"members":[{"user":1456074443980800905,"colour":"red","missed":0,"answered":2,"right":2,"absent":0,"last":{"round":2,"said":1,"right":1}},{"user":1456074443980800906,"colour":"blue","missed":0,"answered":2,"right":2,"absent":0,"last":{"round":2,"said":1,"right":1}}],"ballots":[{"user":1456074443980800905,"colour":"red","answer":2}],"past_members":[],"kicked_members":[],"coverage":{"asked":["usually-mon","on-sun","on-wed"],"lately":["on-sun","on-wed"],"missed":[]}}','{"version":9,"message_id":1456074443980800026,"caption":"-# This game has a newer message below.","called":"","pictured":true,"keep_message":false,"refresh_at":null,"counted_until":1767225600.0,"obstacle":null,"failures":0,"retry_at":null,"refused_at":null,"warned":0}',1767225620.0,0);
INSERT INTO "games" VALUES(6303676793,1456074443980800005,1456074443980800031,'stopped',11,'{"options":{"mode":"party","finish":"reach","language":"pl","cards":"pl","turn_seconds":3600,"round_seconds":20,"minutes":0,"teams":2,"seat":false,"timed":true,"chosen_pace":null,"usual_pace":"book","chosen_topics":["list:6303676792"],"word_lists":[{"id":6303676792,"name":"Fruit","cards":"pl","pairs":[["jabłko","apple"],["gruszka","pear"],["śliwka","plum"],["wiśnia / czereśnia","cherry"],["malina","raspberry"]],"place":1456074443980800005}]},"phase":"stopped","seats":[{"colour":"red","user":null,"level":null,"missed":0,"since":0,"until":null,"absences":0,"answered":0,"right":0,"order":0,"guest":false,"wants":null},{"colour":"blue","user":null,"level":null,"missed":0,"since":0,"until":null,"absences":0,"answered":0,"right":0,"order":0,"guest":false,"wants":null}],"host":1456074443980800035,"active_at":1767225600.142857,"deadline":null,"paused_at":null,"match":{"mode":"party","finish":"reach","seed":"cd072cd8be6f9f62ac4c09c28206e7e35594aa6b342f5d0a3a5e4842fab428f7","pawns":[{"colour":"red","at":{"zone":"day","index":26},"pieces":[],"spares":0},{"colour":"blue","at":{"zone":"day","index":7},"pieces":[],"spares":0}],"opening":[{"red":3,"blue":2}],"player":"red","turns":2,"dice_rolled":4,"cards_drawn":1,"winner":null,"right_answers":{},"open_draws":[],"latest":[{"player":"red","die":1,"start":{"zone":"cat","index":0},"landed":{"zone":"day","index":0},"card":{"key":"before-yesterday","offset":-2},"at":{"zone":"day","index":26},"piece":null,"answer":1,"offered":[],"posed":{"subject":"malina\traspberry","right":0,"choices":["malina","śliwka","wiśnia / czereśnia","jabłko"],"item":"list:6303676792.2c5e8509dc","cue":"**raspberry**","teaching":{"task":"Jak to powiedzieć?","sense":"","solution":"malina","meaning":"raspberry","faults":["","↔️ **śliwka** znaczy „plum”.","↔️ **wiśnia / czereśnia** znaczy „cherry”.","↔️ **jabłko** znaczy „apple”."]}},"spare":false,"taken":null},{"player":"blue","die":3,"start":{"zone":"cat","index":0},"landed":{"zone":"day","index":9},"card":{"key":"before-yesterday","offset":-2},"at":{"zone":"day","index":7},"piece":null,"answer":1,"offered":[],"posed":{"subject":"malina\traspberry","right":0,"choices":["malina","śliwka","wiśnia / czereśnia","jabłko"],"item":"list:6303676792.2c5e8509dc","cue":"**raspberry**","teaching":null},"spare":false,"taken":null}],"pace":"book","face_up":[],"topics":["list:6303676792"]},"departed":[],"barred":[],"invited":[],"rematch_of":null,"news":[{"event":"finished","seat":null,"by":1456074443980800035,"turn":null,"number":0,"about":null}],"recent":[],"stopped_by":"finished","seed_known":false,"ends_at":null,"touched_at":1767225600.142857,"spent":0.0,"reminded_in":null,"pausers":[],"pause_held":false,"pause_holder":"","host_left":false,"gone":[],"latecomers":[],"former":[],"held_until":0.0,"series":[],"members":[{"user":1456074443980800017,"colour":"red","missed":0,"answered":1,"right":0,"absent":0,"last":{"round":1,"said":1,"right":0}},{"user":1456074443980800018,"colour":"blue","missed":0,"answered":1,"right":0,"absent":0,"last":{"round":1,"said":1,"right":0}}],"ballots":[{"user":1456074443980800017,"colour":"red","answer":1},{"user":1456074443980800018,"colour":"blue","answer":1}],"past_members":[],"kicked_members":[],"coverage":{"asked":["list:6303676792.2c5e8509dc"],"lately":["list:6303676792.2c5e8509dc"],"missed":["list:6303676792.2c5e8509dc"]}}','{"version":11,"message_id":1456074444819660800,"caption":"🏁 <@1456074443980800035> kończy grę.","called":"","pictured":true,"keep_message":false,"refresh_at":null,"counted_until":1767225600.2,"obstacle":null,"failures":0,"retry_at":null,"refused_at":null,"warned":0}',NULL,0);
INSERT INTO "games" VALUES(6303676842,1456074443980800005,1456074443980800031,'playing',4,'{"options":{"mode":"quiz","finish":"reach","language":"pl","cards":"pl","turn_seconds":3600,"round_seconds":20,"minutes":0,"teams":4,"seat":true,"timed":true,"chosen_pace":null,"usual_pace":"book","chosen_topics":["list:6303676792"],"word_lists":[{"id":6303676792,"name":"Fruit","cards":"pl","pairs":[["jabłko","apple"],["gruszka","pear"],["śliwka","plum"],["wiśnia / czereśnia","cherry"],["malina","raspberry"]],"place":1456074443980800005}]},"phase":"playing","seats":[{"colour":"blue","user":1456074443980800017,"level":null,"missed":0,"since":0,"until":null,"absences":0,"answered":0,"right":0,"order":0,"guest":false,"wants":null},{"colour":"green","user":1456074443980800018,"level":null,"missed":0,"since":0,"until":null,"absences":0,"answered":0,"right":0,"order":0,"guest":false,"wants":null}],"host":1456074443980800017,"active_at":1767225600.257143,"deadline":1767229200.257143,"paused_at":null,"match":{"mode":"quiz","finish":"reach","seed":"2f61c62379627cc124d446183c6e4d9ea1a5a5ccf72e2140c304bdfc6a21e5e8","pawns":[{"colour":"blue","at":{"zone":"cat","index":0},"pieces":[],"spares":0},{"colour":"green","at":{"zone":"day","index":19},"pieces":[],"spares":0}],"opening":[{"blue":1,"green":1},{"blue":2,"green":6}],"player":"green","turns":0,"dice_rolled":4,"cards_drawn":0,"winner":null,"right_answers":{},"open_draws":[{"player":"green","die":6,"start":{"zone":"cat","index":0},"landed":{"zone":"day","index":19},"cards":[{"key":"in-four","offset":4}],"posed":{"subject":"malina\traspberry","right":3,"choices":["śliwka","jabłko","gruszka","malina"],"item":"list:6303676792.2c5e8509dc","cue":"**raspberry**","teaching":{"task":"Jak to powiedzieć?","sense":"","solution":"malina","meaning":"raspberry","faults":["↔️ **śliwka** znaczy „plum”.","↔️ **jabłko** znaczy „apple”.","↔️ **gruszka** znaczy „pear”.",""]}}}],"latest":[],"pace":"book","face_up":[],"topics":["list:6303676792"]},"departed":[],"barred":[],"invited":[],"rematch_of":null,"news":[{"event":"drew","seat":{"colour":"green","user":1456074443980800018,"level":null,"missed":0,"since":0,"until":null,"absences":0,"answered":0,"right":0,"order":0,"guest":false,"wants":null},"by":null,"turn":null,"number":1,"about":null}],"recent":[],"stopped_by":null,"seed_known":false,"ends_at":null,"touched_at":1767225600.257143,"spent":0.0,"reminded_in":null,"pausers":[],"pause_held":false,"pause_holder":"","host_left":false,"gone":[],"latecomers":[],"former":[],"held_until":0.0,"series":[],"members":[],"ballots":[],"past_members":[],"kicked_members":[],"coverage":{"asked":["list:6303676792.2c5e8509dc"],"lately":["list:6303676792.2c5e8509dc"],"missed":[]}}','{"version":4,"message_id":1456074445058736136,"caption":"-# 🍀 <@1456074443980800018> wyrzuca **6**.","called":"0:1456074443980800018","pictured":true,"keep_message":false,"refresh_at":null,"counted_until":1767225600.257143,"obstacle":null,"failures":0,"retry_at":null,"refused_at":null,"warned":0}',1.76722920025714302057e+09,0);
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
    purge_at     REAL
, layout TEXT, tidy INTEGER, threads INTEGER, max_turn_seconds INTEGER, games_per_member INTEGER, round_seconds INTEGER, pace TEXT) STRICT;
INSERT INTO "guilds" VALUES(1456074443980800005,3600,'pl','pl','classic','reach',NULL,1,1,NULL,'compact',0,0,7200,5,NULL,'book');
CREATE TABLE homework (
    guild_id INTEGER NOT NULL,
    user_id  INTEGER NOT NULL,
    game_id  INTEGER NOT NULL REFERENCES lessons (game_id) ON DELETE CASCADE,
    score    INTEGER NOT NULL,  -- the pupil's best
    PRIMARY KEY (guild_id, user_id, game_id)
) STRICT, WITHOUT ROWID;
INSERT INTO "homework" VALUES(1456074443980800005,1456074443980800017,6303676793,10);
CREATE TABLE learners (
    guild_id INTEGER NOT NULL,
    user_id  INTEGER NOT NULL,
    mode     TEXT NOT NULL,
    answered INTEGER NOT NULL,
    correct  INTEGER NOT NULL,
    recent   TEXT NOT NULL,  -- the latest answers, oldest first: 1 right, 0 wrong
    PRIMARY KEY (guild_id, user_id, mode)
) STRICT, WITHOUT ROWID;
INSERT INTO "learners" VALUES(1456074443980800005,1456074443980800008,'quiz',9,9,'111111111');
INSERT INTO "learners" VALUES(1456074443980800005,1456074443980800009,'quiz',12,11,'011111111111');
INSERT INTO "learners" VALUES(1456074443980800005,1456074443980800010,'party',1,0,'0');
INSERT INTO "learners" VALUES(1456074443980800005,1456074443980800011,'party',1,0,'0');
INSERT INTO "learners" VALUES(1456074443980800005,1456074443980800017,'party',1,0,'0');
INSERT INTO "learners" VALUES(1456074443980800005,1456074443980800018,'party',1,0,'0');
INSERT INTO "learners" VALUES(1456074443980800005,1456074443980800905,'party',2,2,'11');
INSERT INTO "learners" VALUES(1456074443980800005,1456074443980800906,'party',2,2,'11');
CREATE TABLE lessons (
    guild_id INTEGER NOT NULL,
    user_id  INTEGER NOT NULL,
    game_id  INTEGER NOT NULL UNIQUE REFERENCES games ON DELETE CASCADE,
    PRIMARY KEY (guild_id, user_id, game_id)
) STRICT, WITHOUT ROWID;
INSERT INTO "lessons" VALUES(1456074443980800005,1456074443980800035,6303676793);
CREATE TABLE matches (
    game_id INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    mode    TEXT NOT NULL,
    finish  TEXT NOT NULL,
    seed    BLOB NOT NULL,
    opening TEXT NOT NULL  -- JSON
, pace TEXT NOT NULL DEFAULT 'book', topics TEXT NOT NULL DEFAULT '[]') STRICT;
INSERT INTO "matches" VALUES(1,'quiz','reach',X'342F5D0A3A5E4842FAB428F762E6E282E5C1657C78C3A967B36711EB3906A7C8','[{"blue": 5, "yellow": 2}]','book','[]');
INSERT INTO "matches" VALUES(3,'tactics','reach',X'762833811A71A723738626482F61C62379627CC124D446183C6E4D9EA1A5A5CC','[{"red": 6, "blue": 4, "yellow": 6}, {"red": 3, "yellow": 5}]','book','[]');
INSERT INTO "matches" VALUES(4,'party','reach',X'F72E2140C304BDFC6A21E5E81217568835D497FB212B86B49E656ACF0641169A','[{"red": 5, "blue": 5, "yellow": 3}, {"red": 2, "blue": 1}]','book','[]');
INSERT INTO "matches" VALUES(5,'rivals','reach',X'A461B55EF55B7BEAFD809A9A9E925B79A6342FA0FDB8B294D97FC6103D92089B','[{"red": 4, "blue": 1, "yellow": 3}]','quick','[]');
INSERT INTO "matches" VALUES(6,'party','reach',X'25FA5E039F52A8E8A95F64D6589C1F7844066542EC38008D331DFD3B27241631','[{"red": 4, "blue": 2}]','quick','["on"]');
INSERT INTO "matches" VALUES(6303676793,'party','reach',X'CD072CD8BE6F9F62AC4C09C28206E7E35594AA6B342F5D0A3A5E4842FAB428F7','[{"red": 3, "blue": 2}]','book','["list:6303676792"]');
INSERT INTO "matches" VALUES(6303676842,'quiz','reach',X'2F61C62379627CC124D446183C6E4D9EA1A5A5CCF72E2140C304BDFC6A21E5E8','[{"blue": 1, "green": 1}, {"blue": 2, "green": 6}]','book','["list:6303676792"]');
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
    difficulty  REAL NOT NULL, known INTEGER NOT NULL DEFAULT 0, misses INTEGER NOT NULL DEFAULT 0, aside INTEGER NOT NULL DEFAULT 0, tested_out INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (user_id, language, item)
) STRICT, WITHOUT ROWID;
INSERT INTO "memories" VALUES(1456074443980800008,'pl','card-after-tomorrow',2,0,0,1767225600.25,1767362400.25,2,NULL,2.3065,2.11121423578539513243e+00,0,0,0,0);
INSERT INTO "memories" VALUES(1456074443980800008,'pl','card-before-yesterday',2,0,0,1767225601.65,1767362401.65,2,NULL,2.3065,2.11121423578539513243e+00,0,0,0,0);
INSERT INTO "memories" VALUES(1456074443980800008,'pl','card-in-five',1,0,0,1767225600.85,1767362400.85,2,NULL,2.3065,2.11810397045901588342e+00,0,0,0,0);
INSERT INTO "memories" VALUES(1456074443980800008,'pl','card-in-three',1,0,0,1767225601.45,1767362401.45,2,NULL,2.3065,2.11810397045901588342e+00,0,0,0,0);
INSERT INTO "memories" VALUES(1456074443980800008,'pl','card-tomorrow',2,0,0,1767225601.05,1767362401.05,2,NULL,2.3065,2.11121423578539513243e+00,0,0,0,0);
INSERT INTO "memories" VALUES(1456074443980800008,'pl','card-yesterday',1,0,0,1767225600.45,1767362400.45,2,NULL,2.3065,2.11810397045901588342e+00,0,0,0,0);
INSERT INTO "memories" VALUES(1456074443980800009,'pl','card-after-tomorrow',2,0,0,1767225600.55,1767362400.55,2,NULL,2.3065,2.11121423578539513243e+00,0,0,0,0);
INSERT INTO "memories" VALUES(1456074443980800009,'pl','card-before-yesterday',2,0,0,1767225602.05,1767362402.05,2,NULL,2.3065,2.10433139084644826866e+00,0,0,0,0);
INSERT INTO "memories" VALUES(1456074443980800009,'pl','card-in-week',1,0,0,1767225601.35,1767362401.35,2,NULL,2.3065,2.11810397045901588342e+00,0,0,0,0);
INSERT INTO "memories" VALUES(1456074443980800009,'pl','card-today',2,0,0,1767225601.9,1767362401.9,2,NULL,2.3065,2.11121423578539513243e+00,0,0,0,0);
INSERT INTO "memories" VALUES(1456074443980800009,'pl','card-tomorrow',2,0,0,1767225601.15,1767362401.15,2,NULL,2.3065,2.11121423578539513243e+00,0,0,0,0);
INSERT INTO "memories" VALUES(1456074443980800009,'pl','card-yesterday',1,0,1,1767225600.95,1767276000.95,2,NULL,2.46689187775672724711e-01,6.40211506929683782374e+00,0,0,0,0);
INSERT INTO "memories" VALUES(1456074443980800010,'pl','card-before-yesterday',0,0,1,1.76722560625814294815e+09,1.76722560625814294815e+09,1,0,0.212,6.4133,0,0,0,0);
INSERT INTO "memories" VALUES(1456074443980800011,'pl','card-before-yesterday',0,1,1,1.76722560625814294815e+09,1.76722560625814294815e+09,1,0,8.33567171103160448053e-02,8.80630446885683682012e+00,0,0,0,0);
INSERT INTO "memories" VALUES(1456074443980800017,'list:6303676792','list:6303676792.2314a49708',2,1,0,1.76722560022857093807e+09,1.76736240022857093805e+09,2,NULL,2.3065,2.11121423578539513243e+00,0,0,0,0);
INSERT INTO "memories" VALUES(1456074443980800017,'list:6303676792','list:6303676792.2c5e8509dc',2,1,0,1.76722560022857093807e+09,1.76727600022857093812e+09,2,NULL,2.8420635927589488201e-01,6.39094132352437949151e+00,0,0,0,0);
INSERT INTO "memories" VALUES(1456074443980800017,'list:6303676792','list:6303676792.5194c077aa',2,1,0,1.76722560022857093807e+09,1.76736240022857093805e+09,2,NULL,2.3065,2.11121423578539513243e+00,0,0,0,0);
INSERT INTO "memories" VALUES(1456074443980800017,'list:6303676792','list:6303676792.719cd03e2e',2,1,0,1.76722560022857093807e+09,1.76736240022857093805e+09,2,NULL,2.3065,2.11121423578539513243e+00,0,0,0,0);
INSERT INTO "memories" VALUES(1456074443980800017,'list:6303676792','list:6303676792.8ddad7122b',2,1,0,1.76722560022857093807e+09,1.76736240022857093805e+09,2,NULL,2.3065,2.11121423578539513243e+00,0,0,0,0);
INSERT INTO "memories" VALUES(1456074443980800018,'list:6303676792','list:6303676792.2c5e8509dc',0,0,1,1.7672256001428570748e+09,1.7672256001428570748e+09,1,0,0.212,6.4133,0,0,0,0);
INSERT INTO "memories" VALUES(1456074443980800905,'pl','on-sun',1,0,0,1767300000.0,1767436800.0,2,NULL,2.3065,2.11810397045901588342e+00,0,0,0,0);
INSERT INTO "memories" VALUES(1456074443980800905,'pl','usually-mon',1,0,0,1767300000.0,1767436800.0,2,NULL,2.3065,2.11810397045901588342e+00,0,0,0,0);
INSERT INTO "memories" VALUES(1456074443980800906,'pl','on-sun',1,0,0,1767300000.0,1767436800.0,2,NULL,2.3065,2.11810397045901588342e+00,0,0,0,0);
INSERT INTO "memories" VALUES(1456074443980800906,'pl','usually-mon',1,0,0,1767300000.0,1767436800.0,2,NULL,2.3065,2.11810397045901588342e+00,0,0,0,0);
CREATE TABLE names (
    guild_id INTEGER NOT NULL,
    user_id  INTEGER NOT NULL,
    game_id  INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    name     TEXT NOT NULL,  -- after the key's columns, or SQLite 3.40's quick_check reports it as NULL
    PRIMARY KEY (guild_id, user_id, game_id)
) STRICT, WITHOUT ROWID;
INSERT INTO "names" VALUES(1456074443980800005,1456074443980800008,1,'player1');
INSERT INTO "names" VALUES(1456074443980800005,1456074443980800009,1,'player2');
INSERT INTO "names" VALUES(1456074443980800005,1456074443980800010,4,'player3');
INSERT INTO "names" VALUES(1456074443980800005,1456074443980800011,4,'player4');
INSERT INTO "names" VALUES(1456074443980800005,1456074443980800012,4,'player5');
INSERT INTO "names" VALUES(1456074443980800005,1456074443980800017,6303676793,'pupil1');
INSERT INTO "names" VALUES(1456074443980800005,1456074443980800018,6303676793,'pupil2');
INSERT INTO "names" VALUES(1456074443980800005,1456074443980800035,6303676793,'teacher');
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
INSERT INTO "practice_sessions" VALUES(1456074443980800011,1767225606258,0,'{"cards":"pl","language":"en","language_chosen":false,"seed":2892854203147690660,"queue":[{"item":"day-mon","level":0,"new":false,"retry":false},{"item":"day-tue","level":0,"new":true,"retry":false},{"item":"card-before-yesterday","level":0,"new":false,"retry":true},{"item":"day-wed","level":0,"new":true,"retry":false},{"item":"day-thu","level":0,"new":true,"retry":false},{"item":"day-fri","level":0,"new":true,"retry":false},{"item":"day-mon","level":1,"new":false,"retry":false},{"item":"day-tue","level":1,"new":false,"retry":false},{"item":"day-wed","level":1,"new":false,"retry":false}],"knows_days":false,"unit":"days","testing":false,"step":4,"answers":[{"question":{"item":"card-before-yesterday","variant":0,"level":0,"task":"meaning","right":"the day before yesterday","choices":["the day after tomorrow","the day before yesterday","today","tomorrow"]},"said":"the day after tomorrow","grade":"wrong"}],"lesson":null,"question":null,"correcting":true,"just_right":false}');
INSERT INTO "practice_sessions" VALUES(1456074443980800017,1767225600228,1,'{"cards":"pl","language":"pl","language_chosen":false,"seed":2021236159919207865,"queue":[],"knows_days":false,"unit":null,"testing":false,"step":16,"answers":[{"question":{"item":"list:6303676792.2c5e8509dc","variant":0,"level":0,"task":"meaning","right":"raspberry","choices":["plum","cherry","raspberry","pear"]},"said":"raspberry","grade":"right"},{"question":{"item":"list:6303676792.8ddad7122b","variant":0,"level":0,"task":"meaning","right":"apple","choices":["raspberry","pear","apple","cherry"]},"said":"apple","grade":"right"},{"question":{"item":"list:6303676792.2314a49708","variant":0,"level":0,"task":"meaning","right":"pear","choices":["plum","pear","raspberry","apple"]},"said":"pear","grade":"right"},{"question":{"item":"list:6303676792.5194c077aa","variant":0,"level":0,"task":"meaning","right":"plum","choices":["cherry","apple","plum","pear"]},"said":"plum","grade":"right"},{"question":{"item":"list:6303676792.719cd03e2e","variant":0,"level":0,"task":"meaning","right":"cherry","choices":["plum","cherry","pear","apple"]},"said":"cherry","grade":"right"},{"question":{"item":"list:6303676792.2c5e8509dc","variant":0,"level":1,"task":"phrase","right":"malina","choices":["śliwka","malina","jabłko","gruszka"]},"said":"malina","grade":"right"},{"question":{"item":"list:6303676792.8ddad7122b","variant":0,"level":1,"task":"phrase","right":"jabłko","choices":["jabłko","śliwka","wiśnia / czereśnia","gruszka"]},"said":"jabłko","grade":"right"},{"question":{"item":"list:6303676792.2314a49708","variant":0,"level":1,"task":"phrase","right":"gruszka","choices":["śliwka","gruszka","jabłko","wiśnia / czereśnia"]},"said":"gruszka","grade":"right"},{"question":{"item":"list:6303676792.5194c077aa","variant":0,"level":1,"task":"phrase","right":"śliwka","choices":["jabłko","malina","śliwka","gruszka"]},"said":"śliwka","grade":"right"},{"question":{"item":"list:6303676792.719cd03e2e","variant":0,"level":1,"task":"phrase","right":"wiśnia / czereśnia","choices":["śliwka","jabłko","wiśnia / czereśnia","gruszka"]},"said":"wiśnia / czereśnia","grade":"right"}],"lesson":null,"question":null,"correcting":false,"just_right":true,"topics":["list:6303676792"],"interrupts":null,"shared":false,"word_lists":[{"id":6303676792,"name":"Fruit","cards":"pl","pairs":[["jabłko","apple"],["gruszka","pear"],["śliwka","plum"],["wiśnia / czereśnia","cherry"],["malina","raspberry"]],"place":1456074443980800005}],"aside":[],"homework":6303676793}');
CREATE TABLE registrations (
    application_id INTEGER PRIMARY KEY,
    digest         TEXT NOT NULL
) STRICT;
INSERT INTO "registrations" VALUES(1456074443980800000,'409ad78033ebaa5b43230a0419d40dbe7d18b26c7dab4f6089898c4a4af6aa7b');
CREATE TABLE reports (
    guild_id INTEGER NOT NULL,
    user_id  INTEGER NOT NULL,
    game_id  INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    card     TEXT NOT NULL,
    colour   TEXT NOT NULL,
    answered INTEGER NOT NULL,
    missed   INTEGER NOT NULL, mistakes TEXT NOT NULL DEFAULT '[]',
    PRIMARY KEY (guild_id, user_id, game_id, card)
) STRICT, WITHOUT ROWID;
INSERT INTO "reports" VALUES(1456074443980800005,1456074443980800010,4,'before-yesterday','red',1,1,'[]');
INSERT INTO "reports" VALUES(1456074443980800005,1456074443980800011,4,'before-yesterday','blue',1,1,'[]');
INSERT INTO "reports" VALUES(1456074443980800005,1456074443980800017,6303676793,'malina	raspberry','red',1,1,'[{"round":1,"today":0,"question":{"subject":"malina\traspberry","right":0,"choices":["malina","śliwka","wiśnia / czereśnia","jabłko"],"item":"list:6303676792.2c5e8509dc","cue":"**raspberry**","teaching":null},"said":1}]');
INSERT INTO "reports" VALUES(1456074443980800005,1456074443980800018,6303676793,'malina	raspberry','blue',1,1,'[{"round":1,"today":2,"question":{"subject":"malina\traspberry","right":0,"choices":["malina","śliwka","wiśnia / czereśnia","jabłko"],"item":"list:6303676792.2c5e8509dc","cue":"**raspberry**","teaching":null},"said":1}]');
INSERT INTO "reports" VALUES(1456074443980800005,1456074443980800905,6,'w niedzielę	on Sunday','red',1,0,'[]');
INSERT INTO "reports" VALUES(1456074443980800005,1456074443980800905,6,'w piątki	on Fridays','red',1,0,'[]');
INSERT INTO "reports" VALUES(1456074443980800005,1456074443980800906,6,'w niedzielę	on Sunday','blue',1,0,'[]');
INSERT INTO "reports" VALUES(1456074443980800005,1456074443980800906,6,'w piątki	on Fridays','blue',1,0,'[]');
CREATE TABLE "turns" (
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
INSERT INTO "turns" VALUES(1,1,'blue',6,-1,'day:11',NULL,'{"answer":5}');
INSERT INTO "turns" VALUES(1,2,'yellow',6,2,'day:0',0,'{"answer":0}');
INSERT INTO "turns" VALUES(1,3,'blue',5,2,'day:18',4,'{"answer":4}');
INSERT INTO "turns" VALUES(1,4,'yellow',3,2,'day:5',5,'{"answer":5}');
INSERT INTO "turns" VALUES(1,5,'blue',3,1,'day:22',1,'{"answer":1}');
INSERT INTO "turns" VALUES(1,6,'yellow',6,-1,'day:10',3,'{"answer":3}');
INSERT INTO "turns" VALUES(1,7,'blue',6,2,'day:2',2,'{"answer":2}');
INSERT INTO "turns" VALUES(1,8,'yellow',4,1,'day:15',1,'{"answer":1}');
INSERT INTO "turns" VALUES(1,9,'blue',3,0,'day:5',5,'{"answer":5}');
INSERT INTO "turns" VALUES(1,10,'yellow',5,5,'day:25',4,'{"answer":4}');
INSERT INTO "turns" VALUES(1,11,'blue',5,-1,'day:9',NULL,'{"answer":2}');
INSERT INTO "turns" VALUES(1,12,'yellow',2,1,'day:0',NULL,'{"answer":0}');
INSERT INTO "turns" VALUES(1,13,'blue',5,1,'day:15',NULL,'{"answer":1}');
INSERT INTO "turns" VALUES(1,14,'yellow',4,-2,'day:2',2,'{"answer":2}');
INSERT INTO "turns" VALUES(1,15,'blue',2,7,'day:24',3,'{"answer":3}');
INSERT INTO "turns" VALUES(1,16,'yellow',4,3,'day:9',NULL,'{"answer":2}');
INSERT INTO "turns" VALUES(1,17,'blue',5,-2,'day:27',6,'{"answer":6}');
INSERT INTO "turns" VALUES(1,18,'yellow',6,-2,'day:13',6,'{"answer":6}');
INSERT INTO "turns" VALUES(1,19,'blue',4,-2,'day:1',NULL,'{"answer":1}');
INSERT INTO "turns" VALUES(1,20,'yellow',5,NULL,'day:18',NULL,NULL);
INSERT INTO "turns" VALUES(1,21,'blue',2,0,'day:3',NULL,'{"answer":3}');
INSERT INTO "turns" VALUES(1,22,'yellow',4,NULL,'lane:1',NULL,NULL);
INSERT INTO "turns" VALUES(1,23,'blue',2,-2,'day:3',NULL,'{"answer":3}');
INSERT INTO "turns" VALUES(1,24,'yellow',6,NULL,'centre',NULL,NULL);
INSERT INTO "turns" VALUES(3,1,'yellow',5,2,'day:27',6,'{"offered":[2,2]}');
INSERT INTO "turns" VALUES(3,2,'red',4,-2,'day:1',1,'{"offered":[2,-2]}');
INSERT INTO "turns" VALUES(3,3,'blue',1,0,'day:7',0,'{"offered":[0,1]}');
INSERT INTO "turns" VALUES(3,4,'yellow',2,1,'day:2',2,'{"offered":[1,1]}');
INSERT INTO "turns" VALUES(3,5,'red',4,-1,'day:4',4,'{"offered":[-1,4]}');
INSERT INTO "turns" VALUES(3,6,'blue',1,2,'day:10',3,'{"offered":[-1,2]}');
INSERT INTO "turns" VALUES(4,1,'red',4,-2,'day:1',NULL,'{"answer":2}');
INSERT INTO "turns" VALUES(4,2,'blue',6,-2,'day:10',NULL,'{"answer":4}');
INSERT INTO "turns" VALUES(4,3,'yellow',2,-2,'day:20',6,'{"answer":6}');
INSERT INTO "turns" VALUES(5,1,'red',4,0,'day:3',3,'{"offered":[0,2,1],"taken":null}');
INSERT INTO "turns" VALUES(5,2,'blue',6,3,'day:15',1,'{"offered":[3,2,1],"taken":null}');
INSERT INTO "turns" VALUES(5,3,'yellow',3,-2,'day:21',0,'{"offered":[-2,2,1],"taken":null}');
INSERT INTO "turns" VALUES(5,4,'red',4,1,'day:8',1,'{"offered":[2,2,1],"taken":null}');
INSERT INTO "turns" VALUES(5,5,'blue',4,2,'day:21',0,'{"offered":[2,2,2],"taken":null}');
INSERT INTO "turns" VALUES(5,6,'yellow',1,3,'day:25',4,'{"offered":[3,2,2],"taken":null}');
INSERT INTO "turns" VALUES(5,7,'red',3,2,'day:13',6,'{"offered":[-1,2,2],"taken":null}');
INSERT INTO "turns" VALUES(5,8,'blue',4,-1,'day:24',3,'{"offered":[-1,-6,2],"taken":null}');
INSERT INTO "turns" VALUES(5,9,'yellow',1,-6,'day:20',6,'{"offered":[-1,-6,2],"taken":{"from":"red","piece":1}}');
INSERT INTO "turns" VALUES(5,10,'red',6,-1,'day:18',4,'{"offered":[-1,2,2],"taken":null}');
INSERT INTO "turns" VALUES(5,11,'blue',4,2,'day:2',2,'{"offered":[-4,2,2],"taken":null}');
INSERT INTO "turns" VALUES(5,12,'yellow',3,-4,'day:19',5,'{"offered":[-4,-3,2],"taken":null}');
INSERT INTO "turns" VALUES(5,13,'red',5,1,'day:24',NULL,'{"offered":[1,-3,2],"taken":null}');
INSERT INTO "turns" VALUES(5,14,'blue',5,-2,'day:5',5,'{"offered":[-2,-3,2],"taken":{"from":"yellow","piece":6}}');
INSERT INTO "turns" VALUES(5,15,'yellow',5,6,'day:2',2,'{"offered":[6,-3,2],"taken":null}');
INSERT INTO "turns" VALUES(5,16,'red',5,-3,'day:26',5,'{"offered":[2,-3,2],"taken":{"from":"blue","piece":0}}');
INSERT INTO "turns" VALUES(6,1,'red',5,1,'day:5',5,'{"right":true}');
INSERT INTO "turns" VALUES(6,2,'blue',4,1,'day:11',4,'{"right":true}');
INSERT INTO "turns" VALUES(6,3,'red',6,3,'day:14',0,'{"right":true}');
INSERT INTO "turns" VALUES(6,4,'blue',5,3,'day:19',5,'{"right":true}');
INSERT INTO "turns" VALUES(6303676793,1,'red',1,-2,'day:26',NULL,'{"right":false}');
INSERT INTO "turns" VALUES(6303676793,2,'blue',3,-2,'day:7',NULL,'{"right":false}');
CREATE TABLE upkeep (
    identity    TEXT NOT NULL,     -- in the names of its backups, so that another database never deletes them
    erasures    INTEGER NOT NULL,  -- since the file was last rebuilt; earlier versions left traces of theirs
    scrub_after REAL NOT NULL      -- the earliest time for rebuilding it again
, predates_identity INTEGER NOT NULL DEFAULT 0) STRICT;
INSERT INTO "upkeep" VALUES('9ec682d4',0,1.79872642853979706764e+09,0);
CREATE TABLE word_lists (
    id       INTEGER PRIMARY KEY,
    guild_id INTEGER NOT NULL,
    name     TEXT NOT NULL,
    cards    TEXT NOT NULL,
    pairs    TEXT NOT NULL,  -- JSON: what was understood
    typed    TEXT NOT NULL,  -- as it left the form, so it always fits the form again
    UNIQUE (guild_id, name)
) STRICT;
INSERT INTO "word_lists" VALUES(6303676792,1456074443980800005,'Fruit','pl','[["jabłko", "apple"], ["gruszka", "pear"], ["śliwka", "plum"], ["wiśnia / czereśnia", "cherry"], ["malina", "raspberry"]]','jabłko = apple
gruszka = pear
śliwka = plum
wiśnia / czereśnia = cherry
malina = raspberry');
CREATE UNIQUE INDEX games_live ON games (channel_id) WHERE phase IN ('lobby', 'playing');
CREATE INDEX games_won ON games (channel_id, id) WHERE phase = 'won';
CREATE INDEX games_waking ON games (wake_at, guild_id) WHERE wake_at IS NOT NULL;
CREATE INDEX games_unshown ON games (guild_id) WHERE unshown;
CREATE INDEX games_by_guild ON games (guild_id);
CREATE INDEX guilds_removed ON guilds (purge_at) WHERE purge_at IS NOT NULL;
CREATE INDEX players_ranked ON players (guild_id, rating DESC) WHERE rating IS NOT NULL;
CREATE INDEX games_live_by_guild ON games (guild_id) WHERE phase IN ('lobby', 'playing');
CREATE INDEX names_by_game ON names (game_id);
CREATE INDEX reports_by_game ON reports (game_id);
CREATE INDEX memories_of_lists ON memories (language) WHERE language GLOB 'list:*';
CREATE INDEX homework_by_game ON homework (game_id);
CREATE TRIGGER word_list_deleted AFTER DELETE ON word_lists BEGIN
    DELETE FROM memories WHERE language GLOB 'list:*' AND language = 'list:' || old.id;
END;
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('games',6303676842);
COMMIT;
