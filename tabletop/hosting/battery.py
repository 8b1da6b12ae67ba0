"""Whether the laptop's battery will see a forfeit out."""

from tabletop.core.phrases import tr
from tabletop.sentry.messages import Battery

# Windows hibernates at 5%, and a sleeping laptop cannot ring.
FLAT_PERCENT = 12
_LOW_PERCENT = 25
# For getting ready, breaks, the release, and the system's own guess being too hopeful.
_SPARE_S = 20 * 60
# Where the system makes no guess: a weak battery that lasts two hours when full.
_PERCENT_LASTS_S = 72


def is_flat(battery: Battery | None) -> bool:
    return battery is not None and battery.percent <= FLAT_PERCENT


def warning(battery: Battery | None, needed_s: int) -> str:
    """A sentence if it may not last that long, or else nothing."""
    if battery is None:
        return ""
    lasts_s = battery.lasts_s or battery.percent * _PERCENT_LASTS_S
    if battery.percent > _LOW_PERCENT and lasts_s >= needed_s + _SPARE_S:
        return ""
    return tr(
        "The battery is at {percent}% and may not last. Plug the laptop in.",
        percent=battery.percent,
    )
