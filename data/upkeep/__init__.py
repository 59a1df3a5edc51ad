"""Looking after the file: backups, restoring, inspection and adoption."""
