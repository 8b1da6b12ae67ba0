"""The extras and the winner's servant, in words."""

from typing import Literal, NamedTuple

from tabletop.core.players import Extra
from tabletop.core.wording import counted
from tabletop.games.stakes.extras import OpenExtras, TakeExtras
from tabletop.games.view import EveningView
from tabletop.present.offers import Offer

Option = Literal["pin", "paddle", "soft", "alcohol"]
NAMES: dict[Extra, str] = {
    "shot": "Shot",
    "clothespin": "Clothespin",
    "paddle": "Paddle",
    "servant": "Winner’s servant",
}
NO_EXTRA = Offer("none", "None this time", TakeExtras())
ANY_EXTRA = "Any, or none at all."
SERVANT = "The winner’s servant"
ASKED_IN_PRIVATE = "The question is being asked in private. Only the result is told."


class OptionWords(NamedTuple):
    title: str
    terms: str

    @property
    def line(self) -> str:
        return f"{self.title}: {self.terms}"


def options(may: OpenExtras) -> dict[Option, OptionWords]:
    """What is on offer, each with its words."""
    words: dict[Option, OptionWords] = {}
    if may.clothespin:
        words["pin"] = OptionWords("A clothespin", "on a spot that I agree to")
    if may.strokes:
        words["paddle"] = OptionWords("The paddle", f"up to {counted(may.strokes, 'stroke')}")
    if may.shot:
        words["soft"] = OptionWords("A soft drink", "one shot of it")
    if may.shot and may.shots_left:
        after = "After it: no restraints, gag, watching or Last Words"
        words["alcohol"] = OptionWords(
            "An alcoholic shot", f"{may.shots_left} left under my cap. {after}"
        )
    return words


def deciders(view: EveningView) -> list[int]:
    """The players whose own yes the evening is waiting for."""
    if view.offer:
        return [view.offer.player]
    if view.asking is None:
        return []
    return list(dict.fromkeys((view.asking, *(winner.player for winner in view.may_be_served))))
