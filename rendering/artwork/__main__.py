"""Rebuilds the art, then the contact sheets and the pictures in the docs: `python -m rendering.artwork`."""

from rendering.artwork import build, sheet

build.main()
sheet.main()
