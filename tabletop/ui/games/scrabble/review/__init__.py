"""A past game in the review."""
