"""Pictures: a match and translated labels go in, and image bytes come out.

`board`, `puzzle`, `replay`, `example` and `learning` each draw one kind of picture, with the tools in
`drawing`. `art` holds the shipped PNGs, which `artwork` builds from SVG.
"""
