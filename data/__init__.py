"""Storage: the only package that speaks SQL."""

from data import released
from game.released import importer

importer.install(released.MODULES, released.NAMES)
