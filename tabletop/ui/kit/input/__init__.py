"""Keys, and the commands and fields that they work."""
