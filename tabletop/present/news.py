"""The news of a lost hand or round, and the moments in which the room is behind the evening."""

from collections.abc import Sequence
from typing import NamedTuple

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
    """`what` was lost: “the hand” or “the round”. `told` is in the game's own sentences."""

    what: str
    losses: Sequence[Loss]
    told: News

    @property
    def verb(self) -> str:
        """Follows a single loser's name."""
        (loss,) = self.losses
        return "is out" if loss.out and not loss.timed else f"loses {self.what}"

    @property
    def news(self) -> News:
        """A single loser's name and cost, or else the game's own sentences."""
        if len(self.losses) != 1:
            extras = [loss.extra for loss in self.losses if loss.extra][-_MOST_EXTRAS_TOLD:]
            return self.told._replace(consequence=" ".join(extras) or self.told.consequence)
        (loss,) = self.losses
        return News(f"{loss.who.name} {self.verb}", self.told.reason, loss.extra or _cost(loss))


def _cost(loss: Loss) -> str:
    none_left = f"No {loss.who.noun(plural=True)} left"
    if not loss.stripped and (loss.timed or loss.from_list):
        return f"{none_left}: it’s {'the time card' if loss.timed else 'a forfeit from our list'}."
    if not loss.stripped:
        return f"{none_left}." if loss.who.lives else "Nothing left to take off."
    off = f"Off with the {loss.off[-1]}." if loss.off else "One item comes off."
    if loss.who.lives:
        off = "It costs a life, and a forfeit."
    elif loss.from_list:
        off += " Then a forfeit from our list."
    return f"{off} Then the time card." if loss.timed else off
