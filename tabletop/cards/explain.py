"""Says in words what a hand is, and why one hand is below another."""

from collections.abc import Sequence

from tabletop.cards.card import RANKS, index_of, rank_name
from tabletop.cards.ranking import Category, Hand, ranks_of
from tabletop.core.phrases import Phrase, capital, joined, tr, tr_in
from tabletop.core.wording import listed

# Each category's name, and how many of the five ranks that name already settles.
_SETTLED = {
    Category.HIGH_CARD: 1,
    Category.PAIR: 2,
    Category.TWO_PAIR: 4,
    Category.THREE_OF_A_KIND: 3,
    Category.FLUSH: 1,
    Category.FOUR_OF_A_KIND: 4,
}
_BRIEF = {
    Category.TWO_PAIR: tr("Two pairs"),
    Category.STRAIGHT: tr("Straight"),
    Category.FLUSH: tr("Flush"),
    Category.FULL_HOUSE: tr("Full house"),
    Category.STRAIGHT_FLUSH: tr_in("brief", "Straight flush"),
    Category.ROYAL_FLUSH: tr_in("brief", "Royal flush"),
}


def hand_name(hand: Hand) -> Phrase:
    """As it stands in a sentence."""
    return _names(hand)[0]


def _names(hand: Hand) -> tuple[Phrase, Phrase]:
    """With its article, and without."""
    ranks = ranks_of(hand)
    top, tops = rank_name(ranks[0]), rank_name(ranks[0], plural=True)
    match hand.category:
        case Category.HIGH_CARD:
            name = tr("{rank} high", rank=top)
        case Category.PAIR:
            return tr("a pair of {ranks}", ranks=tops), tr("pair of {ranks}", ranks=tops)
        case Category.TWO_PAIR:
            name = tr("two pairs, {ranks} and {lower}", ranks=tops, lower=rank_name(ranks[2], True))
        case Category.THREE_OF_A_KIND:
            name = tr("three {ranks}", ranks=tops)
        case Category.STRAIGHT:
            return tr("a straight to the {rank}", rank=top), tr("straight to the {rank}", rank=top)
        case Category.FLUSH:
            return tr("a flush, {rank} high", rank=top), tr("flush, {rank} high", rank=top)
        case Category.FULL_HOUSE:
            pair = rank_name(ranks[3], plural=True)
            return (
                tr("a full house, {ranks} full of {pair}", ranks=tops, pair=pair),
                tr("full house, {ranks} full of {pair}", ranks=tops, pair=pair),
            )
        case Category.FOUR_OF_A_KIND:
            name = tr("four {ranks}", ranks=tops)
        case Category.STRAIGHT_FLUSH:
            return (
                tr("a straight flush to the {rank}", rank=top),
                tr("straight flush to the {rank}", rank=top),
            )
        case Category.FIVE_OF_A_KIND:
            name = tr("five {ranks}", ranks=tops)
        case _:
            return tr("a royal flush"), tr("royal flush")
    return name, name


def brief_name(hand: Hand) -> Phrase:
    """In at most three words, for a seat."""
    top, tops = (rank_name(ranks_of(hand)[0], plural) for plural in (False, True))
    match hand.category:
        case Category.HIGH_CARD:
            return capital(tr_in("brief", "{rank} high", rank=top))
        case Category.PAIR:
            return tr_in("brief", "Pair of {ranks}", ranks=tops)
        case Category.THREE_OF_A_KIND:
            return tr_in("brief", "Three {ranks}", ranks=tops)
        case Category.FOUR_OF_A_KIND:
            return tr_in("brief", "Four {ranks}", ranks=tops)
        case Category.FIVE_OF_A_KIND:
            return tr_in("brief", "Five {ranks}", ranks=tops)
    return _BRIEF[hand.category]


def caption(hand: Hand, rival: Hand | None = None) -> Phrase:
    """The line under a seat, with the kicker where that is what parts it from a rival."""
    return capital(with_kicker(hand, rival, article=False))


def with_kicker(hand: Hand, rival: Hand | None, article: bool = True) -> Phrase:
    """A caption for the middle of a line."""
    name = _names(hand)[0 if article else 1]
    if rival is not None and (place := _kicker_place(hand, rival)) is not None:
        return tr("{hand}, {rank} kicker", hand=name, rank=rank_name(ranks_of(hand)[place]))
    return name


def told_apart(hand: Hand, others: Sequence[Hand]) -> tuple[str, str]:
    """Its brief name and its kickers, such as “+ Q, 9”, with what parts it from any namesake."""
    brief, ranks, settled = brief_name(hand), ranks_of(hand), _SETTLED.get(hand.category, 5)
    rivals = [each for each in others if each != hand and brief_name(each) == brief]
    places = [_first_difference(hand, each) for each in rivals]
    if any(place < settled for place in places):
        is_a_run = len(set(ranks)) == 5
        if is_a_run:
            brief = tr("{hand} to {rank}", hand=brief, rank=_indices(ranks[:1]))
        else:
            brief = joined(" ", (brief, _indices(ranks[:settled], "/")))
    deciding = [place for place in places if place >= settled]
    kickers = ranks[min(deciding) : max(deciding) + 1] if deciding else ()
    return brief, f"+ {_indices(kickers)}" if kickers else ""


def _indices(ranks: Sequence[int], between: str = ", ") -> str:
    return between.join(index_of(RANKS[rank - 2]) for rank in dict.fromkeys(ranks))


def why_lowest(names: Sequence[str], hands: Sequence[Hand]) -> Phrase:
    """One sentence on the lowest hand, set against the next one up."""
    worst = min(hands)
    losers = [name for name, hand in zip(names, hands, strict=True) if hand == worst]
    if len(losers) > 1:
        return tr(
            "{who} tie for the lowest hand with {hand}.",
            who=listed(losers),
            hand=hand_name(worst),
        )
    rival = min(hand for hand in hands if hand > worst)
    loser, other = losers[0], names[hands.index(rival)]
    place = _kicker_place(worst, rival)
    if place is None:
        return tr(
            "{loser} is lowest with {hand}, below {other} with {other_hand}.",
            loser=loser,
            hand=hand_name(worst),
            other=other,
            other_hand=hand_name(rival),
        )
    high, low = rank_name(ranks_of(rival)[place]), rank_name(ranks_of(worst)[place])
    return tr(
        "{loser} and {other} both hold {hand}, but {other}’s {high} beats {loser}’s {low}.",
        loser=loser,
        other=other,
        hand=hand_name(worst),
        high=high,
        low=low,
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
    return place if place >= _SETTLED.get(hand.category, 5) else None


def _first_difference(hand: Hand, rival: Hand) -> int:
    """Among the five ranks of two unequal hands of one category."""
    return next(i for i in range(5) if ranks_of(hand)[i] != ranks_of(rival)[i])
