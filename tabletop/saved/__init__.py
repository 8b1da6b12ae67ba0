"""The format of a saved evening, in SQLite and in JSON alike, and its upgrades."""
