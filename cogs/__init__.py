"""Discord: commands, buttons and messages."""
