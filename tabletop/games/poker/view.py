"""What may be seen of a poker game. It reads the state and applies no rule."""

from typing import Literal

from tabletop.cards.card import Card, deck_for
from tabletop.core.dates import time_of_day
from tabletop.core.value import Value
from tabletop.core.wording import counted, in_brief, who, winning
from tabletop.games.poker.state import Held, Poker, PokerSettings, Shown, Status
from tabletop.games.table import PlayerView, Table, player_view

Phase = Literal["deal", "name", "draw", "street", "show", "waiting", "finish", "over"]


class CardView(Value, frozen=True):
    """`card` is None while it lies face down."""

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


class PokerView(Value, frozen=True):
    title: str
    subtitle: str
    aside: str
    settings: PokerSettings
    phase: Phase
    hand_number: int
    seats: tuple[SeatView, ...]
    board: tuple[Card, ...]
    stock: int | None
    next_street: str
    playoff: bool
    headline: str
    reason: str
    consequence: str
    winners: tuple[PlayerView, ...]


def public_view(game: Poker, table: Table, present: tuple[int, ...]) -> PokerView:
    phase, deal, ends_at = _phase(game, table.now), game.deal, game.settings.ends_at
    headline, reason, consequence = _words(game, phase, table)
    settled = game.showdown if phase != "over" else None
    stock = len(deal.stock) if deal else len(deck_for(game.settings.jokers))
    return PokerView(
        title=game.title,
        subtitle=game.form.name + (f"  ·  Hand {game.hand_number}" if game.hand_number else ""),
        aside=f"Ends by {time_of_day(ends_at)}" if ends_at else "",
        settings=game.settings,
        phase=phase,
        hand_number=game.hand_number,
        seats=tuple(_seat(game, p, table) for p in game.seats if p in present),
        board=deal.board if deal else settled.board if settled else (),
        stock=None if game.settings.cards == "real" else stock,
        next_street=game.form.streets[deal.streets].name if deal and phase == "street" else "",
        playoff=bool(game.playoff),
        headline=table.say(headline),
        reason=table.say(reason),
        consequence=table.say(consequence),
        winners=tuple(player_view(table, player) for player in game.winners or ()),
    )


def own_hand(game: Poker, player: int) -> Held | None:
    """For the one player who holds their key or button down."""
    return next((h for h in game.deal.hands if h.player == player), None) if game.deal else None


def _phase(game: Poker, now: float) -> Phase:
    if game.winners is not None:
        return "over"
    if game.deal:
        more = game.deal.streets < len(game.form.streets)
        return "draw" if game.deal.to_draw else "street" if more else "show"
    if len(game.still_in) < 2 or game.time_is_up(now):
        return "finish"
    if len(game.next_players) < 2:
        return "waiting"
    return "name" if game.settings.cards == "real" else "deal"


def _seat(game: Poker, player: int, table: Table) -> SeatView:
    showdown = game.showdown if game.winners is None else None
    shown = next((h for h in showdown.hands if h.player == player), None) if showdown else None
    cards: tuple[CardView, ...] = ()
    caption = ""
    if held := own_hand(game, player):
        all_open = game.settings.cards == "open"
        faces = zip(held.cards, game.form.faces, strict=False)
        cards = tuple(CardView(card if all_open or face == "u" else None) for card, face in faces)
        caption = held.name if all_open else ""
    elif shown:
        cards, caption = tuple(_shown(shown, card) for card in shown.cards), shown.caption
    return SeatView(
        who=player_view(table, player),
        status=game.seats[player],
        cards=cards,
        caption=caption,
        board_jokers=tuple(
            _shown(shown, joker) for joker in shown.stand_ins if joker not in shown.cards
        )
        if shown
        else (),
        lowest=showdown is not None and player in showdown.lowest,
        on_turn=game.deal is not None and game.deal.to_draw[:1] == (player,),
        dealer=player == game.dealer and game.deal is not None,
        in_next_hand=player in game.next_players,
    )


def _shown(hand: Shown, card: Card) -> CardView:
    return CardView(card, hand.stand_ins.get(card), card in hand.five)


def _words(game: Poker, phase: Phase, table: Table) -> tuple[str, str, str]:
    if game.winners is not None:
        won = in_brief(game.winners, "wins", "share the win") if game.winners else winning(())
        return won, f"After {counted(game.hand_number, 'hand')}.", ""
    if game.deal and phase == "draw":
        return f"{who(game.deal.to_draw[0])} to draw", "", "Pick up to three cards to replace."
    if game.deal:
        dealt = game.form.streets[game.deal.streets - 1].name
        stage = "Cards are dealt" if dealt == "deal" else f"The {dealt}"
        return "All cards are out" if phase == "show" else stage, "", ""
    late = "It is finishing time." if game.time_is_up(table.now) else ""
    if showdown := game.showdown:
        if showdown.replay:
            return "A tie", showdown.reason, late or showdown.consequence
        consequence = showdown.consequence
        if len(showdown.lowest) == 1:
            consequence = consequence.replace("one item", _last_item(showdown.lowest[0], table))
        return (
            in_brief(showdown.lowest, "loses", "lose"),
            showdown.reason,
            f"{consequence} {late}".strip(),
        )
    if phase == "finish":
        return "That’s the game", late or "Nobody else is left in.", ""
    if phase == "waiting":
        return "The table waits", "It takes two to deal a hand.", ""
    opening = "Deal the real cards" if phase == "name" else "Ready to deal"
    return opening, "The lowest hand loses.", ""


def _last_item(player: int, table: Table) -> str:
    names, taken = table.players[player].item_names, table.taken_off.get(player, 0)
    return f"one item: {names[taken - 1]}" if 0 < taken <= len(names) else "one item"
