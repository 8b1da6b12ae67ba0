"""After any mix of play, undo and changes of card, the record agrees with the live evening."""

import csv
import io
import random
import re
from contextlib import suppress

import pytest
from msgspec.structs import replace

from tabletop.core.refusal import Refusal
from tabletop.core.serial import to_json
from tabletop.core.wording import named, winning
from tabletop.games.aftercare import TakeOffPin
from tabletop.games.catalogue import game_of
from tabletop.games.poker.state import PokerSettings
from tabletop.games.rules import StartGame
from tabletop.games.scrabble.actions import CloseRound, Correct, EnterScore
from tabletop.games.scrabble.state import ScrabbleSettings
from tabletop.games.stakes.extras import TakeExtras
from tabletop.games.table import Finish, Leave
from tabletop.hosting.imports import from_json
from tabletop.review.exports import as_csv, renamed
from tabletop.review.figures import recap
from tabletop.review.page import as_html
from tabletop.review.tallies import add_evening
from tabletop.review.timeline import timeline
from tabletop.saved.reading import load
from tests.support.evenings import NAMES, change_limits, evening, state_of, with_extras
from tests.support.playing import play_on
from tests.support.tiers import scaled

GAMES = (ScrabbleSettings("scores"), PokerSettings(cards="real"))
MOVES = [*["play"] * 8, *["undo", "card"] * 3, "redo", "redo", "correct", "correct", "end", "pin"]


def move(host, chance):
    view, player = host.view(), chance.randrange(4)
    what = "leave" if chance.random() < 0.01 else chance.choice(MOVES)
    phase = view.game.phase if view.game else "over"
    if what in ("undo", "redo"):
        getattr(host, what)(freed=True)
    elif what == "card":
        change_limits(host, player, replace(host.players[player], stop_word=str(chance.random())))
    elif what == "pin":
        for pin in view.pins[:1]:
            host.perform(TakeOffPin(pin.player, pin.pin))
    elif what == "correct":
        host.perform(Correct(chance.randrange(2), player, chance.randrange(90)))
    elif what in ("end", "leave"):
        host.perform(Finish() if what == "end" else Leave(player))
    elif phase == "over" and not view.forfeit:
        players, ladder = (
            tuple(each.player for each in view.present),
            chance.choice((None, with_extras())),
        )
        host.perform(StartGame(chance.choice(GAMES), players, ladder=ladder))
    elif view.offer:
        host.perform(TakeExtras(clothespin=True, giver=next(iter(view.offer.givers), None)))
    elif phase in ("turn", "close"):
        scored = EnterScore(chance.randrange(1, 60))
        host.perform(scored if phase == "turn" else CloseRound())
    else:
        play_on(host, 1)


@pytest.mark.parametrize("seed", range(scaled(25, 200)))
def test_the_review_the_figures_and_the_exports_agree_with_the_live_evening(folder, seed):
    chance, host = random.Random(seed), evening(4, file=folder.create(0), items=1, clothespin=True)
    for _ in range(70):
        with suppress(Refusal):
            move(host, chance)
    live, live_recap, names = state_of(host), host.recap(), NAMES[:4]
    host.close()
    saved = load(folder, host.session)
    frames = timeline(saved)
    games = recap((frame.step for frame in frames), names)
    won = [result.winners for result in live.results]
    dropped = live.game is None or not (live.game_on or live.game.has_result)
    assert frames[-1].state == live and live_recap == (None if dropped else games[-1])
    assert [game.winners for game in games if game.winners is not None] == won
    assert from_json(to_json(saved)) == saved

    headings = [f"<h2>{named(winning(winners), names)}</h2>" for winners in won]
    page = as_html(saved)
    assert all(page.count(heading) == headings.count(heading) for heading in headings)

    rows = list(csv.DictReader(io.StringIO(as_csv(saved))))
    plays = [r for r in rows if r["play_score"] and r["game_number"] == str(live.game_number)]
    live_plays = game_of(live.game).plays(live.game) if live.game else ()
    assert [int(row["play_score"]) for row in plays] == [play.score for play in live_plays]
    assert all(row["what_happened"].startswith(f"{row['play_player']} scores") for row in plays)

    tallies = {}
    add_evening(tallies, folder, host.session)
    wins = [sum(player in winners for winners in won) for player in range(4)]
    assert [tally.wins for tally in tallies.values()] == wins

    shared = renamed(saved, names)
    assert from_json(to_json(shared)) == shared
    kept = recap((frame.step for frame in timeline(shared)), names)
    assert [(game.standings, game.charts) for game in kept] == [
        (game.standings, game.charts) for game in games
    ]
    assert not re.search(r'"stop_word":"0|placed_at|hums|1800,"stop', to_json(shared).decode())
