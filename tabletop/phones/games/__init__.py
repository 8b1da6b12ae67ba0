"""What each game shows on a phone, and takes from it."""
