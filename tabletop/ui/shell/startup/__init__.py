"""From the command to the first frame, and what is put off until after it."""
