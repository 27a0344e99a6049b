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

-- Teams whose name the user chose. It outlives a link to another spelling.
CREATE TABLE named_teams (
    team_id TEXT PRIMARY KEY REFERENCES teams (id)
);

-- Spellings that the user said are two teams, in alphabetical order, so that they are not asked again.
CREATE TABLE different_teams (
    first TEXT NOT NULL,
    second TEXT NOT NULL,
    PRIMARY KEY (first, second)
);

-- Every file or sheet that was loaded, and what was wrong with it.
CREATE TABLE files (
    name TEXT PRIMARY KEY,
    source TEXT NOT NULL,
    sport TEXT NOT NULL,
    rows INTEGER NOT NULL,
    loaded TEXT NOT NULL
);

CREATE TABLE problems (
    file TEXT NOT NULL,
    row INTEGER,
    reason TEXT NOT NULL
);
CREATE INDEX problems_by_file ON problems (file);

-- How the user mapped the columns of a table with this header.
CREATE TABLE mappings (
    header TEXT PRIMARY KEY,
    json TEXT NOT NULL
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
