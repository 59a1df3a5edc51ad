"""What each command and button does. A handler runs once its interaction is acknowledged."""
