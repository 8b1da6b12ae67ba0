"""Says in words what a hand is, and why one hand is below another."""

from collections.abc import Sequence

from tabletop.cards.card import RANKS, index_of, rank_name
from tabletop.cards.ranking import Category, Hand, ranks_of
from tabletop.core.wording import capital, listed

# Each category's name, and how many of the five ranks that name already settles.
_NAMES = {
    Category.HIGH_CARD: ("{0} high", 1),
    Category.PAIR: ("a pair of {0s}", 2),
    Category.TWO_PAIR: ("two pairs, {0s} and {2s}", 4),
    Category.THREE_OF_A_KIND: ("three {0s}", 3),
    Category.STRAIGHT: ("a straight to the {0}", 5),
    Category.FLUSH: ("a flush, {0} high", 1),
    Category.FULL_HOUSE: ("a full house, {0s} full of {3s}", 5),
    Category.FOUR_OF_A_KIND: ("four {0s}", 4),
    Category.STRAIGHT_FLUSH: ("a straight flush to the {0}", 5),
    Category.FIVE_OF_A_KIND: ("five {0s}", 5),
    Category.ROYAL_FLUSH: ("a royal flush", 5),
}
_BRIEF = {
    Category.TWO_PAIR: "Two pairs",
    Category.STRAIGHT: "Straight",
    Category.FLUSH: "Flush",
    Category.FULL_HOUSE: "Full house",
    Category.STRAIGHT_FLUSH: "Straight flush",
}


def hand_name(hand: Hand) -> str:
    name, ranks = _NAMES[hand.category][0], ranks_of(hand)
    name = name.replace("{0}", rank_name(ranks[0]))
    for place in (0, 2, 3):
        name = name.replace(f"{{{place}s}}", rank_name(ranks[place], plural=True))
    return name


def brief_name(hand: Hand) -> str:
    """In at most three words, for a seat."""
    return _BRIEF.get(hand.category) or caption(hand)


def caption(hand: Hand, rival: Hand | None = None) -> str:
    """The line under a seat, with the kicker where that is what parts it from a rival."""
    name = capital(hand_name(hand).removeprefix("a "))
    if rival is not None and (place := _kicker_place(hand, rival)) is not None:
        return f"{name}, {rank_name(ranks_of(hand)[place])} kicker"
    return name


def told_apart(hand: Hand, others: Sequence[Hand]) -> tuple[str, str]:
    """Its brief name and its kickers, such as “+ Q, 9”, with what parts it from any namesake."""
    brief, ranks, settled = brief_name(hand), ranks_of(hand), _NAMES[hand.category][1]
    rivals = [each for each in others if each != hand and brief_name(each) == brief]
    places = [_first_difference(hand, each) for each in rivals]
    if any(place < settled for place in places):
        is_a_run = len(set(ranks)) == 5
        brief += f" to {_indices(ranks[:1])}" if is_a_run else f" {_indices(ranks[:settled], '/')}"
    deciding = [place for place in places if place >= settled]
    kickers = ranks[min(deciding) : max(deciding) + 1] if deciding else ()
    return brief, f"+ {_indices(kickers)}" if kickers else ""


def _indices(ranks: Sequence[int], between: str = ", ") -> str:
    return between.join(index_of(RANKS[rank - 2]) for rank in dict.fromkeys(ranks))


def why_lowest(names: Sequence[str], hands: Sequence[Hand]) -> str:
    """One sentence on the lowest hand, set against the next one up."""
    worst = min(hands)
    losers = [name for name, hand in zip(names, hands, strict=True) if hand == worst]
    if len(losers) > 1:
        return f"{listed(losers)} tie for the lowest hand with {hand_name(worst)}."
    rival = min(hand for hand in hands if hand > worst)
    loser, other = losers[0], names[hands.index(rival)]
    place = _kicker_place(worst, rival)
    if place is None:
        return f"{loser} is lowest with {hand_name(worst)}, below {other} with {hand_name(rival)}."
    high, low = rank_name(ranks_of(rival)[place]), rank_name(ranks_of(worst)[place])
    return (
        f"{loser} and {other} both hold {hand_name(worst)}, "
        f"but {other}’s {high} beats {loser}’s {low}."
    )


def closeness(worst: Hand, rival: Hand) -> int:
    """Greater the later and the smaller the first difference between two unequal hands."""
    mine, theirs = (worst.category, *ranks_of(worst)), (rival.category, *ranks_of(rival))
    place = next(i for i in range(6) if mine[i] != theirs[i])
    return place * 15 - abs(mine[place] - theirs[place])


def _kicker_place(hand: Hand, rival: Hand) -> int | None:
    if hand == rival or hand.category != rival.category:
        return None
    place = _first_difference(hand, rival)
    return place if place >= _NAMES[hand.category][1] else None


def _first_difference(hand: Hand, rival: Hand) -> int:
    """Among the five ranks of two unequal hands of one category."""
    return next(i for i in range(5) if ranks_of(hand)[i] != ranks_of(rival)[i])
