"""Brings an evening from an older format to today's, as plain JSON values.

Nothing here uses the app's types, so an upgrade stays right however they change later.
"""

from collections.abc import Callable

from msgspec import ValidationError

from tabletop.saved.format_1 import Json, to_format_2
from tabletop.saved.format_2 import to_format_3

_STEPS: dict[int, Callable[[Json], None]] = {1: to_format_2, 2: to_format_3}


def upgrade(raw: Json, version: int) -> Json:
    """`raw` has an evening's `moments` and `clocks` as exported. It is changed in place."""
    try:
        for from_version, step in _STEPS.items():
            if version <= from_version:
                step(raw)
    except (LookupError, TypeError, ValueError, AttributeError) as error:
        raise ValidationError(f"it is not a whole evening of format {version}") from error
    return raw
