"""Reads the battery. That can be slow, which is why the sentry does it and not the window."""

import time

import psutil

from tabletop.sentry.messages import Battery

_EVERY_S = 5


def read_battery() -> Battery | None:
    """None on mains power, and where the system has no battery or cannot say."""
    try:
        found = psutil.sensors_battery()
    except Exception:
        return None
    if found is None or found.power_plugged is not False:
        return None
    return Battery(round(found.percent), int(found.secsleft) if found.secsleft > 0 else None)


class Gauge:
    """`serve` needs a thread of its own."""

    def __init__(self) -> None:
        self.battery: Battery | None = None

    def serve(self) -> None:
        while True:
            self.battery = read_battery()
            time.sleep(_EVERY_S)
