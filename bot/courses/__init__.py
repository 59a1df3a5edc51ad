"""The courses in `bot/locales`: reading them, checking them, and wording them for a reader."""
