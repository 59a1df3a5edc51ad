"""What every command and button shares: the error boundary, the caller, button ids and options."""
