"""The GCG format for game records."""
