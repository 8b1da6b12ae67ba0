"""A showdown's script, over many dealt hands of every form."""

import random
from itertools import pairwise

import pytest

from tabletop.cards.forms import FORMS, rank_hand
from tabletop.cards.odds import Odds, odds_of
from tabletop.cards.ranking import Category
from tabletop.games.poker.actions import DealHand, DealStreet, Draw, ShowHands
from tabletop.games.poker.danger import with_odds
from tabletop.games.poker.state import PokerSettings
from tabletop.games.poker.view import PokerView
from tabletop.games.table import Leave
from tabletop.present.poker.showdown import Duel, RareHand, script
from tests.support.evenings import evening
from tests.support.tiers import scaled


def showdowns(form, cards, seats, hands):
    """Pairs of the room's views, from just before each showdown and just after."""
    for seed in range(hands):
        chance = random.Random(seed)
        host = evening(seats, PokerSettings(form, cards=cards), str(seed), items=seed % 3)
        host.perform(DealHand())
        before = host.view().game
        while host.view().game.drawer:
            before = host.view().game
            host.perform(Draw(tuple(chance.sample(range(5), chance.randrange(4)))))
        for _ in range(chance.randrange(len(FORMS[form].streets))):
            host.perform(DealStreet())
            before = host.view().game
        host.perform(ShowHands())
        yield before, host.view().game


def seats_in(picture):
    if isinstance(picture, RareHand):
        return [picture.seat]
    return [*picture.sides, *picture.others] if isinstance(picture, Duel) else picture.dealt_in


def face_up(picture):
    return {*picture.board, *(card for seat in seats_in(picture) for card in seat.seen)}


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("cards", ["open", "private"])
@pytest.mark.parametrize("seats", [2, 4, 10])
def test_it_turns_every_card_within_eight_seconds_and_gives_nothing_away(form, cards, seats):
    seats = min(seats, FORMS[form].most_players("colour"))
    for before, after in showdowns(form, cards, seats, scaled(5, 15)):
        shots = script(before, after)
        assert shots and sum(shot.lasts_ms for shot in shots) <= 8000
        assert min(shot.lasts_ms for shot in shots) >= 200
        pictures = [shot.picture for shot in shots if not isinstance(shot.picture, RareHand)]
        assert all(face_up(a) <= face_up(b) for a, b in pairwise(pictures))
        assert face_up(pictures[-1]) == face_up(after)
        lowest = {seat.who.player for seat in after.seats if seat.lowest}
        for picture in (shot.picture for shot in shots):
            assert not (isinstance(picture, PokerView) and (picture.decided or picture.losses))
            for seat in seats_in(picture):
                was = before.seat_of(seat.who.player)
                assert (seat.who, seat.status, seat.lowest) == (was.who, was.status, False)
                assert not (seat.safe and seat.who.player in lowest)
                assert not seat.caption or len(seat.seen) == len(seat.cards)


def test_private_hands_turn_one_at_a_time_and_the_lowest_two_come_last_with_one_card_held():
    loser_went_second = needs = 0
    first_to_show = set()
    for before, after in showdowns("draw", "private", 5, 60):
        pictures = [b.picture for b in script(before, after) if not isinstance(b.picture, RareHand)]
        assert [len(face_up(picture)) for picture in pictures] == [5, 10, 15, 20, 24, 25]
        duel = pictures[-2]
        first_to_show.add(pictures[0].headline)
        first, second = (after.seat_of(side.who.player) for side in duel.sides)
        strengths = sorted(seat.strength for seat in after.seats)
        assert sorted((first.strength, second.strength)) == strengths[:2]
        assert duel.sides[1].cards[-1].card is None
        loser_went_second += second.lowest
        needs += duel.needs.startswith("Needs ")
    assert 18 <= loser_went_second <= 42, "the order would tell the room who loses"
    assert needs >= 55 and len(first_to_show) == 5


def test_a_rare_hand_gets_its_moment_once_its_cards_have_been_seen():
    moments = 0
    for before, after in showdowns("holdem", "private", 10, 120):
        pictures = [shot.picture for shot in script(before, after)]
        hands = sorted(rank_hand("holdem", "colour", s.seen, after.board) for s in after.seats)
        rare = hands[-1].category >= Category.FOUR_OF_A_KIND and hands[-1] > hands[-2]
        places = [at for at, picture in enumerate(pictures) if isinstance(picture, RareHand)]
        assert len(places) == rare
        for at in places:
            assert {each.card for each in pictures[at].seat.five} <= face_up(pictures[at - 1])
            moments += 1
    assert moments


def test_the_odds_come_from_the_cards_face_up_and_a_leavers_cards_cannot_come():
    host = evening(3, PokerSettings("holdem"))
    host.perform(DealHand())
    gone = host.view().game.seat_of(1).seen
    host.perform(Leave(1))
    position = host.view().game.position
    assert len(position.unseen) == 48 and not set(gone) & set(position.unseen)
    for form, face_up_each in (("holdem", None), ("draw", None), ("stud7", 1)):
        host = evening(3, PokerSettings(form, cards="private"))
        host.perform(DealHand())
        for viewer in ("room", 0):
            position = host.view(viewer).game.position
            assert (position and len(position.hands[0])) == face_up_each
        assert not any(seat.lowest for seat in host.view().game.seats)
    assert not odds_of(position).exact


def test_only_a_certain_escape_is_called_safe_and_the_likeliest_loser_is_in_danger():
    host = evening(3, PokerSettings("holdem"), items=1)
    host.perform(DealHand())
    view = host.view().game
    sure = with_odds(view, Odds((0.0, 0.9, 0.2), exact=True, safe=(0,)))
    assert [(s.safe, s.in_danger) for s in sure.seats] == [(1, 0), (0, 1), (0, 0)]
    assert sure.headline == "East is in danger" and "last item" in sure.consequence
    assert "a tie counts for each" in sure.subtitle
    assert "tie" not in with_odds(view, Odds((0.0, 0.8, 0.2), exact=True)).subtitle
    sampled = with_odds(view, Odds((0.0, 0.5, 0.51), exact=False))
    assert [seat.chance for seat in sampled.seats] == ["<1%", "≈50%", "≈51%"]
    assert not sampled.seats[0].safe and sampled.headline == "East and South are in danger"


def test_with_two_players_the_duel_says_what_there_is_to_beat():
    for before, after in showdowns("draw", "private", 2, 5):
        duel = next(shot.picture for shot in script(before, after))
        first, second = duel.sides
        assert duel.headline.startswith(f"Can {second.who.name} beat ")
        assert first.caption.lower() in duel.headline.lower()
