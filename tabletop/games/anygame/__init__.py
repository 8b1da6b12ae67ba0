"""Any game: the table plays something else, and the app keeps the stakes."""
