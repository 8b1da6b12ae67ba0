"""Tiles, the board, scoring, word lists and GCG game records."""
