"""A loser with no item left picks an extra on their phone, or none."""

from collections.abc import Callable, Iterator
from functools import partial

from msgspec.structs import replace

from tabletop.core.wording import counted
from tabletop.games.scrabble.actions import TakeExtras
from tabletop.games.scrabble.play.extras import OpenExtras, options
from tabletop.phones.seat import Seat
from tabletop.phones.views import Button, Words
from tabletop.present.offers import Offer
from tabletop.present.scrabble import ANY_EXTRA, NO_EXTRA

_GO_AHEAD = "You can still say no at any moment."


def extras_scene(
    seat: Seat, offer: OpenExtras, picked: str, pick: Callable[[str], object]
) -> Words:
    """`picked` is an extra that waits for its giver to be chosen, which `pick` notes."""
    if offer.player != seat.player:
        return Words(f"{seat.name(offer.player)} picks", (ANY_EXTRA,))
    choices = {choice: (label, action) for choice, label, action in _choices(offer)}
    if picked in choices:
        label, action = choices[picked]
        givers = (
            _given_by(seat, picked, seat.name(giver), action, giver, what=f"{label}. ")
            for giver in offer.givers
        )
        return Words(
            "Given by whom?", (label,), (*givers, seat.run("back", "Back", partial(pick, "")))
        )
    buttons = []
    for choice, (label, action) in choices.items():
        if action.shot:
            buttons.append(seat.button(Offer(choice, label, action, _GO_AHEAD)))
        elif len(offer.givers) == 1:
            buttons.append(_given_by(seat, choice, label, action, offer.givers[0]))
        else:
            buttons.append(seat.run(choice, label, partial(pick, choice)))
    none = seat.button(NO_EXTRA, "gold")
    return Words("Pick an extra, or none", ("None needs no reason.",), (*buttons, none))


def _choices(offer: OpenExtras) -> Iterator[tuple[str, str, TakeExtras]]:
    words = options(offer)
    if "pin" in words:
        yield "pin", words["pin"], TakeExtras(clothespin=True)
    if "paddle" in words:
        yield "paddle", words["paddle"], TakeExtras(paddle=True)
    if "pin" in words and "paddle" in words:
        both = f"Both: the clothespin, and up to {counted(offer.strokes, 'stroke')}"
        yield "both", both, TakeExtras(clothespin=True, paddle=True)
    if "soft" in words:
        yield "soft", words["soft"], TakeExtras(shot="soft")
    if "alcohol" in words:
        yield "alcohol", words["alcohol"], TakeExtras(shot="alcohol")


def _given_by(
    seat: Seat, choice: str, label: str, action: TakeExtras, giver: int, what: str = ""
) -> Button:
    """The giver is in the button's ID, so a yes to one never passes to another."""
    ask = f"{what}Given by {seat.name(giver)}. {_GO_AHEAD}"
    return seat.button(Offer(f"{choice} {giver}", label, replace(action, giver=giver), ask))
