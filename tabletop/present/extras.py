"""The extras and the winner's servant, in words."""

from typing import Literal, NamedTuple

from tabletop.core.phrases import joined, tr, tr_n
from tabletop.core.players import Extra
from tabletop.core.wording import headed
from tabletop.games.stakes.extras import OpenExtras, TakeExtras
from tabletop.games.view import EveningView
from tabletop.present.offers import Offer

Option = Literal["pin", "paddle", "soft", "alcohol"]
NAMES: dict[Extra, str] = {
    "shot": tr("Shot"),
    "clothespin": tr("Clothespin"),
    "paddle": tr("Paddle"),
    "servant": tr("Winner’s servant"),
}
NO_EXTRA = Offer("none", tr("None this time"), TakeExtras())
ANY_EXTRA = tr("Any, or none at all.")
SERVANT = tr("The winner’s servant")
ASKED_IN_PRIVATE = tr("The question is being asked in private. Only the result is told.")


class OptionWords(NamedTuple):
    title: str
    terms: str

    @property
    def line(self) -> str:
        return headed(self.title, self.terms)


def options(may: OpenExtras) -> dict[Option, OptionWords]:
    """What is on offer, each with its words."""
    words: dict[Option, OptionWords] = {}
    if may.clothespin:
        words["pin"] = OptionWords(tr("A clothespin"), tr("on a spot that I agree to"))
    if may.strokes:
        words["paddle"] = OptionWords(
            tr("The paddle"), tr_n("up to {n} stroke", "up to {n} strokes", may.strokes)
        )
    if may.shot:
        words["soft"] = OptionWords(tr("A soft drink"), tr("one shot of it"))
    if may.shot and may.shots_left:
        after = tr("After it: no restraints, gag, watching or Last Words")
        words["alcohol"] = OptionWords(
            tr("An alcoholic shot"),
            joined(
                " ",
                (tr_n("{n} left under my cap.", "{n} left under my cap.", may.shots_left), after),
            ),
        )
    return words


def deciders(view: EveningView) -> list[int]:
    """The players whose own yes the evening is waiting for."""
    if view.offer:
        return [view.offer.player]
    if view.asking is None:
        return []
    return list(dict.fromkeys((view.asking, *(winner.player for winner in view.may_be_served))))
