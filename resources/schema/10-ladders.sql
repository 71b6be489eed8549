-- The text is the ladder's TOML, with its scenarios and the games played. The title is copied from it.
CREATE TABLE ladders (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    title TEXT NOT NULL,
    text TEXT NOT NULL
) STRICT;
