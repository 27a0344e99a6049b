CREATE TABLE soccer_matches (
    id TEXT PRIMARY KEY,
    date TEXT NOT NULL,
    home_id TEXT NOT NULL REFERENCES teams (id),
    away_id TEXT NOT NULL REFERENCES teams (id)
);
CREATE INDEX soccer_matches_by_date ON soccer_matches (date);

-- What one source says about one match. NULL is unknown.
CREATE TABLE soccer_records (
    match_id TEXT NOT NULL REFERENCES soccer_matches (id) ON DELETE CASCADE,
    source TEXT NOT NULL,
    file TEXT NOT NULL,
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
    has_shots INTEGER NOT NULL,
    has_xg INTEGER NOT NULL,
    has_outcomes INTEGER NOT NULL,
    has_corners INTEGER NOT NULL,
    has_cards INTEGER NOT NULL,
    -- Packed rows, laid out as PACKED in modeling/data/soccer/events.py.
    events BLOB NOT NULL,
    PRIMARY KEY (match_id, source)
);

-- The player names and situations that packed events refer to.
CREATE TABLE soccer_words (
    id INTEGER PRIMARY KEY,
    word TEXT NOT NULL UNIQUE
);
