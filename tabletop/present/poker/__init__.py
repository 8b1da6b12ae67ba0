"""What Tickle Poker says and shows."""
