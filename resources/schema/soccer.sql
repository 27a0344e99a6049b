CREATE TABLE soccer_matches (
    id TEXT PRIMARY KEY,
    date TEXT NOT NULL,
    home_id TEXT NOT NULL REFERENCES teams (id),
    away_id TEXT NOT NULL REFERENCES teams (id)
);
CREATE INDEX soccer_matches_by_home ON soccer_matches (home_id, date);

-- What one file says about one match. NULL is unknown. The source "By hand" holds the facts that the user entered,
-- and its flags are the user's word that the match lists everything of that kind.
CREATE TABLE soccer_records (
    match_id TEXT NOT NULL REFERENCES soccer_matches (id) ON DELETE CASCADE,
    source TEXT NOT NULL,
    file TEXT NOT NULL,
    date TEXT NOT NULL,
    -- The provider's own id for the match.
    ref TEXT,
    -- "home" or "away" where the file holds that side's shots only.
    side TEXT NOT NULL DEFAULT '',
    -- The final score, stated or counted, as 100 * home + away. Sources are linked by it.
    tally INTEGER,
    league TEXT,
    season TEXT,
    home_odds REAL,
    draw_odds REAL,
    away_odds REAL,
    home_goals INTEGER,
    away_goals INTEGER,
    home_reds INTEGER,
    away_reds INTEGER,
    neutral INTEGER,
    has_shots INTEGER NOT NULL DEFAULT 0,
    has_xg INTEGER NOT NULL DEFAULT 0,
    has_outcomes INTEGER NOT NULL DEFAULT 0,
    has_goals INTEGER NOT NULL DEFAULT 0,
    has_corners INTEGER NOT NULL DEFAULT 0,
    has_cards INTEGER NOT NULL DEFAULT 0,
    -- Packed rows, laid out as PACKED in modeling/data/soccer/events.py.
    events BLOB NOT NULL DEFAULT x''
);
CREATE INDEX soccer_records_by_match ON soccer_records (match_id);

-- One event added (no `old`), changed, or removed (no `new`) by hand. Both are JSON.
CREATE TABLE soccer_edits (
    id TEXT PRIMARY KEY,
    match_id TEXT NOT NULL REFERENCES soccer_matches (id) ON DELETE CASCADE,
    old TEXT,
    new TEXT,
    -- How many such events the files had at the time. One more means that a file now has this one too.
    alike INTEGER NOT NULL,
    -- Part of a match typed in from nothing, which gives way once a file supplies its shots.
    typed INTEGER NOT NULL
);
CREATE INDEX soccer_edits_by_match ON soccer_edits (match_id);

-- The player names and situations that packed events refer to.
CREATE TABLE soccer_words (
    id INTEGER PRIMARY KEY,
    word TEXT NOT NULL UNIQUE
);
