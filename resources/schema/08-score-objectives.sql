-- The game was drawn by its rules, as against nobody being recorded as holding the field.
ALTER TABLE score_sheets ADD COLUMN drawn INTEGER NOT NULL DEFAULT 0;

CREATE TABLE score_objectives (
    sheet INTEGER NOT NULL REFERENCES score_sheets ON DELETE CASCADE,
    position INTEGER NOT NULL,
    name TEXT NOT NULL,
    points INTEGER NOT NULL,
    holder INTEGER CHECK (holder IN (0, 1)),
    PRIMARY KEY (sheet, position)
) STRICT;
