"""The SVG sources of `rendering/art`, and their builder. They are left out of the wheel."""
