"""Changing an earlier score or play."""
