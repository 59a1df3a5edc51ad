"""What every command and button shares: the way in, the caller, guards and options."""
