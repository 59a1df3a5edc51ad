"""Getting a game's messages into its channel, once each."""
