"""What may be seen of a poker game. It reads the state and judges nothing."""

from typing import Literal, NamedTuple

from tabletop.cards.card import Card, deck_for
from tabletop.core.actors import Viewer
from tabletop.core.dates import time_of_day
from tabletop.core.value import Value
from tabletop.core.wording import counted, in_brief, who, winning
from tabletop.games.game import GameView
from tabletop.games.poker.showdown import ONE_ITEM
from tabletop.games.poker.state import TAG, TITLE, Poker, PokerSettings, Showdown, Shown, Status
from tabletop.games.table import PlayerView, Table, player_view

Phase = Literal["deal", "name", "draw", "street", "show", "waiting", "finish", "over"]


class CardView(Value, frozen=True):
    """`card` is None while it lies face down. At a showdown, one that `counts` is in the five."""

    card: Card | None
    stands_for: Card | None = None
    counts: bool = True


class SeatView(Value, frozen=True):
    who: PlayerView
    status: Status
    cards: tuple[CardView, ...]
    caption: str
    board_jokers: tuple[CardView, ...]
    lowest: bool
    on_turn: bool
    dealer: bool
    in_next_hand: bool


class PokerView(GameView, frozen=True):
    """`stock` is None with real cards."""

    aside: str
    settings: PokerSettings
    phase: Phase
    hand_number: int
    seats: tuple[SeatView, ...]
    board: tuple[Card, ...]
    stock: int | None
    next_street: str
    playoff: bool
    reason: str
    consequence: str

    def seat_of(self, player: int) -> SeatView:
        return next(seat for seat in self.seats if seat.who.player == player)


class _Words(NamedTuple):
    headline: str
    reason: str = ""
    consequence: str = ""


def view_of(game: Poker, table: Table, viewer: Viewer) -> PokerView:
    phase, deal, ends_at = _phase(game, table.now), game.deal, game.settings.ends_at
    words = _words(game, phase, table)
    stock = len(deal.stock) if deal else len(deck_for(game.settings.jokers))
    return PokerView(
        tag=TAG,
        title=TITLE,
        subtitle=game.form.name + (f"  ·  Hand {game.hand_number}" if game.hand_number else ""),
        aside=f"Ends by {time_of_day(ends_at)}" if ends_at else "",
        settings=game.settings,
        phase=phase,
        hand_number=game.hand_number,
        seats=tuple(_seat(game, p, table, viewer) for p in game.seats if p in table.present),
        board=_board(game),
        stock=None if game.settings.cards == "real" else stock,
        next_street=game.form.streets[deal.streets].name if deal and phase == "street" else "",
        playoff=bool(game.playoff),
        headline=table.say(words.headline),
        reason=table.say(words.reason),
        consequence=table.say(words.consequence),
        winners=tuple(player_view(table, player) for player in game.winners or ()),
    )


def _phase(game: Poker, now: float) -> Phase:
    if game.winners is not None:
        return "over"
    if game.drawer is not None:
        return "draw"
    if game.deal:
        return "street" if game.deal.streets < len(game.form.streets) else "show"
    if len(game.still_in) < 2 or game.time_is_up(now):
        return "finish"
    if len(game.next_players) < 2:
        return "waiting"
    return "name" if game.settings.cards == "real" else "deal"


def _showdown_in_sight(game: Poker) -> Showdown | None:
    return game.showdown if game.winners is None else None


def _board(game: Poker) -> tuple[Card, ...]:
    lying = game.deal or _showdown_in_sight(game)
    return lying.board if lying else ()


def _seat(game: Poker, player: int, table: Table, viewer: Viewer) -> SeatView:
    showdown = _showdown_in_sight(game)
    held = next((h for h in game.deal.hands if h.player == player), None) if game.deal else None
    shown = next((h for h in showdown.hands if h.player == player), None) if showdown else None
    cards: tuple[CardView, ...] = ()
    board_jokers: tuple[CardView, ...] = ()
    caption = ""
    if held:
        sees_all = game.settings.cards == "open" or viewer == player
        faces = zip(held.cards, game.form.faces, strict=False)
        cards = tuple(CardView(card if sees_all or face == "u" else None) for card, face in faces)
        caption = held.name if sees_all else ""
    elif shown:
        cards, caption = tuple(_shown(shown, card) for card in shown.cards), shown.caption
        board_jokers = tuple(_shown(shown, j) for j in shown.stand_ins if j not in shown.cards)
    return SeatView(
        who=player_view(table, player),
        status=game.seats[player],
        cards=cards,
        caption=caption,
        board_jokers=board_jokers,
        lowest=showdown is not None and player in showdown.lowest,
        on_turn=player == game.drawer,
        dealer=player == game.dealer and game.deal is not None,
        in_next_hand=player in game.next_players,
    )


def _shown(hand: Shown, card: Card) -> CardView:
    return CardView(card, hand.stand_ins.get(card), card in hand.five)


def _words(game: Poker, phase: Phase, table: Table) -> _Words:
    if game.winners is not None:
        won = in_brief(game.winners, "wins", "share the win") if game.winners else winning(())
        return _Words(won, f"After {counted(game.hand_number, 'hand')}.")
    if game.drawer is not None:
        return _Words(f"{who(game.drawer)} to draw", "", "Pick up to three cards to replace.")
    if phase == "show":
        return _Words("All cards are out")
    if game.deal:
        latest = game.form.streets[game.deal.streets - 1]
        return _Words("Cards are dealt" if game.deal.streets == 1 else f"The {latest.name}")
    late = "It is finishing time." if game.time_is_up(table.now) else ""
    if game.showdown:
        return _verdict(game.showdown, late, table)
    if phase == "finish":
        return _Words("That’s the game", late or "Nobody else is left in.")
    if phase == "waiting":
        return _Words("The table waits", "It takes two to deal a hand.")
    opening = "Deal the real cards" if phase == "name" else "Ready to deal"
    return _Words(opening, "The lowest hand loses.")


def _verdict(showdown: Showdown, late: str, table: Table) -> _Words:
    if showdown.replay:
        return _Words("A tie", showdown.reason, late or showdown.consequence)
    consequence = showdown.consequence
    # An item's name is with the player's limits, never in a saved sentence, so it is added here.
    if len(showdown.lowest) == 1 and (item := table.last_item_off(showdown.lowest[0])):
        consequence = consequence.replace(ONE_ITEM, f"{ONE_ITEM}: {item}")
    headline = in_brief(showdown.lowest, "loses", "lose")
    return _Words(headline, showdown.reason, f"{consequence} {late}".strip())
