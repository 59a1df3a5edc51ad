"""Measures the real bot process against a loopback Discord. docs/performance.md has the method."""
