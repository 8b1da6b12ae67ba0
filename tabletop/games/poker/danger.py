"""Lays the odds over a hand that is under way, and says who is in danger."""

from msgspec.structs import replace

from tabletop.cards.odds import Odds
from tabletop.core.phrases import joined, tr
from tabletop.core.wording import listed, percent, shortened
from tabletop.games.poker.view import PokerView, SeatView
from tabletop.games.table import PlayerView

# Chances that are closer than this are more alike than sampling can tell.
_AS_GOOD_AS_LEVEL = 0.02
_MOST_IN_DANGER = 2
# Below this, rounding explains a sum of more than 100% as well.
_PLAINLY_OVER = 1.02


def with_odds(view: PokerView, odds: Odds) -> PokerView:
    """`odds` are those of `view.position`."""
    whose = [seat.who for seat in view.dealt_in]
    chances = dict(zip(whose, odds.lowest, strict=True))
    margin = 0 if odds.exact else _AS_GOOD_AS_LEVEL
    likeliest = [who for who, chance in chances.items() if chance >= max(odds.lowest) - margin]
    if len(likeliest) > _MOST_IN_DANGER or len(likeliest) == len(chances):
        likeliest = []

    def marked(seat: SeatView) -> SeatView:
        if seat.who not in chances:
            return seat
        chance, at = chances[seat.who], whose.index(seat.who)
        return replace(
            seat,
            chance=percent(chance, odds.exact),
            share=chance,
            in_danger=seat.who in likeliest,
            safe=at in odds.safe,
            saved_by=odds.saved_by[at] if odds.saved_by else None,
        )

    what = (
        tr("chance of the lowest hand")
        if odds.exact
        else tr("chance of the lowest hand, ≈ sampled")
    )
    ties = tr("a tie counts for each") if sum(odds.lowest) > _PLAINLY_OVER else ""
    subtitle = joined("  ·  ", (view.subtitle, joined("; ", (what, ties))))
    view = replace(view, seats=tuple(map(marked, view.seats)), subtitle=subtitle)
    if not likeliest:
        return replace(view, headline=tr("Too close to call"))
    names = listed(shortened([who.name for who in likeliest]))
    if len(likeliest) > 1:
        return replace(view, headline=tr("{names} are in danger", names=names))
    stake = _at_stake(likeliest[0], view.settings.forfeit_with_last_item)
    consequence = (
        view.consequence if view.phase == "swap" else joined(" ", (view.consequence, stake))
    )
    return replace(view, headline=tr("{names} is in danger", names=names), consequence=consequence)


def _at_stake(who: PlayerView, out_with_the_last: bool) -> str:
    """It does not say whether a time card would follow, which is the player's own limit."""
    if who.items_left <= (1 if out_with_the_last else 0):
        return tr("One more loss ends their game.")
    if who.items_left > 1:
        return ""
    return tr("Their last life is at stake.") if who.lives else tr("Their last item is at stake.")
