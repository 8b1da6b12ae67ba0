"""Takes any evening a step further from wherever it is, and cuts format 1's evening short."""

import json
import shutil
from contextlib import closing

from msgspec.structs import replace

from tabletop.games.poker import actions as poker
from tabletop.games.poker.state import PokerSettings
from tabletop.games.poker.view import PokerView
from tabletop.games.rules import StartGame
from tabletop.games.scrabble import actions as scrabble
from tabletop.games.stakes import timecard
from tabletop.games.stakes.extras import TakeExtras
from tabletop.games.stakes.servant import AgreeService
from tabletop.games.table import Finish
from tabletop.storage.database import connect
from tabletop.timer.lastwords import Call
from tests.support.evenings import ROOT, change_limits

FORMAT_1 = ROOT / "tests/saved_sessions/format-1"


def play_on(host, steps):
    """Takes only steps that the view offers, so any refusal is a dead end."""
    for _ in range(steps):
        view = host.view()
        if view.closed or (not view.game_on and not view.forfeit and len(view.present) < 2):
            return
        if host.countdown:
            host.end_forfeit()
            host.release()
        elif view.forfeit:
            _forfeit_step(host, view.forfeit)
        elif view.offer:
            host.perform(TakeExtras())
        elif view.asking is not None:
            host.perform(AgreeService(view.asking, None))
        elif view.game is None or not view.game_on:
            seats = [player.player for player in view.present]
            for seat in seats:
                card = host.players[seat]
                change_limits(
                    host, seat, replace(card, longest_s=card.longest_s or 0, items_asked=True)
                )
            host.perform(StartGame(PokerSettings("holdem"), tuple(seats)))
        else:
            step = _poker_step if isinstance(view.game, PokerView) else _scrabble_step
            host.perform(step(view.game))


def _forfeit_step(host, view):
    if host.care:
        host.care.answer()
    card = host.players[view.who.player]
    if view.stage == "ready":
        change_limits(host, view.who.player, replace(card, allows=card.allows or ()))
    if view.entry and not view.entry.seconds:
        host.end_forfeit()
        return
    if view.stage in ("revealed", "turned"):
        host.go()
        return
    steps = {
        "due": timecard.DrawCard(),
        "ready": timecard.ConfirmReady(gag_in=False),
        "poised": timecard.Reveal("Qh"),
        "calling": timecard.Heard(Call("nothing")),
        "entering": timecard.EnterCard("Qh"),
    }
    host.perform(steps[view.stage])


def _poker_step(view):
    first = [seat.who.player for seat in view.seats if seat.in_next_hand][:1]
    steps = {
        "deal": poker.DealHand(*view.forms[-1:]),
        "swap": poker.SwapCards(),
        "name": poker.NameLosers(tuple(first)),
        "draw": poker.Draw((0, 1, 2)),
        "street": poker.DealStreet(),
        "show": poker.ShowHands(),
    }
    return steps.get(view.phase, Finish())


def _scrabble_step(view):
    racks = {column.who.player: 5 for column in view.columns}
    steps = {
        "turn": scrabble.Pass(),
        "dispute": scrabble.Decide(play_stands=False),
        "close": scrabble.CloseRound(),
        "finish": Finish(),
    }
    return steps.get(view.phase, scrabble.CloseFinal(racks))


def format_1_cut_at(last, path, key=None):
    """The file as commit a5dc8b7 would have left it after that step, and its JSON export."""
    export = json.loads((FORMAT_1 / "every-field.json").read_text("utf-8"))
    later = export["moments"][last + 1 :]
    del export["moments"][last + 1 :]
    gone = [m["step"]["open_forfeits"][0] for m in later if m["step"]["label"] == "go"]
    export["clocks"] = {name: each for name, each in export["clocks"].items() if name not in gone}
    path.parent.mkdir(parents=True, exist_ok=True)
    shutil.copy(FORMAT_1 / "every-field.db", path)
    with closing(connect(path, None)) as database:
        database.execute("DELETE FROM steps WHERE number > ?", (last,))
        database.execute("DELETE FROM cards WHERE step > ?", (last,))
        database.executemany("DELETE FROM clocks WHERE forfeit = ?", [(name,) for name in gone])
        database.execute("VACUUM")
        if key:
            database.pragma("rekey", key)
    return export
