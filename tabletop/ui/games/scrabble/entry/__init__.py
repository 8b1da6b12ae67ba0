"""Entering a turn: tiles, a score, a challenge, or the racks that are left."""
