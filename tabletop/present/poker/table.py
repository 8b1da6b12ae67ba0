"""The poker table's news, and the words for drawing."""

from msgspec.structs import replace

from tabletop.cards.card import short_name
from tabletop.cards.forms import FORMS
from tabletop.cards.sorting import in_order
from tabletop.core.phrases import joined, tr, tr_n
from tabletop.core.wording import either, shortened
from tabletop.games.game import News
from tabletop.games.poker.view import PokerView, SeatView
from tabletop.present.news import Verdict

PICK = tr("Pick up to three to replace.")
PICKED = tr("Replace")
NEW = tr("New")
SWAP = tr("Swap")
PICK_A_SWAP = tr("Pick one to swap, or keep your swap for later.")
MOST_SAVING_CARDS_SHOWN = 7


def verdict_of(view: PokerView) -> Verdict:
    return Verdict("hand", view.losses, News(view.headline, view.reason, view.consequence))


def news_of(view: PokerView) -> News:
    verdict = verdict_of(view)
    news = verdict.told if view.phase == "over" else verdict.news
    return news._replace(reason=joined(" ", (news.reason, view.reward or saving_cards(view))))


def saving_cards(view: PokerView) -> str:
    """With one card to come, those that would save whoever is in danger."""
    in_danger = [seat for seat in view.seats if seat.in_danger and seat.saved_by is not None]
    sentences = []
    for seat, name in zip(in_danger, shortened([s.who.name for s in in_danger]), strict=True):
        cards = in_order(seat.saved_by or ())
        few = len(cards) <= MOST_SAVING_CARDS_SHOWN and len(in_danger) == 1
        which = either(map(short_name, cards)) if few else share_of_the_cards(view, seat)
        sentences.append(
            tr("{name} is saved by {which}.", name=name, which=which)
            if cards
            else tr("No card saves {name}.", name=name)
        )
    return joined(" ", sentences)


def share_of_the_cards(view: PokerView, seat: SeatView) -> str:
    unseen = view.position.unseen if view.position else ()
    return tr("{count} of {total} cards", count=len(seat.saved_by or ()), total=len(unseen))


def swap_label(count: int) -> str:
    """For the button with which a player answers the swap."""
    return tr("Swap this card") if count else tr("Keep my cards")


def dealers_call(view: PokerView) -> str:
    """With dealer's choice, between hands."""
    if not view.forms:
        return ""
    if view.chosen:
        return tr("{who} calls {form}.", who=dealer_of(view), form=FORMS[view.chosen].name)
    return tr("{who} picks the next form.", who=dealer_of(view))


def draw_label(count: int) -> str:
    """For the button that replaces so many cards."""
    return tr_n("Replace {n} card", "Replace {n} cards", count) if count else tr("Keep all five")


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
        headline=tr(
            "{who} deals hand {number}",
            who=dealer_of(view),
            number=view.hand_number + 1,
        ),
        reason="",
        consequence="",
        reward="",
    )
