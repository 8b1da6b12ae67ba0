"""Each game's screens, their catalogue, and what they share."""
