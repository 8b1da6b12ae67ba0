"""What screens are made of: a scene to describe them on, and a canvas that shows it."""
