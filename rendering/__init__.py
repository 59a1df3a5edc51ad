"""Pictures: a match and translated labels in, image bytes out."""

from game.released import importer
from rendering import released

importer.install(released.MODULES, released.NAMES)
