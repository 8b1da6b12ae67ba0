"""Finds the best play for a rack."""
