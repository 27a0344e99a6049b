-- `revision` counts a row's edits, so that loading an older export never undoes a correction.
CREATE TABLE lacrosse_games (
    id TEXT PRIMARY KEY,
    home_id TEXT NOT NULL REFERENCES teams (id),
    away_id TEXT NOT NULL REFERENCES teams (id),
    date TEXT,
    field TEXT NOT NULL DEFAULT 'men',
    -- both, home or away; blank for whichever sides have shots.
    charted TEXT NOT NULL DEFAULT '',
    -- Whether an unmarked shot was not off a pass. NULL until chosen.
    passes_charted INTEGER,
    home_starts_right INTEGER NOT NULL DEFAULT 1,
    quarter_minutes INTEGER NOT NULL DEFAULT 15,
    home_roster TEXT NOT NULL DEFAULT '',
    away_roster TEXT NOT NULL DEFAULT '',
    -- The ids of deleted shots, between spaces, so that an export does not bring them back.
    removed_shots TEXT NOT NULL DEFAULT '',
    -- Where the logger is.
    quarter INTEGER NOT NULL DEFAULT 1,
    home_goalie TEXT NOT NULL DEFAULT '',
    away_goalie TEXT NOT NULL DEFAULT '',
    revision INTEGER NOT NULL DEFAULT 0
);

-- NULL and blank are unknown. An own goal is a row of the side that it counts for.
CREATE TABLE lacrosse_shots (
    game_id TEXT NOT NULL REFERENCES lacrosse_games (id) ON DELETE CASCADE,
    id TEXT NOT NULL,
    sequence REAL NOT NULL,
    side INTEGER NOT NULL,
    result TEXT NOT NULL,
    x REAL NOT NULL,
    y REAL NOT NULL,
    offpass INTEGER,
    hand TEXT NOT NULL DEFAULT '',
    strength TEXT NOT NULL DEFAULT '',
    free_position INTEGER,
    empty_net INTEGER,
    quarter INTEGER,
    clock REAL,
    player TEXT NOT NULL DEFAULT '',
    goalie TEXT NOT NULL DEFAULT '',
    video TEXT NOT NULL DEFAULT '',
    video_time REAL,
    revision INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (game_id, id)
) WITHOUT ROWID;

-- The official box score, as typed in.
CREATE TABLE lacrosse_box (
    game_id TEXT NOT NULL REFERENCES lacrosse_games (id) ON DELETE CASCADE,
    side INTEGER NOT NULL,
    goals INTEGER,
    shots INTEGER,
    saves INTEGER,
    PRIMARY KEY (game_id, side)
);

-- Where this computer keeps each video that shots name. The path is never exported.
CREATE TABLE lacrosse_videos (
    game_id TEXT NOT NULL REFERENCES lacrosse_games (id) ON DELETE CASCADE,
    name TEXT NOT NULL,
    path TEXT NOT NULL,
    PRIMARY KEY (game_id, name)
);
