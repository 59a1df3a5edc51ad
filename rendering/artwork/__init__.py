"""The SVG sources of `rendering/art`, and their builder. They are left out of the wheel.

After changing an SVG file, `layout.py` or the colours, run `make pictures`. Keep colours flat, because a
gradient does not fit the palette. The art is this project's own.
"""
