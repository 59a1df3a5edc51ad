"""Pictures: a match and translated labels in, image bytes out."""
