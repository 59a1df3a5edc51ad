"""Looking after the file: backups, restoring and inspection."""
