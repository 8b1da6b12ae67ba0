"""What a key or a click means."""
