"""What may be seen of a poker game. It reads the state and judges nothing."""

from typing import Literal

from msgspec.structs import replace

from tabletop.cards.card import Card
from tabletop.cards.forms import FORMS, Form
from tabletop.cards.odds import Position
from tabletop.cards.sorting import in_order
from tabletop.core.actors import Viewer
from tabletop.core.value import Value
from tabletop.games.game import GameView
from tabletop.games.poker.narration import finishing, news_in
from tabletop.games.poker.state import TAG, TITLE, Held, Poker, PokerSettings, Shown, Status
from tabletop.games.table import Loss, PlayerView, Table, loss_of, player_view

Phase = Literal["deal", "name", "draw", "street", "show", "waiting", "finish", "over"]


class CardView(Value, frozen=True):
    """`card` is None while it lies face down. `place` is the one that `Draw` knows it by.

    One that is `fresh` came in the draw. At a showdown, one that `counts` is in the five.
    """

    card: Card | None
    place: int = 0
    fresh: bool = False
    stands_for: Card | None = None
    counts: bool = True


class SeatView(Value, frozen=True):
    """`caption`, `brief` and `strength` say what its cards make, if the viewer sees them all.

    `took` is how many cards it replaced. `lowest` is so far during a hand, and final after it.
    `five` is there only at a showdown. The odds and the showdown fill in the last four.
    """

    who: PlayerView
    status: Status
    on_turn: bool
    dealer: bool
    in_next_hand: bool
    cards: tuple[CardView, ...] = ()
    caption: str = ""
    brief: str = ""
    strength: int = 0
    took: int | None = None
    lowest: bool = False
    five: tuple[CardView, ...] = ()
    chance: str = ""
    share: float = 0
    in_danger: bool = False
    safe: bool = False

    @property
    def seen(self) -> list[Card]:
        return [each.card for each in self.cards if each.card]


class PokerView(GameView, frozen=True):
    """`decided` holds while a hand's result lies on the table. A replayed tie has no `losses`.

    `position` is what the odds come from, for the seats that have cards, in their order.
    """

    aside: str
    last_hand: bool
    settings: PokerSettings
    phase: Phase
    hand_number: int
    seats: tuple[SeatView, ...]
    board: tuple[Card, ...]
    streets: int
    position: Position | None
    playoff: bool
    decided: bool
    losses: tuple[Loss, ...]
    reason: str
    consequence: str

    @property
    def form(self) -> Form:
        return FORMS[self.settings.form]

    @property
    def drawer(self) -> SeatView | None:
        return next((seat for seat in self.seats if seat.on_turn), None)

    @property
    def dealt_in(self) -> list[SeatView]:
        return [seat for seat in self.seats if seat.cards]

    def seat_of(self, player: int) -> SeatView:
        return next(seat for seat in self.seats if seat.who.player == player)


def view_of(game: Poker, table: Table, viewer: Viewer) -> PokerView:
    phase, showdown = _phase(game, table.now), game.showdown_in_sight
    words, clock = news_in(game, table), finishing(game, table.now)
    players = [player for player in game.seats if player in table.present]
    lying = game.deal or showdown
    losers = showdown.lowest if showdown and not showdown.replay else ()
    return PokerView(
        tag=TAG,
        title=TITLE,
        subtitle=game.form.name + (f"  ·  Hand {game.hand_number}" if game.hand_number else ""),
        aside=clock.words,
        last_hand=clock.last_hand,
        settings=game.settings,
        phase=phase,
        hand_number=game.hand_number,
        seats=tuple(_seat(game, player, table, viewer) for player in players),
        board=lying.board if lying else (),
        streets=game.deal.streets if game.deal else 0,
        position=_position(game, players),
        playoff=bool(game.playoff),
        decided=showdown is not None,
        losses=tuple(_loss(game, player, table) for player in losers),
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
    if game.must_end(now):
        return "finish"
    if len(game.next_players) < 2:
        return "waiting"
    return "name" if game.settings.cards == "real" else "deal"


def _loss(game: Poker, player: int, table: Table) -> Loss:
    assert game.showdown is not None
    return loss_of(
        table,
        player,
        stripped=player in game.showdown.stripped,
        timed=player in game.showdown.timed,
        out=game.seats[player] == "out",
    )


def _face_up(game: Poker, held: Held) -> tuple[Card, ...]:
    faces = zip(held.cards, game.form.faces, strict=False)
    return tuple(card for card, face in faces if face == "u" or game.settings.cards == "open")


def _position(game: Poker, players: list[int]) -> Position | None:
    """There are no odds in draw, where players choose, nor where no hand shows a card."""
    deal, settings = game.deal, game.settings
    if deal is None or game.form.draws:
        return None
    face_up = {held.player: _face_up(game, held) for held in deal.hands}
    hands = tuple(face_up[player] for player in players if player in face_up)
    dead = tuple(sorted(deal.discards)) if settings.cards == "open" else ()
    return Position(settings.form, settings.jokers, hands, deal.board, dead) if all(hands) else None


def _seat(game: Poker, player: int, table: Table, viewer: Viewer) -> SeatView:
    showdown, deal = game.showdown_in_sight, game.deal
    dealing_real_cards = game.settings.cards == "real" and not game.must_end(table.now)
    dealer = game.next_dealer if dealing_real_cards else None
    seat = SeatView(
        who=player_view(table, player),
        status=game.seats[player],
        on_turn=player == game.drawer,
        dealer=player == (game.dealer if deal else dealer),
        in_next_hand=player in game.next_players,
        lowest=showdown is not None and player in showdown.lowest,
    )
    for held in deal.hands if deal else ():
        if held.player == player:
            return _holding(seat, game, held, sees_all=viewer == player)
    for shown in showdown.hands if showdown else ():
        if shown.player == player:
            return _showing(seat, shown)
    return seat


def _holding(seat: SeatView, game: Poker, held: Held, sees_all: bool) -> SeatView:
    assert game.deal is not None
    is_open, took = game.settings.cards == "open", None if held.fresh is None else len(held.fresh)
    if not (is_open or sees_all):
        face_up = _face_up(game, held)
        cards = (CardView(c if c in face_up else None, at) for at, c in enumerate(held.cards))
        return replace(seat, cards=tuple(cards), took=took)
    # Stud's cards stay as they were dealt, so that the room can see which is the new one.
    order = held.cards if is_open and "u" in game.form.faces else in_order(held.cards)
    strengths = [each.strength for each in game.deal.hands]
    return replace(
        seat,
        cards=tuple(CardView(c, held.cards.index(c), c in (held.fresh or ())) for c in order),
        caption=held.name,
        brief=held.brief,
        strength=held.strength,
        took=took,
        lowest=is_open and 0 < held.strength == min(strengths) < max(strengths),
    )


def _showing(seat: SeatView, shown: Shown) -> SeatView:
    def laid_out(cards: tuple[Card, ...]) -> tuple[CardView, ...]:
        return tuple(
            CardView(c, cards.index(c), stands_for=shown.stand_ins.get(c), counts=c in shown.five)
            for c in in_order(cards, shown.stand_ins, shown.five)
        )

    return replace(
        seat,
        cards=laid_out(shown.cards),
        caption=shown.caption,
        brief=shown.brief,
        strength=shown.strength,
        five=laid_out(shown.five),
    )
