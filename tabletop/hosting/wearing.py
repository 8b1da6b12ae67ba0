"""What the player in care may be wearing: what must come off, and for how long they may be held.

The app cannot see the player, so whatever is permitted counts as on.
"""

from msgspec.structs import replace

from tabletop.core.players import Allowance, Player
from tabletop.hosting.consent import in_order
from tabletop.timer.forfeit import Forfeit


def changed(forfeit: Forfeit, old: Player, new: Player) -> Player:
    """The new limits, with whatever they no longer permit to be taken off."""
    barred = set(_permitted(forfeit, old)) - set(_permitted(forfeit, new))
    return replace(new, take_off=in_order({*old.take_off, *barred}))


def unwatched(limits: Player) -> Player:
    """The limits, with whatever needed a watcher to be taken off."""
    barred = set(limits.permits(watched=True)) - set(limits.permits(watched=False))
    return replace(limits, take_off=in_order({*limits.take_off, *barred}))


def longest_ms(forfeit: Forfeit, limits: Player) -> int | None:
    """How long from Go the player may be held, or None if nothing can be holding them."""
    held = {*_permitted(forfeit, limits), *limits.take_off} & {"restraints", "gag"}
    return (limits.longest_s or 0) * 1000 if held else None


def _permitted(forfeit: Forfeit, limits: Player) -> tuple[Allowance, ...]:
    """On Ready the table is still choosing its watcher, and may already have begun."""
    return () if forfeit.from_list else limits.permits(forfeit.watched or forfeit.stage == "ready")
