"""The screens around the games: home, the lobby, the menu, help, preferences and privacy."""
