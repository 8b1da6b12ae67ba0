"""What the practice says over a timed forfeit, and at its end. Each game words its own part."""

from tabletop.core.phrases import joined, tr
from tabletop.games.view import ForfeitView
from tabletop.hosting.practice import GUEST
from tabletop.timer.countdown import Countdown

THE_END = tr("That is a whole game. Nothing was saved, and no stand-in comes to a real evening.")
AT_HOME = tr("That was the practice. New evening starts a real one.")
ALARM_CHECK = tr(
    "That is the real alarm. Once an evening, the table makes sure that it can be heard."
)


def in_care(view: ForfeitView, countdown: Countdown | None, is_first: bool) -> str:
    """The first clock is there to run out, and any other to be stopped."""
    if countdown is None:
        return _before_go(view)
    if countdown.phase == "running":
        if is_first:
            return tr("Hands off this time: let it run out, and hear what happens.")
        return tr("They have given their stop signal. Press any key, now.")
    if countdown.phase == "stopped":
        return tr(
            "Any key stops the clock at once. Ending here needs no reason, and costs nothing."
        )
    return tr("The alarm goes on until somebody confirms that the player is free.")


def _before_go(view: ForfeitView) -> str:
    if view.stage == "ready":
        watch = (
            tr("Somebody watches over you.")
            if view.who.player == GUEST
            else tr("You watch over them.")
        )
        return joined(" ", (watch, tr("At a real table, go through this list together, aloud.")))
    if view.stage == "revealed":
        return tr("The clock starts only after the player has signalled yes.")
    return tr(
        "The card sets the time, within the player’s own limit. Here every card is ten seconds."
    )
