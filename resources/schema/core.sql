CREATE TABLE settings (
    key TEXT PRIMARY KEY,
    value TEXT NOT NULL
);

CREATE TABLE teams (
    id TEXT PRIMARY KEY,
    sport TEXT NOT NULL,
    name TEXT NOT NULL
);

-- Every known spelling of a team, its own name included, with case and accents folded.
CREATE TABLE aliases (
    sport TEXT NOT NULL,
    alias TEXT NOT NULL,
    team_id TEXT NOT NULL REFERENCES teams (id),
    PRIMARY KEY (sport, alias)
);

-- The coach's notes on a match of any sport.
CREATE TABLE notes (
    match_id TEXT PRIMARY KEY,
    text TEXT NOT NULL
);

CREATE TABLE models (
    kind TEXT NOT NULL,
    name TEXT NOT NULL,
    json TEXT NOT NULL,
    PRIMARY KEY (kind, name)
);
