"""The page of who is at the table."""
