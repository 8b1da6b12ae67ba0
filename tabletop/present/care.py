"""What every screen says while a player is in care: what was agreed, and what is to be done."""

from math import ceil
from typing import NamedTuple

from tabletop.core.durations import spoken
from tabletop.core.phrases import capital, joined, tr
from tabletop.core.wording import listed
from tabletop.games.stakes.entries import NO_RESTRAINTS
from tabletop.games.view import Agreed, ForfeitView
from tabletop.hosting.care import Question
from tabletop.timer.countdown import ANSWER_WITHIN_MS, Countdown
from tabletop.timer.waiting import Wait

NOT_STARTED = tr("The clock has not started")
ALL_IS_WELL = tr("All is well")
CHECK = tr("Breathing, hands and feet, and the signal.")
RELEASE_NOW = tr("Numbness, tingling, dizziness or trouble breathing means release now.")
# Why the app is ringing, before Go or on a stopped countdown.
_ALERTS = {
    "unanswered": tr("The check-in was not answered."),
    "away": tr("The laptop slept, or the app was frozen or closed."),
    "fault": tr("Something went wrong in the app."),
    "button": tr("They pressed their stop button."),
    "phone": tr("Somebody asked to stop, on their phone."),
    "card": tr("They have changed their limits."),
    "watcher": tr("The watcher is leaving. With no watcher there are no restraints and no gag."),
    "battery": tr("The battery is nearly flat. Release them, or plug the laptop in."),
    "keyboard": tr(
        "Another window took the keyboard, so no key or stop button could stop the clock."
    ),
    "waited": tr("The clock has stood for five minutes. Release them, or end here."),
}
_ENDINGS = {"time": tr("Time is up"), "limit": tr("The limit is reached")}


class Banner(NamedTuple):
    """What the table has to know or do now. One that is not `calm` is an alarm."""

    title: str
    advice: str = ""
    calm: bool = False


RUNNING = Banner(tr("Running"), calm=True)


def called(view: ForfeitView) -> str:
    """The player's name, for the middle of a sentence."""
    if view.entry and view.entry.partner:
        return listed((view.who.name, view.entry.partner.name))
    return tr("the player") if view.nameless else view.who.name


def stop_signal(view: ForfeitView | Agreed) -> str:
    return tr(
        "Stop signal: {signal}",
        signal=view.stop_signal or tr("“stop”, or the sign that you agreed"),
    )


def leave_alone(view: ForfeitView | Agreed) -> str:
    return (
        tr("Leave alone: {places}", places=joined(", ", view.leave_alone))
        if view.leave_alone
        else ""
    )


def agreed(view: ForfeitView) -> list[str]:
    """The stop signal and the places to leave alone. For two it is a line each."""
    if not (view.entry and view.entry.both):
        return list(filter(None, (stop_signal(view), leave_alone(view))))
    return [
        joined(". ", (each.who.name, stop_signal(each), leave_alone(each)))
        for each in view.entry.both
    ]


def watch_and_allowances(view: ForfeitView, state: Wait | Countdown) -> str:
    if isinstance(state, Countdown) and state.unwatched:
        return joined("  ", (tr("Nobody watches."), NO_RESTRAINTS))
    watches = tr("{who} watches.", who=view.watcher) if view.watcher else ""
    return joined("  ", (watches, view.allowed))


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
        return Banner(tr("It is over"), calm=True)
    if state.ringing or phase == "stopped":
        return Banner(tr("Stopped"), tr("Nothing goes on without your yes."))
    if state.call if isinstance(state, Wait) else state.check_due_ms is not None:
        return Banner(tr("A check-in is due"), calm=True)
    return banner_for(view, state)


def before_reveal(view: ForfeitView) -> Banner:
    """The stage from Ready until the card is turned."""
    if view.stage == "ready":
        return Banner(
            tr("Getting ready"), tr("Nothing starts without the player’s yes."), calm=True
        )
    if view.stage in ("calling", "entering"):
        return Banner(tr("Last words"), tr("The call is being entered."), calm=True)
    if view.aborted:
        again = (
            tr("There is one more try.") if view.last_words_open else tr("There is no other try.")
        )
        return Banner(
            tr("Abort!"),
            joined(" ", (tr("That call was below the hidden time, which stands."), again)),
        )
    if view.called:
        return Banner(tr("Locked in"), tr("The call is made."), calm=True)
    blindfold = tr("A blindfold goes on after the reveal.") if view.blindfold else ""
    return Banner(tr("A hidden time"), joined(" ", (view.allowed, blindfold)), calm=True)


def call_banner(view: ForfeitView, wait: Wait) -> Banner:
    """For a check-in or an alarm before Go."""
    if wait.call == "check_in":
        return _check_in(view, wait.waited_ms)
    return _alarm(view, wait.call or "fault")


def deadline(waited_ms: int) -> str:
    """For a check-in that has waited so long."""
    return tr("Answer within {seconds} s.", seconds=ceil((ANSWER_WITHIN_MS - waited_ms) / 1000))


def release_banner(view: ForfeitView, countdown: Countdown) -> Banner:
    if view.entry:
        return Banner(why_it_ended(countdown), tr("See that all is well."), calm=True)
    advice = tr("Undo every restraint, and see that they are well.")
    if countdown.cause == "unsaved":
        advice = tr(
            "The disk took no record of the time served, so the forfeit counts as complete."
        )
    elif countdown.away_ms:
        advice = joined(" ", (tr("Check on them now."), _away(countdown)))
    return Banner(tr("Release {name}", name=called(view)), advice)


def why_it_ended(countdown: Countdown) -> str:
    return _ENDINGS.get(countdown.cause or "", tr("The forfeit is over"))


def countdown_banner(
    view: ForfeitView, countdown: Countdown, asking: Question | None = None
) -> Banner | None:
    """None while the clock simply runs. `asking` is the question that the table has called up."""
    name = called(view)
    if asking == "break":
        advice = tr("Say yes only once every restraint and any gag is off. The chimes then stop.")
        return Banner(tr("Is {name} free?", name=name), advice, calm=True)
    if asking and view.entry and view.entry.partner:
        advice = tr("Go on only with a clear yes from each. Any other key keeps the clock stopped.")
        return Banner(tr("Have both said yes again?"), advice, calm=True)
    if asking:
        advice = tr("Go on only with their clear yes. Any other key keeps the clock stopped.")
        return Banner(tr("Has {name} said yes again?", name=name), advice, calm=True)
    if countdown.phase == "stopped":
        return _why_stopped(view, countdown)
    if countdown.check_due_ms is None:
        return None
    banner = _check_in(view, countdown.served_ms - countdown.check_due_ms)
    return banner._replace(advice=joined(" ", (banner.advice, RELEASE_NOW)))


def _why_stopped(view: ForfeitView, countdown: Countdown) -> Banner:
    name, cause = called(view), countdown.cause
    if countdown.freed:
        advice = tr("Nothing rings until you get ready again.")
        return Banner(tr("{name} is free for a break", name=capital(name)), advice, calm=True)
    if cause == "ready":
        checks = tr(
            "Try the stop signal. Any restraints come off at once. Nose and neck are clear."
        )
        return Banner(tr("Getting ready again"), checks, calm=True)
    if cause == "break":
        advice = tr("Release {name} and bring water. Go on only after a spoken yes.", name=name)
        return Banner(tr("Break"), advice, calm=True)
    if cause == "away" and countdown.away_ms:
        return Banner(tr("Check on {name} now", name=name), _away(countdown))
    if cause == "unanswered":
        return Banner(
            tr("Check on {name} now", name=name), joined(" ", (_ALERTS[cause], RELEASE_NOW))
        )
    if cause == "watcher" and not countdown.unwatched:
        return _alarm(view, cause)._replace(
            advice=tr("The watcher asked to leave, and is staying.")
        )
    if cause in _ALERTS:
        return _alarm(view, cause)
    advice = tr("Check on {name}. Ending here counts as complete, and needs no reason.", name=name)
    if countdown.ends_in_ms == countdown.left_ms:
        advice = tr(
            "Check on {name}. The time runs down until they are free for a break.", name=name
        )
    return Banner(tr("Stopped"), advice)


def _away(countdown: Countdown) -> str:
    away = spoken(max(1, round(countdown.away_ms / 1000)))
    return tr(
        "The laptop slept or the app was gone for {time}. That time counts as served.", time=away
    )


def _check_in(view: ForfeitView, waited_ms: int) -> Banner:
    return Banner(
        tr("Check in with {name}", name=called(view)),
        joined(" ", (CHECK, deadline(waited_ms))),
        calm=True,
    )


def _alarm(view: ForfeitView, cause: str) -> Banner:
    """The title is what to do first. Otherwise what must come off stands among the warnings."""
    take_off = view.take_off if cause in ("card", "watcher") else ""
    why = joined(" ", (_ALERTS[cause], view.allowed)) if cause == "card" else _ALERTS[cause]
    return Banner(take_off or tr("Check on {name} now", name=called(view)), why)
