"""What the bot says: game state in, letters out. Nothing here talks to Discord."""
