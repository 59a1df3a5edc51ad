"""What surrounds a match: the lobby, the people, the clock, pauses, news and ranking."""
