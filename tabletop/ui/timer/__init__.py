"""The screens of a timed forfeit."""
