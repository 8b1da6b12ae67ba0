"""The three presets that come with the app. Each is a ladder, for any game."""

from typing import NamedTuple

from tabletop.core.phrases import tr
from tabletop.games.ladder import Ladder
from tabletop.games.lessons import Icon


class ShippedPreset(NamedTuple):
    """With no `ladder` it is each game's standard rules."""

    name: str
    about: str
    icon: Icon
    ladder: Ladder | None


FIRST_TIME = ShippedPreset(
    tr("First time"), tr("Light forfeits, nothing off"), "list", Ladder(loss="list", then="nothing")
)
COUPLE = ShippedPreset(tr("Couple"), tr("Items, then our list"), "shirt", Ladder(then="list"))
PARTY = ShippedPreset(tr("Party"), tr("The standard rules"), "time card", None)
SHIPPED = (FIRST_TIME, COUPLE, PARTY)
