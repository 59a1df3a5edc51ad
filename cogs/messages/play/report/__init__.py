"""What a game in teams tells of its answers: all of them to its host, and their own to each member."""
