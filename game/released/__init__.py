"""Keeps the Python names of earlier releases working. The project's own code uses none of them."""
