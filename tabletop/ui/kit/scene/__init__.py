"""A frame as plain values, and the widgets that paint it and read it out."""
