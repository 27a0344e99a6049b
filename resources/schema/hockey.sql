CREATE TABLE hockey_games (
    id TEXT PRIMARY KEY,
    date TEXT NOT NULL,
    home_id TEXT NOT NULL REFERENCES teams (id),
    away_id TEXT NOT NULL REFERENCES teams (id)
);
CREATE INDEX hockey_games_by_date ON hockey_games (date);

-- What one source says about one game, empty-net goals included and the shoot-out not. NULL is unknown.
CREATE TABLE hockey_records (
    game_id TEXT NOT NULL REFERENCES hockey_games (id) ON DELETE CASCADE,
    source TEXT NOT NULL,
    file TEXT NOT NULL,
    league TEXT NOT NULL,
    home_goals INTEGER,
    away_goals INTEGER,
    home_xg REAL,
    away_xg REAL,
    shot_count INTEGER,  -- of both teams, with an xG
    seconds REAL,
    home_won_shootout INTEGER,
    marks_empty_nets INTEGER NOT NULL,
    -- Packed rows, laid out as PACKED in modeling/hockey/batch.py, and their shooters, one a line.
    shots BLOB NOT NULL,
    players TEXT NOT NULL,
    PRIMARY KEY (game_id, source)
);

-- What the user entered. It is kept apart from the records, so loading a file again leaves it alone.
CREATE TABLE hockey_empty_nets (
    game_id TEXT PRIMARY KEY REFERENCES hockey_games (id) ON DELETE CASCADE,
    home_empty INTEGER NOT NULL,
    away_empty INTEGER NOT NULL,
    home_empty_xg REAL NOT NULL,
    away_empty_xg REAL NOT NULL
);
