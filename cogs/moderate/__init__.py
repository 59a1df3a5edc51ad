"""What moderators and server managers may do."""
