"""A player's card: its questions, and the limits that the answers give."""
