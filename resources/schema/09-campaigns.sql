-- A campaign refers to no army or list: its plan, in TOML, holds copies. The position is JSON. The
-- columns from title to winner are copied from those two, for listing.
CREATE TABLE campaigns (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    title TEXT NOT NULL DEFAULT '',
    rules TEXT NOT NULL DEFAULT '',
    first_year INTEGER NOT NULL DEFAULT 1,
    turn INTEGER NOT NULL DEFAULT 0,
    over INTEGER NOT NULL DEFAULT 0,
    winner TEXT NOT NULL DEFAULT '',
    -- Counts its saves, so that each of them touches this row.
    revision INTEGER NOT NULL DEFAULT 0,
    position BLOB NOT NULL DEFAULT x''
) STRICT;

-- These two stand apart so that saving a season does not write them out again.
CREATE TABLE campaign_plans (
    campaign INTEGER PRIMARY KEY REFERENCES campaigns ON DELETE CASCADE,
    plan TEXT NOT NULL
) STRICT;

CREATE TABLE campaign_pictures (
    campaign INTEGER PRIMARY KEY REFERENCES campaigns ON DELETE CASCADE,
    picture BLOB NOT NULL
) STRICT;

-- The opening is the position to rewind to. The record holds the tallies and the chronicle.
CREATE TABLE campaign_seasons (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    campaign INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    turn INTEGER NOT NULL,
    opening BLOB NOT NULL,
    record BLOB NOT NULL,
    UNIQUE (campaign, turn)
) STRICT;
