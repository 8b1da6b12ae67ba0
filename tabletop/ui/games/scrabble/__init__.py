"""The screens of Strip Scrabble."""
