"""A timed forfeit on a phone. No phone can start it, go on, answer a check-in or release."""

from msgspec.structs import replace

from tabletop.core.durations import digits
from tabletop.games.forfeits import DrawCard
from tabletop.games.view import ForfeitView
from tabletop.hosting.care import Care as InCare
from tabletop.phones.seat import Seat
from tabletop.phones.views import Button, Care, Words

_BEFORE_GO = {
    "ready": "Getting ready",
    "poised": "The time is still hidden",
    "calling": "Last words",
    "entering": "Last words",
    "revealed": "The clock has not started",
}


def due_scene(seat: Seat, due: ForfeitView) -> Words:
    """Before the draw."""
    if due.who.player != seat.player:
        return Words(f"{seat.name(due.who.player)} picks a card", ("It stays face down.",))
    lines = ("It stays face down. Nothing starts without your yes.", "Declining needs no reason.")
    draw = seat.offer("draw", "Pick this card", DrawCard())
    return Words("Pick a time card", lines, (_way_out(due, started=False),), fan=draw)


def _way_out(view: ForfeitView, started: bool) -> Button:
    """For the player whose forfeit it is."""
    label = "End my forfeit" if started else "Decline"
    ask = "It counts as complete, and needs no reason."
    return Button("end", label, ask=ask, ends=view.key)


def own_care_scene(view: ForfeitView, care: InCare, warnings: tuple[str, ...]) -> Care:
    """For the player in care, who is not told to check on anybody."""
    scene, countdown = care_scene(view, care, warnings), care.countdown
    if countdown and countdown.phase == "over":
        return replace(scene, state="It is over")
    if care.state.ringing or (countdown and countdown.phase == "stopped"):
        scene = replace(scene, state="Stopped. Nothing goes on without your yes")
    elif (countdown and countdown.check_due_ms is not None) or (care.wait and care.wait.call):
        scene = replace(scene, state="A check-in is due")
    return replace(scene, buttons=(_way_out(view, started=countdown is not None),))


def care_scene(view: ForfeitView, care: InCare, warnings: tuple[str, ...]) -> Care:
    """It holds only what the room is shown: not why the time differs from the card's."""
    left_s = care.countdown.left_s if care.countdown else view.length_s
    over = care.countdown is not None and care.countdown.phase == "over"
    signal = view.stop_signal or "“stop”, or the sign that you agreed"
    lines = [f"Stop signal: {signal}"]
    if view.leave_alone:
        lines.append(f"Leave alone: {', '.join(view.leave_alone)}")
    return Care(
        name="" if view.nameless else view.who.name,
        clock="" if left_s is None or over else digits(left_s),
        running=care.running,
        state=_state(view, care),
        lines=tuple(lines),
        warnings=warnings,
    )


def _state(view: ForfeitView, care: InCare) -> str:
    countdown = care.countdown
    if countdown is None:
        if care.wait and care.wait.call:
            return "Check on them, and answer at the laptop"
        return _BEFORE_GO[view.stage]
    if countdown.phase == "running":
        due = countdown.check_due_ms is not None
        return "Check in, and answer at the laptop" if due else "Running"
    if countdown.phase == "stopped":
        return "Free for a break" if countdown.freed else "Stopped. Check on them"
    return "It is over. Release them, and confirm at the laptop"
