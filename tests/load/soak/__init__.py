"""Many games on the real process, under kills and faults, judged from the outside."""
