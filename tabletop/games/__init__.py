"""The evening and its games, as pure functions over frozen values."""
