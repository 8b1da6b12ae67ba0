"""Draws the board, the grid of rounds and the words beside them."""
