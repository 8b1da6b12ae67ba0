"""Finds the files that ship with the app."""

from pathlib import Path


def resource(name: str) -> Path:
    """A wheel or a built app carries `resources` inside the package, a checkout beside it."""
    package = Path(__file__).parent.parent
    inside = package / "resources"
    return (inside if inside.is_dir() else package.parent / "resources") / name
