-- What one source counted for one side of a soccer match. NULL is unknown.
CREATE TABLE soccer_counts (
    match_id TEXT NOT NULL REFERENCES soccer_matches (id) ON DELETE CASCADE,
    source TEXT NOT NULL,
    home INTEGER NOT NULL,
    shots INTEGER,
    box INTEGER,
    outside INTEGER,
    on_target INTEGER,
    box_on_target INTEGER,
    big_chances INTEGER,
    penalty_goals INTEGER,
    -- Put into the side's own net.
    own_goals INTEGER,
    PRIMARY KEY (match_id, source, home)
);
