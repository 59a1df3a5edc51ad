"""Measures the real bot process against a loopback Discord. docs/scaling.md has the method."""
