"""Word lists: the built-in one, and reading those that a table brings."""
