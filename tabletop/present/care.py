"""What every screen says while a player is in care: what was agreed, and what is to be done."""

from math import ceil
from typing import NamedTuple

from tabletop.core.durations import spoken
from tabletop.core.wording import capital
from tabletop.games.view import Agreed, ForfeitView
from tabletop.hosting.care import Question
from tabletop.timer.countdown import ANSWER_WITHIN_MS, Countdown
from tabletop.timer.waiting import Wait

NOT_STARTED = "The clock has not started"
ALL_IS_WELL = "All is well"
CHECK = "Breathing, hands and feet, and the signal."
RELEASE_NOW = "Numbness, tingling, dizziness or trouble breathing means release now."
# Why the app is ringing, before Go or on a stopped countdown.
_ALERTS = {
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
_ENDINGS = {"time": "Time is up", "limit": "The limit is reached"}


class Banner(NamedTuple):
    """What the table has to know or do now. One that is not `calm` is an alarm."""

    title: str
    advice: str = ""
    calm: bool = False


RUNNING = Banner("Running", calm=True)


def called(view: ForfeitView) -> str:
    """The player's name, for the middle of a sentence."""
    if view.entry and view.entry.partner:
        return f"{view.who.name} and {view.entry.partner.name}"
    return "the player" if view.nameless else view.who.name


def stop_signal(view: ForfeitView | Agreed) -> str:
    return f"Stop signal: {view.stop_signal or '“stop”, or the sign that you agreed'}"


def leave_alone(view: ForfeitView | Agreed) -> str:
    return f"Leave alone: {', '.join(view.leave_alone)}" if view.leave_alone else ""


def agreed(view: ForfeitView) -> list[str]:
    """The stop signal and the places to leave alone. For two it is a line each."""
    if not (view.entry and view.entry.both):
        return list(filter(None, (stop_signal(view), leave_alone(view))))
    return [
        ". ".join(filter(None, (each.who.name, stop_signal(each), leave_alone(each))))
        for each in view.entry.both
    ]


def watch_and_allowances(view: ForfeitView, state: Wait | Countdown) -> str:
    if isinstance(state, Countdown) and state.unwatched:
        return "Nobody watches.  No restraints or gag."
    return f"{view.watcher} watches.  {view.allowed}".strip() if view.watcher else view.allowed


def banner_for(view: ForfeitView, state: Wait | Countdown) -> Banner:
    """For a screen that has one place for every stage."""
    if isinstance(state, Wait):
        if state.call:
            return call_banner(view, state)
        return Banner(NOT_STARTED, calm=True) if view.stage == "revealed" else before_reveal(view)
    if state.phase in ("over", "released"):
        return release_banner(view, state)
    return countdown_banner(view, state) or RUNNING


def own_banner(view: ForfeitView, state: Wait | Countdown) -> Banner:
    """For the player in care, who is not told to check on anybody."""
    phase = state.phase if isinstance(state, Countdown) else None
    if phase == "over":
        return Banner("It is over", calm=True)
    if state.ringing or phase == "stopped":
        return Banner("Stopped", "Nothing goes on without your yes.")
    if state.call if isinstance(state, Wait) else state.check_due_ms is not None:
        return Banner("A check-in is due", calm=True)
    return banner_for(view, state)


def before_reveal(view: ForfeitView) -> Banner:
    """The stage from Ready until the card is turned."""
    if view.stage == "ready":
        return Banner("Getting ready", "Nothing starts without the player’s yes.", calm=True)
    if view.stage in ("calling", "entering"):
        return Banner("Last words", "The call is being entered.", calm=True)
    if view.aborted:
        again = "There is one more try." if view.last_words_open else "There is no other try."
        return Banner("Abort!", f"That call was below the hidden time, which stands. {again}")
    if view.called:
        return Banner("Locked in", "The call is made.", calm=True)
    blindfold = " A blindfold goes on after the reveal." if view.blindfold else ""
    return Banner("A hidden time", view.allowed + blindfold, calm=True)


def call_banner(view: ForfeitView, wait: Wait) -> Banner:
    """For a check-in or an alarm before Go."""
    if wait.call == "check_in":
        return _check_in(view, wait.waited_ms)
    return _alarm(view, wait.call or "fault")


def deadline(waited_ms: int) -> str:
    """For a check-in that has waited so long."""
    return f"Answer within {ceil((ANSWER_WITHIN_MS - waited_ms) / 1000)} s."


def release_banner(view: ForfeitView, countdown: Countdown) -> Banner:
    if view.entry:
        return Banner(why_it_ended(countdown), "See that all is well.", calm=True)
    advice = "Undo every restraint, and see that they are well."
    if countdown.cause == "unsaved":
        advice = "The disk took no record of the time served, so the forfeit counts as complete."
    elif countdown.away_ms:
        advice = f"Check on them now. {_away(countdown)}"
    return Banner(f"Release {called(view)}", advice)


def why_it_ended(countdown: Countdown) -> str:
    return _ENDINGS.get(countdown.cause or "", "The forfeit is over")


def countdown_banner(
    view: ForfeitView, countdown: Countdown, asking: Question | None = None
) -> Banner | None:
    """None while the clock simply runs. `asking` is the question that the table has called up."""
    name = called(view)
    if asking == "break":
        advice = "Say yes only once every restraint and any gag is off. The chimes then stop."
        return Banner(f"Is {name} free?", advice, calm=True)
    if asking and view.entry and view.entry.partner:
        advice = "Go on only with a clear yes from each. Any other key keeps the clock stopped."
        return Banner("Have both said yes again?", advice, calm=True)
    if asking:
        advice = "Go on only with their clear yes. Any other key keeps the clock stopped."
        return Banner(f"Has {name} said yes again?", advice, calm=True)
    if countdown.phase == "stopped":
        return _why_stopped(view, countdown)
    if countdown.check_due_ms is None:
        return None
    banner = _check_in(view, countdown.served_ms - countdown.check_due_ms)
    return banner._replace(advice=f"{banner.advice} {RELEASE_NOW}")


def _why_stopped(view: ForfeitView, countdown: Countdown) -> Banner:
    name, cause = called(view), countdown.cause
    if countdown.freed:
        advice = "Nothing rings until you get ready again."
        return Banner(f"{capital(name)} is free for a break", advice, calm=True)
    if cause == "ready":
        checks = "Try the stop signal. Any restraints come off at once. Nose and neck are clear."
        return Banner("Getting ready again", checks, calm=True)
    if cause == "break":
        advice = f"Release {name} and bring water. Go on only after a spoken yes."
        return Banner("Break", advice, calm=True)
    if cause == "away" and countdown.away_ms:
        return Banner(f"Check on {name} now", _away(countdown))
    if cause == "unanswered":
        return Banner(f"Check on {name} now", f"{_ALERTS[cause]} {RELEASE_NOW}")
    if cause == "watcher" and not countdown.unwatched:
        return _alarm(view, cause)._replace(advice="The watcher asked to leave, and is staying.")
    if cause in _ALERTS:
        return _alarm(view, cause)
    advice = f"Check on {name}. Ending here counts as complete, and needs no reason."
    if countdown.ends_in_ms == countdown.left_ms:
        advice = f"Check on {name}. The time runs down until they are free for a break."
    return Banner("Stopped", advice)


def _away(countdown: Countdown) -> str:
    away = spoken(max(1, round(countdown.away_ms / 1000)))
    return f"The laptop slept or the app was gone for {away}. That time counts as served."


def _check_in(view: ForfeitView, waited_ms: int) -> Banner:
    return Banner(f"Check in with {called(view)}", f"{CHECK} {deadline(waited_ms)}", calm=True)


def _alarm(view: ForfeitView, cause: str) -> Banner:
    """The title is what to do first. Otherwise what must come off stands among the warnings."""
    take_off = view.take_off if cause in ("card", "watcher") else ""
    why = f"{_ALERTS[cause]} {view.allowed}".strip() if cause == "card" else _ALERTS[cause]
    return Banner(take_off or f"Check on {called(view)} now", why)
