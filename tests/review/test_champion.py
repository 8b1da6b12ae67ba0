"""Dropped and ranked games, and the evening's champion."""

import pytest

from tabletop.core.refusal import Refusal
from tabletop.core.serial import to_json
from tabletop.games.anygame.state import AnyGameSettings, NameRoundLosers
from tabletop.games.catalogue import GAMES
from tabletop.games.poker.actions import NameLosers
from tabletop.games.poker.state import PokerSettings
from tabletop.games.rules import CloseEvening, StartGame
from tabletop.games.scrabble.actions import CloseRound, Correct, EnterScore
from tabletop.games.scrabble.state import ScrabbleSettings
from tabletop.games.table import Finish, Join, Leave
from tabletop.hosting.imports import from_json
from tabletop.review.champion import night_of
from tabletop.review.exports import as_csv
from tabletop.review.figures import recap
from tabletop.review.page import as_html
from tabletop.review.tallies import add_evening
from tabletop.review.timeline import timeline
from tabletop.saved.reading import load
from tabletop.saved.trimming import trimmed
from tests.support.evenings import NAMES, evening

REAL = PokerSettings(cards="real")


def game_lost_by(host, *losers):
    """Hands of poker, after which the table ends the game."""
    if not host.view().game_on:
        host.perform(StartGame(REAL, host.present))
    for loser in losers:
        host.perform(NameLosers((loser,)))
    host.perform(Finish())


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.tag)
def test_a_game_that_never_began_has_no_winner_and_counts_in_no_figure(game, folder):
    host = evening(2, game.standard, file=folder.create(0))
    host.perform(Finish())
    view = host.view()
    assert view.put_away and (view.game.winners, view.results, view.wins) == ((), (), ())
    assert host.night() is None and host.summary().games == ()
    host.undo()
    assert host.view().game_on and not host.view().put_away
    host.redo()
    game_lost_by(host, 0)
    host.perform(CloseEvening())
    host.close()
    tallies, saved = {}, load(folder, host.session)
    add_evening(tallies, folder, host.session)
    assert [(each.games, each.wins) for each in tallies.values()] == [(1, 0), (1, 1)]
    for each in (saved, trimmed(saved)):
        assert from_json(to_json(each)) == each
    assert "A game that did not count" in as_html(saved) and "does not count" in as_csv(saved)


@pytest.mark.parametrize(
    ("settings", "lose"), [(REAL, NameLosers), (AnyGameSettings(), NameRoundLosers)]
)
def test_an_early_end_ranks_by_losses_and_whoever_never_played_wins_nothing(settings, lose):
    host = evening(5)
    host.perform(StartGame(settings, (0, 1, 2, 3)))
    for loser in (0, 0, 1, 2):
        host.perform(lose((loser,)))
    for action in (Leave(3), Join(4), Finish()):
        host.perform(action)
    game = host.recap()
    assert [each.player for each in host.night().placings] == [1, 2, 0]
    assert game.winners == (1, 2) and "ended early" in game.why
    assert [(each.name, each.place) for each in game.standings] == [
        *(("East", 1), ("South", 1), ("North", 3), ("West", None), (NAMES[4], None))
    ]


def test_the_most_wins_and_then_the_most_second_places_make_the_champion(folder):
    host = evening(3, REAL, file=folder.create(0))
    game_lost_by(host, 1, 2, 2)
    game_lost_by(host, 0, 2, 2)
    assert (host.night().title, host.night().champion) == (
        "Champions of the evening",
        "North and East",
    )
    game_lost_by(host, 1, 0, 0)
    night = host.night()
    assert (night.champion, night.why) == ("East", "Level on wins, so second places decide.")
    assert [(each.name, each.place) for each in night.placings] == [
        *(("East", 1), ("North", 2), ("South", 3))
    ]
    saved = load(folder, host.session)
    assert night_of(recap((frame.step for frame in timeline(saved)), NAMES[:3])) == night
    page = as_html(saved)
    assert page.index("Champion of the evening</p><h2>East") < page.index("Tickle Poker")


def test_a_short_game_ends_on_the_totals_and_a_correction_reaches_the_champion():
    host = evening(2, ScrabbleSettings("scores", rounds=2))
    for _ in range(2):
        for action in (EnterScore(20, "zebra"), EnterScore(15), CloseRound()):
            host.perform(action)
    for late in (EnterScore(9), CloseRound()):
        with pytest.raises(Refusal):
            host.perform(late)
    host.perform(Finish())
    assert (host.night().champion, host.recap().rounds) == ("North", 2)
    assert host.night().highlights[0].tiles == (("Z", 10), ("E", 1), ("B", 3), ("R", 1), ("A", 1))
    host.perform(Correct(0, 1, 50))
    game_lost_by(host, 0)
    assert host.night().placings[0].detail == "2 wins" and host.night().champion == "East"
