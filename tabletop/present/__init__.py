"""Turns views into what is said and offered, once, for the window, the TV and phones to lay out."""
