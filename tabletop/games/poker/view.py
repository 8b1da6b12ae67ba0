"""What may be seen of a poker game. It reads the state and judges nothing."""

from typing import Literal

from msgspec.structs import replace

from tabletop.cards.card import Card
from tabletop.cards.explain import told_apart
from tabletop.cards.forms import FORMS, Form, FormKey
from tabletop.cards.odds import Position
from tabletop.cards.ranking import hand_worth
from tabletop.cards.sorting import in_order
from tabletop.core.actors import Viewer
from tabletop.core.phrases import joined, tr
from tabletop.core.value import Value
from tabletop.games.game import GameView
from tabletop.games.poker.narration import finishing, news_in, winning_back
from tabletop.games.poker.state import TAG, TITLE, Held, Poker, PokerSettings, Shown, Status
from tabletop.games.table import Loss, PlayerView, Table, loss_of, player_view

Phase = Literal["deal", "name", "draw", "street", "swap", "show", "waiting", "finish", "over"]

# An unspent swap: before the table chooses, while it does, and once the others have been made.
Swap = Literal["", "held", "choosing", "chosen", "spare"]


class CardView(Value, frozen=True):
    """`card` is None while it lies face down. `place` is the one that `Draw` knows it by.

    One that is `fresh` came in the draw or the swap. Only its player sees that one is `going` in
    the swap. At a showdown, one that `counts` is in the five.
    """

    card: Card | None
    place: int = 0
    fresh: bool = False
    stands_for: Card | None = None
    counts: bool = True
    going: bool = False


class SeatView(Value, frozen=True):
    """`caption`, `brief` and `strength` say what its cards make, if the viewer sees them all.

    `kickers` part it from another of that name. `took` is how many cards it replaced. `lowest` is
    so far during a hand, and final after it. `five` is there only at a showdown. The odds and the
    showdown fill in the last five.
    """

    who: PlayerView
    status: Status
    on_turn: bool
    dealer: bool
    in_next_hand: bool
    cards: tuple[CardView, ...] = ()
    caption: str = ""
    brief: str = ""
    kickers: str = ""
    strength: int = 0
    swap: Swap = ""
    took: int | None = None
    lowest: bool = False
    won_back: bool = False
    five: tuple[CardView, ...] = ()
    chance: str = ""
    share: float = 0
    in_danger: bool = False
    safe: bool = False
    saved_by: tuple[Card, ...] | None = None

    @property
    def seen(self) -> list[Card]:
        return [each.card for each in self.cards if each.card]


class PokerView(GameView, frozen=True):
    """`decided` holds while a hand's result lies on the table. A replayed tie has no `losses`.

    `position` is what the odds come from, for the seats that have cards, in their order. `discards`
    are those that lay face up. `forms` are what the next `dealer` may call, and `chosen` what they
    have. `reward` tells of an item that was won back.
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
    reward: str
    discards: tuple[Card, ...]
    forms: tuple[FormKey, ...]
    chosen: FormKey | None

    @property
    def form(self) -> Form:
        return FORMS[self.settings.form]

    @property
    def drawer(self) -> SeatView | None:
        return next((seat for seat in self.seats if seat.on_turn), None)

    @property
    def dealt_in(self) -> list[SeatView]:
        return [seat for seat in self.seats if seat.cards]

    @property
    def to_swap(self) -> list[SeatView]:
        return [seat for seat in self.seats if seat.swap == "choosing"]

    def seat_of(self, player: int) -> SeatView:
        return next(seat for seat in self.seats if seat.who.player == player)


def view_of(game: Poker, table: Table, viewer: Viewer) -> PokerView:
    phase, showdown = _phase(game, table.now), game.showdown_in_sight
    words, clock = news_in(game, table), finishing(game, table.now)
    players = [player for player in game.seats if player in table.present]
    lying = game.deal or showdown
    losers = showdown.lowest if showdown and not showdown.replay else ()
    settings, dealer_calls = (
        game.settings,
        game.settings.dealers_choice and phase in ("deal", "name"),
    )
    name = game.form.name if game.deal or (showdown and showdown.hands) else settings.name
    return PokerView(
        tag=TAG,
        title=TITLE,
        subtitle=joined(
            "  ·  ",
            (name, tr("Hand {number}", number=game.hand_number) if game.hand_number else ""),
        ),
        aside=clock.words,
        last_hand=clock.last_hand,
        settings=game.settings,
        phase=phase,
        hand_number=game.hand_number,
        seats=told_apart_at(tuple(_seat(game, player, table, viewer) for player in players)),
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
        reward=table.say(winning_back(table, showdown.won_back)) if showdown else "",
        discards=_discards_in_sight(game),
        forms=settings.forms_for(len(game.next_players)) if dealer_calls else (),
        chosen=game.chosen,
    )


def told_apart_at(seats: tuple[SeatView, ...]) -> tuple[SeatView, ...]:
    """Gives the hands in sight that share a name what parts them."""
    names = [seat.brief for seat in seats]

    def parted(seat: SeatView) -> SeatView:
        if not seat.strength or names.count(seat.brief) == 1:
            return seat
        others = [hand_worth(each.strength) for each in seats if each.strength]
        brief, kickers = told_apart(hand_worth(seat.strength), others)
        return replace(seat, brief=brief, kickers=kickers)

    return tuple(map(parted, seats))


def _phase(game: Poker, now: float) -> Phase:
    if game.winners is not None:
        return "over"
    if game.drawer is not None:
        return "draw"
    if game.deal and game.deal.swaps is not None:
        return "swap"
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
    if not all(hands):
        return None
    in_the_hand, holders = [player for player in players if player in face_up], game.may_swap
    may_swap = tuple(at for at, player in enumerate(in_the_hand) if player in holders)
    dead = _discards_in_sight(game)
    return Position(settings.form, settings.jokers, hands, deal.board, dead, may_swap)


def _discards_in_sight(game: Poker) -> tuple[Card, ...]:
    return tuple(sorted(game.deal.discards)) if game.deal and game.settings.cards == "open" else ()


def _swap_of(game: Poker, player: int) -> Swap:
    if player not in game.may_swap:
        hands = game.deal.hands if game.deal and not game.form.draws else ()
        kept_it = player not in game.swapped and player in (held.player for held in hands)
        return "spare" if kept_it and any(held.fresh for held in hands) else ""
    if game.deal and game.deal.swaps is not None:
        return "chosen" if player in game.deal.swaps else "choosing"
    return "held"


def _seat(game: Poker, player: int, table: Table, viewer: Viewer) -> SeatView:
    showdown, deal = game.showdown_in_sight, game.deal
    has_a_part = game.settings.cards == "real" or game.settings.dealers_choice
    dealer = game.next_dealer if has_a_part and not game.must_end(table.now) else None
    seat = SeatView(
        who=player_view(table, player),
        status=game.seats[player],
        on_turn=player == game.drawer,
        dealer=player == (game.dealer if deal else dealer),
        in_next_hand=player in game.next_players,
        won_back=showdown is not None and player in showdown.won_back,
        swap=_swap_of(game, player),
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
    going = (game.deal.swaps or {}).get(held.player) if sees_all else None
    places = ((card, held.cards.index(card)) for card in order)
    return replace(
        seat,
        cards=tuple(
            CardView(c, at, c in (held.fresh or ()), going=at == going) for c, at in places
        ),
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
