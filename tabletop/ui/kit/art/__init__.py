"""Drawings: cards, tiles, badges and confetti."""
