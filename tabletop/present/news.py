"""The news of a lost hand or round, and the moments in which the room is behind the evening."""

from collections.abc import Sequence
from typing import NamedTuple

from tabletop.core.phrases import joined, tr
from tabletop.core.steps import RoundName
from tabletop.core.wording import full_stop
from tabletop.games.game import GameView, News
from tabletop.games.table import Loss

# More would not fit beside the losers.
_MOST_EXTRAS_TOLD = 3


class Moment(NamedTuple):
    """What the laptop is telling now, which may differ from the latest view's own news.

    While it holds a saved result back, `known_at` is the last step that anybody may be shown.
    `shown` is then the game with what has been revealed since, if anything has.
    """

    news: News
    known_at: int | None = None
    shown: GameView | None = None


class Verdict(NamedTuple):
    """`what` was lost. `told` is in the game's own sentences."""

    what: RoundName
    losses: Sequence[Loss]
    told: News

    @property
    def verb(self) -> str:
        """Stands under a single loser's name."""
        (loss,) = self.losses
        if loss.out and not loss.timed:
            return tr("is out")
        return tr("loses the hand") if self.what == "hand" else tr("loses the round")

    @property
    def news(self) -> News:
        """A single loser's name and cost, or else the game's own sentences."""
        if len(self.losses) != 1:
            extras = [loss.extra for loss in self.losses if loss.extra][-_MOST_EXTRAS_TOLD:]
            return self.told._replace(consequence=joined(" ", extras) or self.told.consequence)
        (loss,) = self.losses
        return News(
            joined(" ", (loss.who.name, self.verb)), self.told.reason, loss.extra or _cost(loss)
        )


def _cost(loss: Loss) -> str:
    none_left = loss.who.none_left
    if not loss.stripped and loss.timed:
        return tr("{none_left}: it’s the time card.", none_left=none_left)
    if not loss.stripped and loss.from_list:
        return tr("{none_left}: it’s a forfeit from our list.", none_left=none_left)
    if not loss.stripped:
        return full_stop(none_left if loss.who.lives else tr("Nothing left to take off"))
    costs = [
        tr("Off with the {item}.", item=loss.off[-1]) if loss.off else tr("One item comes off.")
    ]
    if loss.who.lives:
        costs = [tr("It costs a life, and a forfeit.")]
    elif loss.from_list:
        costs.append(tr("Then a forfeit from our list."))
    return joined(" ", (*costs, tr("Then the time card.") if loss.timed else ""))
