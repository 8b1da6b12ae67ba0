"""What the poker table says: what has just happened, why, and what follows."""

from math import ceil
from typing import NamedTuple

from tabletop.cards.forms import FORMS
from tabletop.core.durations import digits, hours_and_minutes
from tabletop.core.wording import in_brief, who, winning
from tabletop.games.game import News
from tabletop.games.poker.state import Deal, Poker, Showdown
from tabletop.games.stakes.bill import ONE_ITEM, going_out, paying
from tabletop.games.table import Table

_LAST_CALL_S = 120
_NUMBERS = ("No", "One", "Two", "Three", "Four", "Five")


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
        return Finishing(f"Ends in {hours_and_minutes(ceil(left_s / 60))}")
    if left_s > 0:
        return Finishing(f"Last call: {digits(left_s)} to start a hand")
    if game.deal or not game.must_end(now):
        return Finishing("This is the last hand", last_hand=True)
    return Finishing("It is finishing time")


def news_in(game: Poker, table: Table) -> News:
    """Its sentences still hold players' marks."""
    if game.winners is not None:
        return News(
            in_brief(game.winners, "wins", "share the win") if game.winners else winning(())
        )
    if game.deal:
        # The room is told of an undo, after which a player may know what is to come.
        undone = table.latest.sentence if table.latest.kind == "undo" else ""
        return _during_a_hand(game, game.deal)._replace(reason=undone.partition(". ")[0])
    if game.showdown:
        return _verdict(game.showdown, table)
    if game.must_end(table.now):
        late = game.time_is_up(table.now)
        return News("That’s the game", "It is finishing time." if late else "One player is left.")
    if len(game.next_players) < 2:
        return News("The table waits", "It takes two to deal a hand.")
    return _before_a_hand(game, table)


def _during_a_hand(game: Poker, deal: Deal) -> News:
    if game.drawer is not None:
        return News(f"{who(game.drawer)} to draw")
    if deal.swaps is not None:
        return News("Before the last card", consequence="Who swaps?")
    if swappers := [held.player for held in deal.hands if held.fresh and not game.form.draws]:
        swapped = f"{in_brief(swappers, 'has', 'have')} swapped. One card to come."
        return News("The swap", consequence=swapped)
    to_come = sum(len(street.own) + street.board for street in game.form.streets[deal.streets :])
    if not to_come:
        return News("All cards are out")
    latest = game.form.streets[deal.streets - 1].name
    cards = "One card" if to_come == 1 else f"{_NUMBERS[to_come]} cards"
    headline = "Cards are dealt" if deal.streets == 1 else f"The {latest}"
    return News(headline, consequence=f"{cards} to come.")


def _before_a_hand(game: Poker, table: Table) -> News:
    assert game.next_dealer is not None
    deals, facts = f"{who(game.next_dealer)} deals", table.latest.facts
    if facts.event == "forfeit" and not set(facts.players) & set(game.still_in):
        left = f"{len(game.still_in)} players are still in. {deals}."
        return News(in_brief(facts.players, "is out", "are out"), left)
    rule = "A tie-break: the lowest hand loses." if game.playoff else "The lowest hand loses."
    if game.settings.dealers_choice:
        call = f"calls {FORMS[game.chosen].name}" if game.chosen else "picks the form"
        return News(f"{who(game.next_dealer)} {call}", rule)
    return News(deals if game.settings.cards == "real" else "Ready to deal", rule)


def _verdict(showdown: Showdown, table: Table) -> News:
    if showdown.replay:
        return News("A tie", showdown.reason, showdown.consequence)
    consequence = showdown.consequence
    # An item's name is with the player's limits, never in a saved sentence, so it is added here.
    if len(showdown.stripped) == 1 and (item := table.last_item_off(showdown.stripped[0])):
        consequence = consequence.replace(ONE_ITEM, f"{ONE_ITEM}: {item}")
    return News(in_brief(showdown.lowest, "loses", "lose"), showdown.reason, consequence)


def consequence_of(
    table: Table, stripped: tuple[int, ...], going: tuple[int, ...], timed: tuple[int, ...]
) -> str:
    """What a hand costs those who lose an item, go out, or draw the time card."""
    return f"{paying(table, stripped)} {going_out(table, going, timed)}".strip()


def winning_back(table: Table, players: tuple[int, ...]) -> str:
    if not players:
        return ""
    one = "a life" if table.ladder.has_lives else "an item"
    return f"{in_brief(players, 'wins', 'each win')} {one} back with a rare hand."
