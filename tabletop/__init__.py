"""A desktop companion for Tickle Poker and Strip Scrabble."""

__version__ = "1.0.0"
