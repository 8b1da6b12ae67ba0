"""Brings an evening from an older format to today's, as plain JSON values.

Nothing here uses the app's types, so an upgrade stays right however they change later.
"""

from collections.abc import Callable

from msgspec import ValidationError

from tabletop.core.players import folded
from tabletop.saved.format_1 import Json, fill_in_brief_names, to_format_2


def upgrade(raw: Json, version: int) -> Json:
    """`raw` has an evening's `moments` and `clocks` as exported. It is changed in place."""
    try:
        for from_version, step in _STEPS.items():
            if version <= from_version:
                step(raw)
    except (LookupError, TypeError, ValueError, AttributeError) as error:
        raise ValidationError(f"it is not a whole evening of format {version}") from error
    return raw


def _from_2_to_3(evening: Json) -> None:
    """Numbers a nickname that is blank to the eye, or that only invisible characters set apart.

    Each game gets the ladder that it always had, with the time card's rules from its settings.
    A time card that was drawn before cards were fitted keeps the time that it had.
    """
    for moment in evening["moments"]:
        fill_in_brief_names(moment["state"])
        if game := moment["state"].get("game"):
            timing = game["settings"].pop("timing", {})
            then = "extras" if game["type"] == "scrabble" else "time card"
            moment["state"]["ladder"] = {"then": then, "timing": timing}
        for forfeit in moment["state"].get("forfeits", ()):
            forfeit["rules"]["fitted"] = False
        players = moment.get("players") or ()
        names = [limits["nickname"] for limits in players]
        for place, (limits, name) in enumerate(zip(players, names, strict=True)):
            alike = [other for other in names[:place] if folded(other) == folded(name)]
            if name.strip() and not folded(name):
                limits["nickname"] = f"Player #{place + 1}"
            elif alike and name.casefold() not in map(str.casefold, alike):
                limits["nickname"] = f"{name[:35]} #{place + 1}"


_STEPS: dict[int, Callable[[Json], None]] = {1: to_format_2, 2: _from_2_to_3}
