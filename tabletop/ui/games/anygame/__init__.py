"""The screens of Any game."""
