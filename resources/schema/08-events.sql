CREATE TABLE shows (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL DEFAULT '',
    venue TEXT NOT NULL DEFAULT '',
    game_master TEXT NOT NULL DEFAULT '',
    club TEXT NOT NULL DEFAULT '',
    ages TEXT NOT NULL DEFAULT ''
) STRICT;

-- Lengths are hundredths of a millimetre.
CREATE TABLE show_tables (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    show INTEGER NOT NULL REFERENCES shows ON DELETE CASCADE,
    name TEXT NOT NULL,
    width INTEGER NOT NULL,
    depth INTEGER NOT NULL
) STRICT;

-- Times are those on the hall's clock.
CREATE TABLE show_slots (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    show INTEGER NOT NULL REFERENCES shows ON DELETE CASCADE,
    day TEXT NOT NULL,
    starts TEXT NOT NULL,
    minutes INTEGER NOT NULL CHECK (minutes > 0)
) STRICT;

-- A run keeps its own copy of the scenario, with any house rules written into it.
CREATE TABLE runs (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    show INTEGER NOT NULL REFERENCES shows ON DELETE CASCADE,
    uid TEXT NOT NULL,
    time_slot INTEGER REFERENCES show_slots ON DELETE SET NULL,
    show_table INTEGER REFERENCES show_tables ON DELETE SET NULL,
    title TEXT NOT NULL,
    rules TEXT NOT NULL,
    first_side TEXT NOT NULL,
    second_side TEXT NOT NULL,
    scenario TEXT NOT NULL,
    built_in INTEGER NOT NULL,
    description TEXT NOT NULL,
    period TEXT NOT NULL,
    scale TEXT NOT NULL,
    least_players INTEGER NOT NULL,
    most_players INTEGER NOT NULL,
    minutes_a_turn INTEGER NOT NULL,
    -- JSON: the playtest's counts of wins, lengths and margins.
    forecast TEXT NOT NULL,
    sheet INTEGER REFERENCES score_sheets ON DELETE SET NULL,
    turns_played INTEGER NOT NULL
) STRICT;

CREATE INDEX runs_by_show ON runs (show);

CREATE TABLE run_seats (
    run INTEGER NOT NULL REFERENCES runs ON DELETE CASCADE,
    position INTEGER NOT NULL,
    side INTEGER NOT NULL CHECK (side IN (0, 1)),
    command TEXT NOT NULL,
    -- One to a line.
    players TEXT NOT NULL,
    PRIMARY KEY (run, position)
) STRICT, WITHOUT ROWID;
