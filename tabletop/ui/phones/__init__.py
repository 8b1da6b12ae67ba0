"""The laptop’s screens about phones. They are imported only when a table asks for phones."""
