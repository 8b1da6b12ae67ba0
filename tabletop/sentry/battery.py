"""Reads the battery. That can be slow, which is why the sentry does it and not the window."""

import sys
import time
from pathlib import Path

import psutil

from tabletop.sentry.messages import Battery

_EVERY_S = 5
_SUPPLIES = Path("/sys/class/power_supply")


def read_battery() -> Battery | None:
    """None on mains power, and where the system has no battery or cannot say."""
    try:
        return read_supplies(_SUPPLIES) if sys.platform == "linux" else _from_psutil()
    except Exception:
        return None


def read_supplies(folder: Path) -> Battery | None:
    """From Linux's own files. psutil takes the first battery by name, which may be a mouse's."""
    supplies = [
        dict(line.removeprefix("POWER_SUPPLY_").partition("=")[::2] for line in lines.splitlines())
        for lines in (path.read_text(errors="replace") for path in folder.glob("*/uevent"))
    ]
    own = [each for each in supplies if each.get("SCOPE") != "Device"]
    batteries = [each for each in own if "CAPACITY" in each]
    plugged_in = any(each.get("ONLINE") == "1" for each in own)
    if plugged_in or not any(each.get("STATUS") == "Discharging" for each in batteries):
        return None

    def total(*names: str) -> int:
        """A driver counts in either energy or charge."""
        return sum(abs(int(next((b[n] for n in names if n in b), 0))) for b in batteries)

    left, full = total("ENERGY_NOW", "CHARGE_NOW"), total("ENERGY_FULL", "CHARGE_FULL")
    drain = total("POWER_NOW" if "ENERGY_NOW" in batteries[0] else "CURRENT_NOW")
    percent = 100 * left / full if full else total("CAPACITY") / len(batteries)
    return Battery(round(percent), 3600 * left // drain if left and drain else None)


def _from_psutil() -> Battery | None:
    found = psutil.sensors_battery()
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
