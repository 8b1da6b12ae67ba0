"""What losers pay in any game: the terms, the bill, the time card, the list and the extras."""
