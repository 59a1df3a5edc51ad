"""The rules of Dni tygodnia. Standard library only: no I/O and no clock."""

from game.released import forwards, importer

importer.install(forwards.MODULES, forwards.NAMES, forwards.ARGUMENTS)
