"""The hint in five-card draw: what it may know, and its one line of why."""

from tabletop.cards.card import rank_of, short_name, suit_name
from tabletop.cards.explain import hand_name
from tabletop.cards.hint import Hint, Knowledge, working_out_hint
from tabletop.cards.ranking import Category, rank_few
from tabletop.core.phrases import tr
from tabletop.core.slices import Job
from tabletop.core.wording import listed, percent
from tabletop.games.poker.view import PokerView

HINT = tr("Give me a hint")


def hint_for(view: PokerView, player: int) -> Job[Hint]:
    """`view` is that player's own, so it holds nothing that they may not know."""
    rivals = [seat for seat in view.dealt_in if seat.who.player != player]
    known = Knowledge(
        view.settings.jokers,
        tuple(view.seat_of(player).seen),
        hidden_rivals=sum(not seat.seen for seat in rivals),
        drawn=tuple(tuple(seat.seen) for seat in rivals if seat.seen and seat.took is not None),
        to_draw=tuple(tuple(seat.seen) for seat in rivals if seat.seen and seat.took is None),
        discarded=view.discards,
    )
    return Job(working_out_hint(known))


def why(hint: Hint) -> str:
    risk, as_dealt = (percent(each, exact=False) for each in (hint.risk, hint.risk_as_dealt))
    if not hint.going:
        return tr("Keep all five: {risk} to lose, and no draw does better.", risk=risk)
    if risk == as_dealt:
        return tr(
            "Keep {cards}: {risk} to lose, a little better than all five.",
            cards=_what_stays(hint),
            risk=risk,
        )
    return tr(
        "Keep {cards}: {risk} to lose, against {as_dealt} with all five.",
        cards=_what_stays(hint),
        risk=risk,
        as_dealt=as_dealt,
    )


def _what_stays(hint: Hint) -> str:
    kept, made = hint.kept, rank_few(hint.kept)
    if made.category > Category.HIGH_CARD:
        return hand_name(made)
    if len(kept) == 4 and len({card[1] for card in kept}) == 1:
        return tr("four {suit}, for a flush", suit=suit_name(kept[0]))
    if len(kept) == 4 and max(map(rank_of, kept)) - min(map(rank_of, kept)) <= 4:
        return tr("four to a straight")
    return listed(map(short_name, kept))
