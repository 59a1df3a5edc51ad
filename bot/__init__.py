"""The process: command line, settings, client, languages and the service that runs a turn."""

from bot.released import forwards
from game.released import importer

importer.install(forwards.MODULES, forwards.NAMES, forwards.ARGUMENTS, forwards.CONVERSIONS)
