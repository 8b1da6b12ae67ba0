"""What losers pay, whatever the game: the terms, the bill, the time card and the list."""
