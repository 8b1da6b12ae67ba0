"""The screens around the games: home, set-up, menus and help."""
