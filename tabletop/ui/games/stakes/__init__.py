"""Choosing what a loss costs, and writing the table's list."""
