"""A timed forfeit on a phone. No phone can start it, go on, answer a check-in or release."""

from tabletop.core.durations import digits
from tabletop.core.phrases import NOTHING, joined, replaced, tr
from tabletop.games.view import EntryView, ForfeitView
from tabletop.hosting.actions import EndForfeit
from tabletop.hosting.care import Care as InCare
from tabletop.phones.seat import Seat
from tabletop.phones.views import Button, Care, Words
from tabletop.present import care as summary
from tabletop.present import stakes
from tabletop.present.offers import Offer, draw_for, way_out


def due_scene(seat: Seat, due: ForfeitView) -> Words:
    """The scene for a forfeit whose card is yet to be drawn, or an entry that is turned over."""
    if due.entry:
        return _entry_scene(seat, due, due.entry)
    if due.who.player != seat.player:
        return Words(
            tr("{name} picks a card", name=seat.name(due.who.player)), (tr("It stays face down."),)
        )
    lines = (tr("It stays face down. Nothing starts without your yes."),)
    headline = tr("Pick a time card")
    if due.from_list:
        headline, lines = stakes.PICK, (tr("Only one that you said yes to can come."),)
    return Words(headline, lines, (_way_out(due, started=False),), fan=seat.button(draw_for(due)))


def _entry_scene(seat: Seat, due: ForfeitView, entry: EntryView) -> Words:
    lines, buttons = [stakes.terms_of(entry)], []
    if entry.seconds:
        lines.append(joined(" ", (due.allowed, tr("The clock starts at the laptop."))))
    if seat.player in seat.host.in_forfeit:
        buttons.append(_way_out(due, started=False))
        if not entry.seconds:
            buttons.append(seat.button(Offer("done", stakes.DONE, EndForfeit(seat.player)), "gold"))
    return Words(lines=tuple(filter(None, lines)), buttons=tuple(buttons), card=entry.text)


def care_scene(view: ForfeitView, care: InCare, warnings: tuple[str, ...], own: bool) -> Care:
    """The scene from the draw to the release. `own` is for the player in care."""
    countdown = care.countdown
    left_s = countdown.left_s if countdown else view.length_s
    over = countdown is not None and countdown.phase == "over"
    banner = (summary.own_banner if own else summary.banner_for)(view, care.state)
    # On Ready the table has yet to say who watches, and so what is allowed.
    allowed = "" if view.stage == "ready" else summary.watch_and_allowances(view, care.state)
    task = view.entry.text if view.entry else ""
    lines = (*summary.agreed(view), allowed, task)
    return Care(
        name="" if view.nameless else summary.called(view),
        clock="" if left_s is None or over else digits(left_s),
        running=care.running and banner == summary.RUNNING,
        state=banner.title,
        advice=replaced(banner.advice, view.allowed, NOTHING)
        if allowed and view.allowed
        else banner.advice,
        lines=tuple(filter(None, lines)),
        warnings=warnings,
        buttons=(_way_out(view, started=countdown is not None),) if own and not over else (),
    )


def _way_out(view: ForfeitView, started: bool) -> Button:
    offer = way_out(view, started)
    return Button(offer.id, offer.label, ask=offer.warning, ends=view.key)
