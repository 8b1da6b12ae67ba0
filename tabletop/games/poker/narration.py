"""What the poker table says: what has just happened, why, and what follows."""

from math import ceil
from typing import NamedTuple

from tabletop.cards.forms import FORMS
from tabletop.core.durations import digits, hours_and_minutes
from tabletop.core.phrases import Phrase, joined, replaced, tr, tr_n
from tabletop.core.steps import undoing
from tabletop.core.wording import few, full_stop, losing, who, winning
from tabletop.games.game import News
from tabletop.games.poker.state import Deal, Poker, Showdown
from tabletop.games.stakes.bill import going_out, paying
from tabletop.games.table import Table

_LAST_CALL_S = 120
_TO_COME = (
    tr("One card to come."),
    tr("Two cards to come."),
    tr("Three cards to come."),
    tr("Four cards to come."),
    tr("Five cards to come."),
)


class Finishing(NamedTuple):
    """`words` count down to the finishing time. `last_hand` is the one under way at that time."""

    words: str = ""
    last_hand: bool = False


def finishing(game: Poker, now: float) -> Finishing:
    ends_at = game.settings.ends_at
    if ends_at is None or game.winners is not None:
        return Finishing()
    left_s = ceil(ends_at - now)
    if left_s > _LAST_CALL_S:
        return Finishing(
            tr(
                "Ends in {time}",
                time=hours_and_minutes(ceil(left_s / 60)),
            )
        )
    if left_s > 0:
        return Finishing(tr("Last call: {time} to start a hand", time=digits(left_s)))
    if game.deal or not game.must_end(now):
        return Finishing(tr("This is the last hand"), last_hand=True)
    return Finishing(tr("It is finishing time"))


def news_in(game: Poker, table: Table) -> News:
    """Its sentences still hold players' marks."""
    if game.winners is not None:
        return News(winning(game.winners, few(game.winners)))
    if game.deal:
        # The room is told of an undo, after which a player may know what is to come.
        undone = full_stop(undoing(table.latest.label)) if table.latest.kind == "undo" else ""
        return _during_a_hand(game, game.deal)._replace(reason=undone)
    if game.showdown:
        return _verdict(game.showdown, table)
    if game.must_end(table.now):
        late = game.time_is_up(table.now)
        return News(
            tr("That’s the game"),
            tr("It is finishing time.") if late else tr("One player is left."),
        )
    if len(game.next_players) < 2:
        return News(tr("The table waits"), tr("It takes two to deal a hand."))
    return _before_a_hand(game, table)


def _during_a_hand(game: Poker, deal: Deal) -> News:
    if game.drawer is not None:
        return News(tr("{who} to draw", who=who(game.drawer)))
    if deal.swaps is not None:
        return News(tr("Before the last card"), consequence=tr("Who swaps?"))
    if swappers := [held.player for held in deal.hands if held.fresh and not game.form.draws]:
        swapped = tr_n(
            "{who} has swapped. One card to come.",
            "{who} have swapped. One card to come.",
            len(swappers),
            who=few(swappers),
        )
        return News(tr("The swap"), consequence=swapped)
    to_come = sum(len(street.own) + street.board for street in game.form.streets[deal.streets :])
    if not to_come:
        return News(tr("All cards are out"))
    latest = game.form.streets[deal.streets - 1].name
    headline = tr("Cards are dealt") if deal.streets == 1 else tr("The {street}", street=latest)
    return News(headline, consequence=_TO_COME[to_come - 1])


def _before_a_hand(game: Poker, table: Table) -> News:
    assert game.next_dealer is not None
    deals, facts = tr("{who} deals", who=who(game.next_dealer)), table.latest.facts
    if facts.event == "forfeit" and not set(facts.players) & set(game.still_in):
        left = tr("{count} players are still in.", count=len(game.still_in))
        out = tr_n("{who} is out", "{who} are out", len(facts.players), who=few(facts.players))
        return News(out, joined(" ", (left, full_stop(deals))))
    rule = (
        tr("A tie-break: the lowest hand loses.") if game.playoff else tr("The lowest hand loses.")
    )
    if game.settings.dealers_choice:
        dealer = who(game.next_dealer)
        if game.chosen:
            return News(tr("{who} calls {form}", who=dealer, form=FORMS[game.chosen].name), rule)
        return News(tr("{who} picks the form", who=dealer), rule)
    return News(deals if game.settings.cards == "real" else tr("Ready to deal"), rule)


def _verdict(showdown: Showdown, table: Table) -> News:
    if showdown.replay:
        return News(tr("A tie"), showdown.reason, showdown.consequence)
    consequence, stripped = showdown.consequence, showdown.stripped
    has_one_item_off = len(stripped) == 1 and not table.ladder.has_lives
    if has_one_item_off and (item := table.last_item_off(stripped[0])):
        by_name = tr("{who} takes off one item: {item}.", who=who(*stripped), item=item)
        consequence = replaced(consequence, paying(table, stripped), by_name)
    return News(losing(showdown.lowest), showdown.reason, consequence)


def consequence_of(
    table: Table, stripped: tuple[int, ...], going: tuple[int, ...], timed: tuple[int, ...]
) -> Phrase:
    """What a hand costs those who lose an item, go out, or draw the time card."""
    return joined(" ", (paying(table, stripped), going_out(table, going, timed)))


def winning_back(table: Table, players: tuple[int, ...]) -> str:
    if not players:
        return ""
    count, winners = len(players), few(players)
    if table.ladder.has_lives:
        return tr_n(
            "{who} wins a life back with a rare hand.",
            "{who} each win a life back with a rare hand.",
            count,
            who=winners,
        )
    return tr_n(
        "{who} wins an item back with a rare hand.",
        "{who} each win an item back with a rare hand.",
        count,
        who=winners,
    )
