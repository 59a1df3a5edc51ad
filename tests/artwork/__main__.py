"""Rebuilds the art, then the contact sheets and the pictures in the docs: `python -m tests.artwork`."""

from tests.artwork import build, sheet

build.main()
sheet.main()
