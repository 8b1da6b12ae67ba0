"""Strip Scrabble on a phone."""
