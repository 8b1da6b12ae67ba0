"""What several screens of a forfeit say."""

from tabletop.games.view import ForfeitView
from tabletop.ui.kit import theme
from tabletop.ui.kit.column import Text
from tabletop.ui.kit.styles import BANNER

ALL_IS_WELL = "All is well"
CHECK = "Breathing, hands and feet, and the signal."
RELEASE_NOW = "Numbness, tingling, dizziness or trouble breathing means release now."
# Why the app is ringing, before Go or on a stopped countdown.
ALERTS = {
    "unanswered": "The check-in was not answered.",
    "away": "The laptop slept, or the app was frozen or closed.",
    "fault": "Something went wrong in the app.",
    "button": "They pressed their stop button.",
    "phone": "Somebody asked to stop, on their phone.",
    "card": "They have changed their limits. Take off whatever is no longer allowed.",
    "watcher": "The watcher is leaving. End here, unless they tap “Stay” on their phone.",
    "battery": "The battery is nearly flat. Release them, or plug the laptop in.",
    "waited": "The clock has stood for five minutes. Release them, or end here.",
}


def alert(view: ForfeitView, cause: str) -> str:
    return f"{ALERTS[cause]} {view.allowed}".strip() if cause == "card" else ALERTS[cause]


def called(view: ForfeitView) -> str:
    """The player's name, for the middle of a sentence."""
    return "the player" if view.nameless else view.who.name


def signal(view: ForfeitView) -> Text:
    agreed = view.stop_signal or "“stop”, or the sign that you agreed"
    return Text(f"Stop signal: {agreed}", BANNER, theme.GOLD, lines=2)


def leave_alone(view: ForfeitView) -> str:
    return f"Leave alone: {', '.join(view.leave_alone)}" if view.leave_alone else ""
