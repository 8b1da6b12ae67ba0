"""A timed forfeit on a phone. No phone can start it, go on, answer a check-in or release."""

from tabletop.core.durations import digits
from tabletop.games.view import ForfeitView
from tabletop.hosting.care import Care as InCare
from tabletop.phones.seat import Seat
from tabletop.phones.views import Button, Care, Words
from tabletop.present import care as summary
from tabletop.present.offers import DRAW, way_out


def due_scene(seat: Seat, due: ForfeitView) -> Words:
    """The scene for a timed forfeit whose card is yet to be drawn."""
    if due.who.player != seat.player:
        return Words(f"{seat.name(due.who.player)} picks a card", ("It stays face down.",))
    lines = ("It stays face down. Nothing starts without your yes.",)
    return Words("Pick a time card", lines, (_way_out(due, started=False),), fan=seat.button(DRAW))


def care_scene(view: ForfeitView, care: InCare, warnings: tuple[str, ...], own: bool) -> Care:
    """The scene from the draw to the release. `own` is for the player in care.

    It holds only what the room is shown: not why the time differs from the card's.
    """
    countdown = care.countdown
    left_s = countdown.left_s if countdown else view.length_s
    over = countdown is not None and countdown.phase == "over"
    banner = (summary.own_banner if own else summary.banner_for)(view, care.state)
    # On Ready the table has yet to say who watches, and so what is allowed.
    allowed = "" if view.stage == "ready" else summary.watch_and_allowances(view, care.state)
    lines = (summary.stop_signal(view), summary.leave_alone(view), allowed)
    return Care(
        name="" if view.nameless else view.who.name,
        clock="" if left_s is None or over else digits(left_s),
        running=care.running and banner == summary.RUNNING,
        state=banner.title,
        advice=banner.advice.replace(view.allowed, "").strip() if allowed else banner.advice,
        lines=tuple(filter(None, lines)),
        warnings=warnings,
        buttons=(_way_out(view, started=countdown is not None),) if own and not over else (),
    )


def _way_out(view: ForfeitView, started: bool) -> Button:
    offer = way_out(view.who.player, started)
    return Button(offer.id, offer.label, ask=offer.warning, ends=view.key)
