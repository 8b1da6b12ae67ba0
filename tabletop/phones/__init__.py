"""Players’ phones. Nothing here is imported until a table asks for them, and nothing imports Qt."""
