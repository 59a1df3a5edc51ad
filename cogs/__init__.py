"""Discord: commands, buttons and messages."""

from bot.released import importer

importer.install()
