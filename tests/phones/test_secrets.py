"""Twin evenings differ only in what one player may not know. That player's phone cannot tell."""

import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from tabletop.cards.card import deck_for
from tabletop.games.poker.state import Poker, PokerSettings
from tabletop.games.scrabble import actions
from tabletop.games.scrabble.state import ScrabbleSettings
from tabletop.phones.requests import Act, Answer, Lay, Placed, Press, Swap
from tabletop.phones.views import Hand
from tests.support.evenings import changed, evening, own_rack, with_extras
from tests.support.phones import Exchange, new_id
from tests.support.playing import play_on
from tests.support.words import any_play

PLAYERS = 3
# How many of a player's first cards are dealt face down.
FACE_DOWN = {"draw": 5, "holdem": 2, "omaha": 4, "stud5": 1, "stud7": 2}
GAMES = {
    **{form: PokerSettings(form, cards="private") for form in FACE_DOWN},
    "scrabble": ScrabbleSettings("bag"),
}
WILLING = {"shot": 1, "clothespin": True, "paddle": 3, "servant": True, "last_words": True}


def played(game, seed, steps):
    ladder, chance = with_extras() if game == "scrabble" else None, random.Random(seed)
    host = evening(PLAYERS, GAMES[game], str(seed), ladder=ladder, items=0, **WILLING)
    for _ in range(steps):
        view = host.view()
        if not view.game_on:
            break
        if game == "scrabble" and view.game.phase == "turn" and chance.random() < 0.8:
            host.perform(actions.Play(any_play(view.game.board, own_rack(host), chance)))
        else:
            play_on(host, 1)
    return host


def with_other_cards(game, viewer, chance):
    if game.deal is None:
        return game
    down = FACE_DOWN[game.settings.form]
    others = [held for held in game.deal.hands if held.player != viewer]
    hidden = [*game.deal.stock, *game.deal.discards, *(c for h in others for c in h.cards[:down])]
    instead = dict(zip(hidden, chance.sample(hidden, len(hidden)), strict=True))

    def swapped(cards):
        return cards and tuple(instead.get(card, card) for card in cards)

    def other(held):
        cards, fresh = swapped(held.cards), swapped(held.fresh)
        return replace(held, cards=cards, fresh=fresh, name="Else", brief="Else", strength=1)

    hands = tuple(other(held) if held in others else held for held in game.deal.hands)
    stock, discards = swapped(game.deal.stock), swapped(game.deal.discards)
    return replace(game, deal=replace(game.deal, hands=hands, stock=stock, discards=discards))


def with_other_tiles(game, viewer, chance):
    others = {player: rack for player, rack in game.racks.items() if player != viewer}
    hidden = [*game.bag, *(tile for rack in others.values() for tile in rack)]
    chance.shuffle(hidden)
    racks = {player: tuple(hidden.pop() for _ in rack) for player, rack in others.items()}

    def other(turn):
        return turn if turn.player == viewer else replace(turn, rack=("Q",) * len(turn.rack))

    rounds = tuple(replace(each, turns=tuple(map(other, each.turns))) for each in game.rounds)
    return replace(game, racks=game.racks | racks, bag=tuple(hidden), rounds=rounds)


def change_the_secrets(host, viewer, chance):
    state = host._evening
    scramble = with_other_cards if isinstance(state.game, Poker) else with_other_tiles
    face_down = [
        replace(due, card=chance.choice(deck_for("none")))
        if due.card and due.stage != "revealed"
        else due
        for due in state.forfeits
    ]
    host._evening = replace(
        state, seed="another", game=scramble(state.game, viewer, chance), forfeits=tuple(face_down)
    )
    told = state.forfeits[0].player if host.care else None
    revealed = host.care and state.forfeits[0].stage == "revealed"

    def other(player, limits):
        limits = changed(limits, shot=2, paddle=1, last_words=False)
        if player != told:
            limits = replace(limits, stop_word="plum", leave_alone=("knees",), allows=("gag",))
        return limits if player == told and revealed else replace(limits, longest_s=120)

    host.players = tuple(
        limits if player == viewer else other(player, limits)
        for player, limits in enumerate(host.players)
    )


def pick_out_of_turn(exchange, viewer, count):
    drawer = getattr(exchange.host.view().game, "drawer", None)
    for player, phone in exchange.phones.items():
        hand = phone.scene
        if drawer and player not in (viewer, drawer.who.player) and getattr(hand, "labels", ()):
            assert phone.act(Swap(hand.key, tuple(c.code for c in hand.cards[:count]))).done


def heard(phone):
    """Its view, and the replies to requests that fish for a secret."""
    view, chance = phone.view, random.Random(0)
    key = getattr(view.scene, "key", "")
    own = [card.code for card in view.scene.cards] if isinstance(view.scene, Hand) else []
    probes = [
        *(Swap(key, (card,)) for card in chance.sample(deck_for("colour"), 12) if card not in own),
        *(
            Lay((Placed(7, 7, letter, False), Placed(7, 8, "E", False)), play=False)
            for letter in "AEIQXZ"
        ),
        *(Press(name) for name in ("pick again", "soft", "alcohol", "pin 0", "free 0", "yes")),
        Answer(view.form.key, {"longest": "240"}),
    ]
    return view, [
        phone.exchange.board.handle(phone.secret, Act(new_id(), view.step, p)) for p in probes
    ]


@pytest.mark.parametrize("game", GAMES)
def test_no_reply_to_one_seat_changes_with_anothers_secrets(game):
    scenes = set()

    @settings(max_examples=30)
    @given(st.integers(0, 10**6), st.integers(1, 16), st.integers(0, PLAYERS - 1))
    def check(seed, steps, viewer):
        twins = played(game, seed, steps), played(game, seed, steps)
        change_the_secrets(twins[1], viewer, random.Random(seed))
        one, other = map(Exchange, twins)
        pick_out_of_turn(other, viewer, 1 + seed % 3)
        neighbour = (viewer + 1) % PLAYERS
        assert one[neighbour].view != other[neighbour].view
        scenes.add(type(one[viewer].scene).__name__)
        assert heard(one[viewer]) == heard(other[viewer])

    check()
    assert scenes >= ({"Board", "Words"} if game == "scrabble" else {"Hand", "Care"})
