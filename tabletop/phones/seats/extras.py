"""The extras on a phone, in any game: a loser's pick, and then the question of serving."""

from collections.abc import Callable, Hashable, Iterator
from functools import partial

from msgspec.structs import replace

from tabletop.core.phrases import joined, tr, tr_n
from tabletop.core.wording import full_stop
from tabletop.games.stakes.extras import OpenExtras, TakeExtras
from tabletop.games.view import EveningView
from tabletop.hosting.host import Host
from tabletop.phones.games.part import Part
from tabletop.phones.seat import Seat
from tabletop.phones.seats.servant import Ballot
from tabletop.phones.views import Button, Words
from tabletop.present.extras import ANY_EXTRA, NO_EXTRA, options
from tabletop.present.offers import Offer

_GO_AHEAD = tr("You can still say no at any moment.")


class ExtrasPart(Part):
    """Takes the place of the game's own part while an answer is due, for one turn."""

    def __init__(self) -> None:
        self._turn: Hashable = None
        self._picked = ""
        self._ballot = Ballot()

    @property
    def stamp(self) -> Hashable:
        return self._picked, self._ballot.winner, tuple(self._ballot.answers.items())

    def scene(self, seat: Seat) -> Words:
        if offer := seat.evening.offer:
            return _picking(seat, offer, self._picked, partial(self._pick, seat))
        return self._ballot.scene(seat, seat.evening)

    def advance(self, host: Host, view: EveningView) -> None:
        # A correction can change the winner within the turn.
        turn = host.turn, tuple(winner.player for winner in view.may_be_served)
        if turn != self._turn:
            self._turn, self._picked, self._ballot = turn, "", Ballot()
        if view.asking is not None and (agreed := self._ballot.result(view)):
            self._ballot = Ballot()
            host.perform(agreed)

    def forget(self, player: int) -> None:
        self._picked, self._ballot = "", Ballot()

    def _pick(self, seat: Seat, extra: str) -> None:
        seat.check_turn()
        self._picked = extra


def _picking(seat: Seat, offer: OpenExtras, picked: str, pick: Callable[[str], object]) -> Words:
    """`picked` is an extra that waits for its giver to be chosen, which `pick` notes."""
    if offer.player != seat.player:
        return Words(tr("{name} picks", name=seat.name(offer.player)), (ANY_EXTRA,))
    choices = {choice: (label, action) for choice, label, action in _choices(offer)}
    if picked in choices:
        label, action = choices[picked]
        givers = (
            _given_by(seat, picked, seat.name(giver), action, giver, what=full_stop(label))
            for giver in offer.givers
        )
        return Words(
            tr("Given by whom?"),
            (label,),
            (*givers, seat.run("back", tr("Back"), partial(pick, ""))),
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
    return Words(tr("Pick an extra, or none"), (tr("None needs no reason."),), (*buttons, none))


def _choices(offer: OpenExtras) -> Iterator[tuple[str, str, TakeExtras]]:
    words = {option: told.line for option, told in options(offer).items()}
    if "pin" in words:
        yield "pin", words["pin"], TakeExtras(clothespin=True)
    if "paddle" in words:
        yield "paddle", words["paddle"], TakeExtras(paddle=True)
    if "pin" in words and "paddle" in words:
        both = tr_n(
            "Both: the clothespin, and up to {n} stroke",
            "Both: the clothespin, and up to {n} strokes",
            offer.strokes,
        )
        yield "both", both, TakeExtras(clothespin=True, paddle=True)
    if "soft" in words:
        yield "soft", words["soft"], TakeExtras(shot="soft")
    if "alcohol" in words:
        yield "alcohol", words["alcohol"], TakeExtras(shot="alcohol")


def _given_by(
    seat: Seat, choice: str, label: str, action: TakeExtras, giver: int, what: str = ""
) -> Button:
    """The giver is in the button's ID, so a yes to one never passes to another."""
    ask = joined(" ", (what, tr("Given by {name}.", name=seat.name(giver)), _GO_AHEAD))
    return seat.button(Offer(f"{choice} {giver}", label, replace(action, giver=giver), ask))
