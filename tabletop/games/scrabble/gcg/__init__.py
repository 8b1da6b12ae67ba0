"""A game to and from a GCG record."""
