"""What the bot says: game state in, outgoing messages out. Nothing here talks to Discord."""
