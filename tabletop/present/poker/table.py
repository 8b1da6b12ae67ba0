"""The poker table's news, and the words for drawing."""

from msgspec.structs import replace

from tabletop.core.wording import counted, shortened
from tabletop.games.game import News
from tabletop.games.poker.view import PokerView
from tabletop.present.news import Verdict

PICK = "Pick up to three to replace."
PICKED = "Replace"
NEW = "New"


def verdict_of(view: PokerView) -> Verdict:
    return Verdict("the hand", view.losses, News(view.headline, view.reason, view.consequence))


def news_of(view: PokerView) -> News:
    verdict = verdict_of(view)
    return verdict.told if view.phase == "over" else verdict.news


def draw_label(count: int) -> str:
    """For the button that replaces so many cards."""
    return f"{PICKED} {counted(count, 'card')}" if count else "Keep all five"


def dealer_of(view: PokerView) -> str:
    return shortened([seat.who.name for seat in view.seats if seat.dealer])[0]


def cleared(view: PokerView) -> PokerView:
    """A table of real cards without the last showdown, once the next hand is under way."""
    return replace(
        view,
        seats=tuple(replace(seat, cards=(), lowest=False) for seat in view.seats),
        board=(),
        decided=False,
        losses=(),
        headline=f"{dealer_of(view)} deals hand {view.hand_number + 1}",
        reason="",
        consequence="",
    )
