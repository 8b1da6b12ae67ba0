"""The window's side: which phone holds which seat, what it is shown, and what it may do."""
