"""A small second process that makes all the sound, and rings if the window dies or freezes."""
