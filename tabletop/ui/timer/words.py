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
    "card": "They have changed their limits.",
    "watcher": "The watcher is leaving. With no watcher there are no restraints and no gag.",
    "battery": "The battery is nearly flat. Release them, or plug the laptop in.",
    "keyboard": "Another window took the keyboard, so no key or stop button could stop the clock.",
    "waited": "The clock has stood for five minutes. Release them, or end here.",
}


def alert(view: ForfeitView, cause: str) -> str:
    return f"{ALERTS[cause]} {view.allowed}".strip() if cause == "card" else ALERTS[cause]


def alarm_title(view: ForfeitView, cause: str) -> str:
    """What to do first. After any other alert, what must come off stands among the warnings."""
    take_off = view.take_off if cause in ("card", "watcher") else ""
    return take_off or f"Check on {called(view)} now"


def called(view: ForfeitView) -> str:
    """The player's name, for the middle of a sentence."""
    return "the player" if view.nameless else view.who.name


def signal(view: ForfeitView) -> Text:
    agreed = view.stop_signal or "“stop”, or the sign that you agreed"
    return Text(f"Stop signal: {agreed}", BANNER, theme.GOLD, lines=2)


def leave_alone(view: ForfeitView) -> str:
    return f"Leave alone: {', '.join(view.leave_alone)}" if view.leave_alone else ""
