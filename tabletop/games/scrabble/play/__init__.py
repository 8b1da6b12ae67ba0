"""The steps of a game: turns, rounds, corrections."""
