"""Strip Scrabble: every round's lowest score loses."""
