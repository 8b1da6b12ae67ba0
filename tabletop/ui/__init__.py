"""The window. Each folder is a layer, and `docs/architecture.md` gives their order."""
