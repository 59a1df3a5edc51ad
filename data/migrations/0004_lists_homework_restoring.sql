-- Set in a backup alone: a digest of all its other values, by which a changed copy is refused.
ALTER TABLE upkeep ADD COLUMN seal TEXT;
