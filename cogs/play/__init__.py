"""Opening a table, playing at it, and its results."""
