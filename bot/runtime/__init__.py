"""What keeps the process orderly: admission, limits, logs, metrics, the time and the process lock."""
