"""The one theme: its colours and its typeface."""

import sys
from functools import cache, lru_cache
from importlib.util import find_spec
from pathlib import Path

from PySide6.QtGui import QColor, QFont, QFontDatabase, QFontMetricsF

GROUND = "#0f1317"
PANEL = "#1a2027"
RAISED = "#252c35"
LINE = "#2f3843"
FELT = "#1d6b5a"
TEXT = "#f4f1ea"
PALE = "#c3cad2"
SOFT = "#b3bcc6"
MUTED = "#9aa5b1"
FAINT = "#5d6875"
GOLD = "#f2b84b"
GOLD_GROUND = "#3a301b"
AMBER = "#ffa229"
RED = "#ff6b62"
RED_GROUND = "#3d2226"
GREEN = "#7bdc9a"
GREEN_GROUND = "#1d3528"
ON_FELT = "#d9e8e2"
PAPER = "#fbf8f1"
CARD_BACK = "#27335f"
INK = "#16181d"
RED_INK = "#c8242f"
BLUE_INK = "#1559c9"
GREEN_INK = "#13793a"
SHADE = "#f0151d22"
_PLAYERS = (
    "#5cc1f5", "#f79a62", "#c79bf7", "#7bdc9a", "#f794c4",
    "#5fe0d5", "#b9c6d2", "#9fb0ff", "#cfe06b", "#d9cbb8",
)  # fmt: skip


def player_colour(player: int) -> str:
    return _PLAYERS[player % len(_PLAYERS)]


def faded(shade: str, opacity: float) -> str:
    """The colour, partly see-through."""
    return f"#{round(255 * opacity):02x}{shade[-6:]}"


@lru_cache(maxsize=256)
def colour(shade: str) -> QColor:
    return QColor(shade)


@cache
def _family() -> str:
    """Inter, from the package that carries it; without that, the system's own face."""
    spec = find_spec("fontpkg_inter")
    files = Path(spec.origin).parent.rglob("Inter*.ttf") if spec and spec.origin else ()
    for file in files:
        if "Italic" not in file.name and QFontDatabase.addApplicationFont(str(file)) >= 0:
            return "Inter"
    return QFont().family()


@cache
def _weight_varies() -> bool:
    """Not every Windows can vary a font, and there a faked bold is better than none."""
    if _family() != "Inter" or sys.platform != "win32":
        return _family() == "Inter"
    widths = set()
    for weight in (400, 800):
        trial = QFont(_family(), 40)
        trial.setVariableAxis(QFont.Tag("wght"), weight)
        widths.add(QFontMetricsF(trial).horizontalAdvance("Tabletop"))
    return len(widths) == 2


@lru_cache(maxsize=256)
def font(size: int, weight: int = 500) -> QFont:
    made = QFont(_family())
    made.setPixelSize(max(1, size))
    if _weight_varies():
        # One variable file holds every weight; asked the usual way, Qt would only fake a bold.
        made.setVariableAxis(QFont.Tag("wght"), weight)
    else:
        made.setWeight(QFont.Weight(weight))
    # Unhinted text scales evenly, so one layout holds at every window size.
    made.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    made.setStyleStrategy(QFont.StyleStrategy.NoSubpixelAntialias)
    return made
