"""What moderators and server managers read."""
