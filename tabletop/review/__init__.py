"""Looks back on saved evenings: timelines, figures and exports. It applies no rule."""
