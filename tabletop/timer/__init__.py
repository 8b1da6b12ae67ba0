"""The timed forfeit: its card, Last Words, its stages and its countdown."""
