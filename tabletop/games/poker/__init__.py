"""Tickle Poker: every hand finds a loser."""
