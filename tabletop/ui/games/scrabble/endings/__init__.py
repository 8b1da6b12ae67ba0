"""What follows a round or the game: the verdict, the extras and the servant."""
