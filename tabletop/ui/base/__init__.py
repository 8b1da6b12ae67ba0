"""What every screen stands on: the `Screen` class, its view of the app, and common dialogs."""
