import random
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from tabletop.cards import parse_cards
from tabletop.cards.card import DECK, deck_for
from tabletop.cards.forms import FORMS
from tabletop.core.players import Player
from tabletop.core.progress import unwatched
from tabletop.core.refusal import Refusal
from tabletop.core.serial import to_json
from tabletop.core.steps import Step
from tabletop.games import planning
from tabletop.games.ladder import Ladder
from tabletop.games.poker.actions import (
    ChooseForm,
    ChooseSwap,
    DealHand,
    DealStreet,
    Draw,
    JudgeHands,
    NameLosers,
    ShowHands,
    SwapCards,
)
from tabletop.games.poker.state import PokerSettings
from tabletop.games.rules import Arrive, StartGame
from tabletop.games.table import Finish, Join, Leave, SitOut
from tabletop.games.view import view_of
from tabletop.hosting.checking import check_evening
from tabletop.saved.reading import decode_state, read
from tabletop.timer.timecard import joker_chance
from tests.support.evenings import FakeClock, cards, evening, own_hand, state_of
from tests.support.tiers import scaled

REAL = PokerSettings(cards="real")


def items(host):
    return [player.items_left for player in host.view().present]


def next_action(host, chance):
    game = host.view().game
    if chance.random() < 0.04:
        return chance.choice([SitOut, Join, Join, Leave, Arrive])(
            chance.randrange(len(host.players))
        )
    if game.to_swap and chance.random() < 0.7:
        return ChooseSwap(chance.choice(game.to_swap).who.player, chance.choice([None, None, 0, 1]))
    if game.phase == "swap":
        return SwapCards()
    if game.forms:
        return chance.choice([ChooseForm, DealHand])(chance.choice(game.forms))
    draw = Draw(tuple(chance.sample(range(5), chance.choice([0, 2, 3, 3]))))
    return {"deal": DealHand(), "draw": draw, "street": DealStreet(), "show": ShowHands()}.get(
        game.phase, Finish()
    )


def with_other_hidden_cards(state, chance):
    game, deal = state.game, state.game.deal
    private = game.settings.cards == "private"
    hidden = [
        c
        for h in deal.hands
        for c, face in zip(h.cards, game.form.faces, strict=False)
        if private and face == "d"
    ]
    hidden += [*deal.stock, *(deal.discards if private else ())]
    swap = dict(zip(hidden, chance.sample(hidden, len(hidden)), strict=True))

    def swapped(pile):
        return tuple(swap.get(card, card) for card in pile)

    hands = tuple(
        replace(h, cards=swapped(h.cards), name="?", brief="?", strength=chance.randrange(99))
        if private
        else h
        for h in deal.hands
    )
    secret = deal.swaps and {player: chance.choice([None, 0, 1]) for player in deal.swaps}
    deal = replace(deal, swaps=secret)
    deal = replace(deal, hands=hands, stock=swapped(deal.stock), discards=swapped(deal.discards))
    return replace(state, seed="other", game=replace(game, deal=deal))


@settings(max_examples=scaled(20, 80))
@given(
    st.builds(
        PokerSettings,
        form=st.sampled_from(list(FORMS)),
        jokers=st.sampled_from(["colour", "wild", "none"]),
        cards=st.sampled_from(["open", "private"]),
        forfeit_with_last_item=st.booleans(),
        ties=st.sampled_from(["replay", "all"]),
        dealers_choice=st.booleans(),
        swap=st.booleans(),
        rare_wins_back=st.booleans(),
    ),
    st.integers(2, 10),
    st.integers(0, 2),
    st.integers(),
)
def test_random_evenings_keep_every_promise(rules, seats, count, seed):
    seats, chance = min(seats, FORMS[rules.form].most_players(rules.jokers)), random.Random(seed)
    host = evening(seats, rules, str(seed), items=count)
    step = Step(0, 0, "do", "", "")
    for _ in range(3000):
        before = state_of(host)
        if not before.game_on:
            break
        if before.forfeits:
            host.end_forfeit()
            continue
        with suppress(Refusal):
            host.perform(next_action(host, chance))
            after = state_of(host)
            assert decode_state(to_json(after)) == after == host._evening
            if deal := after.game.deal:
                held = [card for hand in deal.hands for card in hand.cards]
                assert sorted([*held, *deal.board, *deal.stock, *deal.discards]) == sorted(
                    deck_for(rules.jokers)
                )
                other = with_other_hidden_cards(after, chance)
                assert view_of(other, host.players, step, 0) == view_of(
                    after, host.players, step, 0
                )
            if chance.random() < 0.2:
                host.undo()
                assert state_of(host) == before
                host.redo()
                assert state_of(host) == after
    assert not host.view().game_on
    check_evening(read(host.file.rows(), "20260101-000000-000000"), unwatched)


def test_every_hand_has_a_fresh_full_deck_and_the_deal_rotates():
    host, decks, dealers = evening(3, PokerSettings(form="stud5"), items=12), set(), []
    for _ in range(20):
        host.perform(DealHand())
        game = state_of(host).game
        deck = (*(card for held in game.deal.hands for card in held.cards), *game.deal.stock)
        assert sorted(deck) == sorted(DECK)
        decks.add(deck)
        dealers.append(game.dealer)
        host.perform(ShowHands())
    assert len(decks) == 20
    assert dealers[:4] == [0, 1, 2, 0]


def test_undo_cannot_deal_other_cards():
    host = evening(4, PokerSettings(form="holdem"))
    for action in (DealHand(), ShowHands(), DealHand()):
        host.perform(action)
    seen = state_of(host)
    for _ in range(3):
        host.undo()
    for action in (DealHand(), ShowHands(), DealHand()):
        host.perform(action)
    assert state_of(host) == seen


def test_an_empty_stock_is_refilled_from_earlier_discards_only():
    host = evening(10, PokerSettings())
    host.perform(DealHand())
    for turn in range(10):
        player = state_of(host).game.deal.to_draw[0]
        thrown = [each.card for each in own_hand(host, player).cards if each.place < 3]
        host.perform(Draw((0, 1, 2)))
        assert not set(thrown) & set(own_hand(host, player).seen)
        assert ("stock ran out" in host.view().sentence) == (turn > 0)


def test_a_fourth_discard_is_refused():
    host = evening(2, PokerSettings())
    host.perform(DealHand())
    with pytest.raises(Refusal, match="Three cards at most"):
        host.perform(Draw((0, 1, 2, 3)))


@pytest.mark.parametrize(("with_last", "losses"), [(False, 3), (True, 2)])
def test_the_timed_forfeit_comes_when_the_house_rule_says(with_last, losses):
    host = evening(3, replace(REAL, forfeit_with_last_item=with_last), items=2)
    for _ in range(losses):
        assert host.view().forfeit is None
        host.perform(NameLosers((1,)))
    assert (host.view().forfeit.who.name, items(host)) == ("East", [2, 0, 2])


def test_a_longest_time_of_zero_is_simply_out():
    host = evening(2, REAL, items=0, longest_s=0)
    host.perform(NameLosers((0,)))
    assert host.view().forfeit is None
    host.perform(Finish())
    assert host.view().game.headline == "East wins"


def test_a_tie_is_replayed_among_the_tied():
    host = evening(3, REAL)
    host.perform(JudgeHands({0: parse_cards("As Kd 9c 5h 2s"), 2: parse_cards("Ah Kc 9d 5s 2h")}))
    assert items(host) == [4, 4, 4]
    with pytest.raises(Refusal, match="East is not in this hand"):
        host.perform(NameLosers((1,)))
    host.perform(NameLosers((2,)))
    assert items(host) == [4, 4, 3]


def test_all_who_tie_lose_unless_that_puts_everyone_out():
    host = evening(3, replace(REAL, ties="all"), items=0)
    host.perform(NameLosers((0, 1, 2)))
    assert host.view().game.playoff
    host.perform(NameLosers((0, 1)))
    for name in ("North", "East"):
        assert host.view().forfeit.who.name == name
        host.end_forfeit()
    assert host.view().game.headline == "South wins"


def test_at_finishing_time_the_hand_finishes_and_those_who_lost_none_share_the_win():
    clock = FakeClock()
    host = evening(3, PokerSettings(form="stud5", ends_at=clock.now() + 60), clock=clock)
    host.perform(DealHand())
    clock.run(120_000)
    host.perform(ShowHands())
    with pytest.raises(Refusal, match="finishing time"):
        host.perform(DealHand())
    host.perform(Finish())
    assert host.view().game.headline == "East and South share the win"


def test_a_latecomer_needs_room_in_the_deck_and_a_pause_between_hands():
    host = evening(7, PokerSettings(form="stud7"))
    late = host.add_player(Player("Late", True, longest_s=0))
    with pytest.raises(Refusal, match="7 players at most"):
        host.perform(Join(late))
    host.perform(Leave(0))
    host.perform(DealHand())
    with pytest.raises(Refusal, match="between hands"):
        host.perform(Join(late))
    host.perform(ShowHands())
    host.perform(Join(late))
    assert late in state_of(host).game.still_in


def test_with_one_player_to_deal_to_the_table_waits():
    host = evening(2, PokerSettings())
    host.perform(DealHand())
    host.perform(SitOut(1))
    assert (host.view().game.phase, items(host)) == ("waiting", [4, 4])


@pytest.mark.parametrize(("dress_again", "left"), [(True, [4, 4]), (False, [3, 4])])
def test_the_next_game_starts_dressed_or_as_it_is(dress_again, left):
    host = evening(2, REAL)
    for action in (NameLosers((0,)), Finish(), StartGame(REAL, (0, 1), dress_again)):
        host.perform(action)
    assert items(host) == left


def test_four_players_with_four_items_play_about_18_hands_and_42_minutes():
    players = tuple(cards(4, longest_s=14_400))
    length = planning.estimate(PokerSettings(), Ladder(), players)
    assert (round(length.rounds), round(joker_chance(4), 2)) == (18, 0.11)
    assert length.timer_s / 60 == pytest.approx(42, abs=3)
    assert length.long_s > length.typical_s
    assert planning.suggested_items(PokerSettings(), Ladder(), players, length.typical_s) == 4
    assert planning.suggested_items(PokerSettings(), Ladder(), players, 60) is None
    # Fitted to five minutes, the mean card is worth 155 seconds, and three are drawn.
    cautious = planning.estimate(PokerSettings(), Ladder(), cards(4, longest_s=300))
    assert cautious.timer_s == pytest.approx(3 * 155, abs=20)


@pytest.mark.parametrize(
    ("form", "face_up"),
    [("draw", 0), ("holdem", 0), ("omaha", 0), ("stud5", 1), ("stud7", 1)],
)
def test_private_cards_are_dealt_face_down_but_for_studs_door_card(form, face_up):
    host = evening(3, PokerSettings(form=form, cards="private"))
    host.perform(DealHand())
    seen = [sum(shown.card is not None for shown in seat.cards) for seat in host.view().game.seats]
    assert seen == [face_up] * 3
