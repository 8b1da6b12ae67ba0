"""The script of a showdown: what the room sees and hears between the last card and the verdict.

It is only presentation. The step is saved before the first shot, and no shot gives the loser away.
"""

import random
from collections.abc import Iterator, Sequence
from itertools import chain

from msgspec.structs import replace

from tabletop.cards.card import Card, deck_for
from tabletop.cards.explain import brief_name, caption, hand_name
from tabletop.cards.forms import rank_hand
from tabletop.cards.ranking import Hand
from tabletop.cards.sorting import in_order
from tabletop.core.phrases import tr
from tabletop.core.value import Value
from tabletop.core.wording import headed, shortened
from tabletop.games.game import News
from tabletop.games.poker.view import CardView, PokerView, SeatView, told_apart_at

LONGEST_MS = 7800
_BOARD_MS = 900
_TURN_MS = 800
_HELD_MS = 1600
_SEEN_MS = 1100
_RARE_MS = 1500


class Duel(Value, frozen=True):
    """The last two, face to face. `needs` is about the second, whose last card is held."""

    hand_number: int
    headline: str
    sides: tuple[SeatView, SeatView]
    needs: str
    board: tuple[Card, ...]
    others: tuple[SeatView, ...]


class RareHand(Value, frozen=True):
    seat: SeatView
    reward: str = ""

    @property
    def headline(self) -> str:
        return tr("{name}!", name=self.seat.caption)


class Shot(Value, frozen=True):
    """`table` has every card that has been turned by now. A `close_up` is shown in its place."""

    table: PokerView
    lasts_ms: int
    sound: str = "flip"
    close_up: Duel | RareHand | None = None

    @property
    def picture(self) -> PokerView | Duel | RareHand:
        return self.close_up or self.table

    @property
    def news(self) -> News:
        duel = self.close_up
        if isinstance(duel, Duel) and duel.needs:
            return News(duel.headline, consequence=headed(duel.sides[1].who.name, duel.needs))
        reward = duel.reward if isinstance(duel, RareHand) else ""
        return News(self.picture.headline, consequence=reward)


def script(before: PokerView, after: PokerView) -> tuple[Shot, ...]:
    """`before` is what the room saw last, and `after` the decided hand. Both are the room's."""
    if len(after.dealt_in) < 2 or not {s.who.player for s in after.dealt_in} <= _players(before):
        return ()
    stage = _Stage(before, after)
    shots = [*stage.board_shots(), *stage.hand_shots()]
    if not shots:
        shots = [Shot(stage.table(), _SEEN_MS)]
    if rare := _rarest(after):
        # It comes as soon as its cards have been seen, and never in the middle of the duel.
        seen_at = (at for at, shot in enumerate(shots) if _shows_whole(shot, rare, after))
        at = next(seen_at, len(shots) - 1)
        back = tr("One life comes back.") if rare.who.lives else tr("One item comes back.")
        close_up = RareHand(stage.turned(rare), back if rare.won_back else "")
        shots.insert(at + 1, Shot(shots[at].table, _RARE_MS, "rare", close_up))
    return _hurried(shots)


def _players(view: PokerView) -> set[int]:
    return {seat.who.player for seat in view.seats}


def _strength(seat: SeatView) -> int:
    return seat.strength


def _hand(seat: SeatView, view: PokerView) -> Hand:
    return rank_hand(view.settings.form, view.settings.jokers, seat.seen, view.board)


def _rarest(view: PokerView) -> SeatView | None:
    """The seat with the best hand, if that is rare and no other seat shares it."""
    *_, second, best = sorted(view.dealt_in, key=_strength)
    rare = _hand(best, view).category >= view.form.rare_from
    return best if rare and best.strength > second.strength else None


def _shows_whole(shot: Shot, seat: SeatView, after: PokerView) -> bool:
    table = shot.table
    if shot.close_up or table.board != after.board:
        return False
    return len(table.seat_of(seat.who.player).seen) == len(seat.cards)


def _hurried(shots: list[Shot]) -> tuple[Shot, ...]:
    """At a full table the hands before the duel turn faster. The duel keeps its pace."""
    over_ms = sum(shot.lasts_ms for shot in shots) - LONGEST_MS
    at_the_table = sum(shot.lasts_ms for shot in shots if not shot.close_up)
    if over_ms <= 0:
        return tuple(shots)
    return tuple(
        replace(shot, lasts_ms=shot.lasts_ms * (at_the_table - over_ms) // at_the_table)
        if not shot.close_up
        else shot
        for shot in shots
    )


class _Stage:
    """Turns the cards over in order, and gives a picture of each moment."""

    def __init__(self, before: PokerView, after: PokerView) -> None:
        self._before, self._after = before, after
        self._board = before.board
        # Real cards have been seen by everybody.
        real = after.settings.cards == "real"
        self._seen = {
            seat.who.player: [
                card
                for card in (seat.seen if real else before.seat_of(seat.who.player).seen)
                if card in seat.seen
            ]
            for seat in after.dealt_in
        }
        self._safe: set[int] = set()
        self._chance = random.Random("".join(chain(*(seat.seen for seat in after.dealt_in))))
        if real:
            self._board = after.board

    def board_shots(self) -> Iterator[Shot]:
        board = self._after.board
        if len(self._board) < len(board) - 1:
            self._board = board[:-1]
            yield Shot(self.table(tr("One card to come")), _BOARD_MS, "deal")
        if self._board != board:
            self._board = board
            yield Shot(self.table(tr("The river")), _BOARD_MS if self._hidden() else 2 * _BOARD_MS)

    def hand_shots(self) -> Iterator[Shot]:
        hidden, by_rank = self._hidden(), sorted(self._after.dealt_in, key=_strength)
        if not hidden:
            return
        pair, to_beat = by_rank[:2], by_rank[0]
        if len(hidden) == 1:
            to_beat = next(seat for seat in by_rank if seat not in hidden)
            pair = [to_beat, hidden[0]]
        # In the order of the seats, the room would see at once who is being kept for last.
        for seat in self._chance.sample(by_rank, len(by_rank)):
            if seat not in pair:
                if seat.strength > to_beat.strength:
                    self._safe.add(seat.who.player)
                if seat in hidden:
                    self._turn(seat, self._unseen(seat))
                    yield Shot(
                        self.table(tr("{name} shows", name=shortened([seat.who.name])[0])),
                        _TURN_MS,
                    )
        yield from self._duel(*pair)

    def table(self, headline: str = tr("Showdown")) -> PokerView:
        seats = tuple(
            self.turned(seat) if seat.cards else self._as_before(seat) for seat in self._after.seats
        )
        return replace(
            self._after,
            phase="show",
            aside=self._before.aside,
            seats=told_apart_at(seats),
            board=self._board,
            playoff=self._before.playoff,
            decided=False,
            losses=(),
            headline=headline,
            reason="",
            consequence="",
            reward="",
        )

    def turned(self, seat: SeatView) -> SeatView:
        """The seat as far as it has been turned, with the items that it had before."""
        player, places = seat.who.player, {each.card: each for each in seat.cards}
        seen, bare = self._seen[player], self._as_before(seat)
        if len(seen) == len(seat.cards) and self._board == self._after.board:
            cards = tuple(places[card] for card in seen)
            return replace(
                bare,
                cards=cards,
                caption=caption(_hand(seat, self._after)),
                brief=brief_name(_hand(seat, self._after)),
                strength=seat.strength,
                five=seat.five,
                safe=player in self._safe,
            )
        face_up = [CardView(card) for card in seen]
        return replace(bare, cards=(*face_up, *[CardView(None)] * len(self._unseen(seat))))

    def _as_before(self, seat: SeatView) -> SeatView:
        player = seat.who.player
        was = self._before.seat_of(player) if player in _players(self._before) else seat
        return SeatView(was.who, was.status, False, was.dealer, was.in_next_hand)

    def _hidden(self) -> list[SeatView]:
        return [seat for seat in self._after.dealt_in if self._unseen(seat)]

    def _unseen(self, seat: SeatView) -> list[Card]:
        return [card for card in seat.seen if card not in self._seen[seat.who.player]]

    def _turn(self, seat: SeatView, cards: Sequence[Card]) -> None:
        """A whole hand lies in its best order. Part of one is sorted with no hint of the rest."""
        self._seen[seat.who.player] += cards if len(cards) == len(seat.cards) else in_order(cards)

    def _duel(self, one: SeatView, other: SeatView) -> Iterator[Shot]:
        first, second, held, needs = self._hold(one, other)
        names = shortened([first.who.name, second.who.name])
        others = [seat for seat in self._after.dealt_in if seat not in (first, second)]
        headline = tr("It’s {name} or {other}", name=names[0], other=names[1])
        if not others:
            headline = tr(
                "Can {name} beat {hand}?",
                name=names[1],
                hand=hand_name(_hand(first, self._after)),
            )
        elif any(seat.who.player not in self._safe for seat in others):
            headline = tr("{name} and {other} are left", name=names[0], other=names[1])

        def shot(lasts_ms: int, needs: str = "", sound: str = "flip") -> Shot:
            sides, rest = (self.turned(first), self.turned(second)), tuple(map(self.turned, others))
            duel = Duel(self._after.hand_number, headline, sides, needs, self._board, rest)
            return Shot(self.table(), lasts_ms, sound, duel)

        if unseen := self._unseen(first):
            self._turn(first, unseen)
            yield shot(_TURN_MS)
        self._turn(second, [card for card in self._unseen(second) if card != held])
        yield shot(_HELD_MS, needs, "hold")
        self._turn(second, [held])
        yield shot(_SEEN_MS)

    def _hold(self, one: SeatView, other: SeatView) -> tuple[SeatView, SeatView, Card, str]:
        """Who turns first, who second, the card to hold, and what it has to make.

        It is a card that could still go either way, if there is one. Chance decides whose.
        """
        chance = self._chance
        choices = [
            (first, second, card)
            for first, second in chance.sample([(one, other), (other, one)], 2)
            for card in sorted(self._unseen(second), key=lambda _: chance.random())
        ]
        for first, second, card in choices:
            if needs := self._needs(second, card, _hand(first, self._after)):
                return first, second, card, needs
        return *choices[0], ""

    def _needs(self, seat: SeatView, held: Card, rival: Hand) -> str:
        """What the held card must make to beat `rival`, or "" if no card changes the result."""
        view, settings = self._after, self._after.settings
        kept = [card for card in seat.seen if card != held]
        known = set(chain(view.board, *(each.seen for each in view.dealt_in))) - {held}
        made = [
            rank_hand(settings.form, settings.jokers, (*kept, card), view.board)
            for card in deck_for(settings.jokers)
            if card not in known
        ]
        if not min(made) <= rival < max(made):
            return ""
        least = hand_name(min(hand for hand in made if hand > rival))
        return (
            tr("Needs to beat {hand}", hand=least)
            if least == hand_name(rival)
            else tr("Needs at least {hand}", hand=least)
        )
