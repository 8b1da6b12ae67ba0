"""Runs an evening in plain Python: performing, saving, undoing and keeping time."""
