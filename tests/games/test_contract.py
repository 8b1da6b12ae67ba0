"""What every game in the catalogue must do, whatever its rules."""

import random
from contextlib import closing

import msgspec
import pytest

from tabletop.core.actors import ROOM, TABLE
from tabletop.core.refusal import Refusal
from tabletop.core.serial import to_json
from tabletop.games.catalogue import GAMES, AnySettings, game_of
from tabletop.games.rules import Rematch
from tabletop.games.table import Action, Finish, Leave
from tabletop.hosting.host import Host
from tabletop.hosting.imports import from_json
from tabletop.hosting.offers import NotTheirs
from tabletop.hosting.stand_ins import sample_step
from tabletop.hosting.turns import Stale
from tabletop.review.exports import as_csv, renamed
from tabletop.review.figures import recap
from tabletop.review.page import as_html
from tabletop.review.timeline import timeline
from tabletop.saved.reading import load
from tests.support.evenings import NAMES, FakeClock, evening, state_of

pytestmark = pytest.mark.parametrize("game", GAMES, ids=lambda game: game.tag)
PLAYERS = (0, 1, 2)


def begun(game, **options):
    return evening(len(PLAYERS), game.standard, items=1, **options)


def steps_of(host):
    """Yields each next action for the caller to do, and declines every timed forfeit."""
    chance = random.Random(0)
    for _ in range(500):
        if host.view().forfeit:
            host.end_forfeit()
        elif host.view().game_on:
            yield sample_step(host, chance)
        else:
            return
    raise AssertionError("the game never ends")


def test_its_tag_and_title_are_its_own_and_its_house_rules_can_be_saved(game):
    others = [other for other in GAMES if other is not game]
    assert not [other for other in others if other.tag == game.tag or other.title == game.title]
    saved = msgspec.json.encode(game.standard)
    assert msgspec.json.decode(saved)["type"] == game.tag
    assert msgspec.json.decode(saved, type=AnySettings) == game.standard
    host = begun(game)
    assert game_of(state_of(host).game) is game
    assert (host.view().game.tag, host.view().game.title) == (game.tag, game.title)


def test_it_is_played_to_a_winner_then_saved_reviewed_exported_and_imported(game, folder):
    host = begun(game, file=folder.create(0))
    for action in steps_of(host):
        host.perform(action)
    view = host.view()
    host.close()
    winners = tuple(winner.player for winner in view.game.winners)
    assert winners and host.between_games
    saved = load(folder, host.session)
    assert from_json(to_json(saved)) == saved
    frames = timeline(saved)
    (summary,) = recap((frame.step for frame in frames), NAMES[:3])
    assert (summary.title, summary.winners) == (game.title, winners) and summary.rounds
    assert summary == host.recap() and summary.standings[0].player in winners
    assert {each.player for each in summary.standings} == set(PLAYERS)
    assert frames[-1].view().game == view.game
    assert all(frame.in_short() and frame.view().game.headline for frame in frames[1:])
    anonymous = renamed(saved, ["A", "B", "C"])
    for text in (as_html(anonymous), as_csv(anonymous)):
        assert game.title in text and "North" not in text
    with closing(Host.resume(folder.open(host.session), FakeClock())) as resumed:
        assert resumed.view() == view


def test_undo_leads_back_and_doing_it_again_gives_the_same_state(game):
    host = begun(game)
    for action in steps_of(host):
        before = state_of(host)
        host.perform(action)
        after = state_of(host)
        host.undo()
        assert state_of(host) == before
        host.perform(action)
        assert state_of(host) == after


def test_a_repeated_action_changes_nothing_and_neither_does_one_from_an_earlier_turn(game):
    host, turns = begun(game), set()
    first_seen = host.step_number
    for action in steps_of(host):
        seen, turn = host.view().step, host.turn
        turns.add(turn)
        if turn > first_seen:
            with pytest.raises(Stale):
                host.submit(TABLE, action, turn - 1)
        host.submit(TABLE, action, seen)
        with pytest.raises(Stale):
            host.submit(TABLE, action, seen)
        assert host.step_number == seen + 1
    assert len(turns) > 1


def test_a_player_may_do_what_is_offered_to_them_and_nobody_else_may(game):
    host, by_players = begun(game), 0
    for action in steps_of(host):
        seen, actor = host.step_number, TABLE
        for player in PLAYERS:
            if type(action) in host.offered(player) and action.subject in (None, player):
                actor = player
            else:
                with pytest.raises(NotTheirs):
                    host.submit(player, action, seen)
        host.submit(actor, action, seen)
        by_players += actor != TABLE
    assert by_players


def test_a_move_chosen_before_the_turn_was_handed_on_is_late_for_the_next_player(game):
    host, handed_on, has_turns = begun(game), 0, False
    for action in steps_of(host):
        seen = host.step_number
        could = [p for p in PLAYERS if type(action) in host.offered(p)]
        has_turns |= bool(could) and action.subject is None
        host.perform(action)
        for player in set(PLAYERS) - set(could):
            if type(action) in host.offered(player) and action.subject is None:
                handed_on += 1
                with pytest.raises(Stale):
                    host.submit(player, action, seen)
    assert handed_on or not has_turns


def test_no_view_is_given_the_seed_and_every_viewer_is_told_the_same_result(game, monkeypatch):
    host, build = begun(game), game.view

    def watched(state, table, viewer):
        assert not table.seed
        return build(state, table, viewer)

    monkeypatch.setattr(game, "view", watched)
    for action in steps_of(host):
        host.perform(action)
        views = [host.view(viewer) for viewer in (ROOM, *PLAYERS)]
        assert len({(view.game.headline, view.game.winners) for view in views}) == 1


@pytest.mark.parametrize("after", [0, 1, 4])
def test_anyone_may_leave_it_may_be_ended_at_any_step_and_a_rematch_seats_the_rest(game, after):
    host = begun(game)
    for _, action in zip(range(after), steps_of(host), strict=False):
        host.perform(action)
    while host.view().forfeit:
        host.end_forfeit()
    host.submit(1, Leave(1), host.step_number)
    assert 1 not in state_of(host).game.still_in
    if host.view().game_on:
        host.perform(Finish())
    host.perform(Rematch())
    assert set(state_of(host).game.seats) == {0, 2} and host.view().game_number == 2


def test_it_refuses_one_player_and_an_action_that_it_does_not_know(game):
    with pytest.raises(Refusal):
        evening(1, game.standard)
    with pytest.raises(Refusal):
        begun(game).perform(Action())


def test_its_estimate_is_a_time(game):
    length = game.estimate(game.standard, game.ladder, begun(game).players)
    assert 0 < length.typical_s <= length.long_s
