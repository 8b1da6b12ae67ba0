"""What follows a round or the game: the verdict, what is owed, and the finale."""
