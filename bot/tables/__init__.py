"""Running games: the service that every change passes, its scheduler, and the queue for pictures."""
