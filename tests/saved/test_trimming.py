"""Private answers leave an ended evening's file, and are in nothing that is made for sharing."""

import csv
import io
import re
import shutil

import pytest
from msgspec.structs import replace

from tabletop.cards.card import card_name
from tabletop.core.players import Player
from tabletop.core.refusal import Refusal
from tabletop.core.serial import to_json
from tabletop.games.aftercare import TakeOffPin
from tabletop.games.ladder import Ladder
from tabletop.games.poker.actions import ChangeRules, NameLosers
from tabletop.games.poker.state import PokerSettings
from tabletop.games.rules import CloseEvening, StartForfeit, StartGame
from tabletop.games.scrabble.actions import CloseRound, EnterScore
from tabletop.games.scrabble.state import ScrabbleSettings
from tabletop.games.stakes import timecard
from tabletop.games.stakes.extras import TakeExtras
from tabletop.games.table import Finish
from tabletop.hosting.host import Host
from tabletop.hosting.imports import from_json, import_file
from tabletop.review.exports import as_csv, renamed
from tabletop.review.figures import recap
from tabletop.review.page import as_html
from tabletop.review.timeline import timeline
from tabletop.saved.reading import load, read
from tabletop.saved.trimming import trim, trim_ended, trimmed
from tabletop.storage.folder import SessionFolder
from tabletop.storage.session import SessionFile
from tabletop.timer.timecard import TimeRules
from tests.support.evenings import NAMES, ROOT, FakeClock, change_limits, state_of, with_extras
from tests.support.private import PRIVATE, WARY, private_in

FIXTURES = ROOT / "tests/saved_sessions"
SESSION = "20261219-200000-000002"
UNTIMED = {"longest_s": 0, "allows": ()}
WAYS = ("served", "stopped", "declined at once", "declined at the reveal")


def take_forfeit(host, clock, way):
    if host.view().forfeit is None:
        return
    if way != "declined at once":
        if host.view().forfeit.stage == "due":
            host.perform(timecard.DrawCard())
        clock.run(31_337)
        host.care.answer()
        host.perform(timecard.ConfirmReady(watched=True, gag_in=False))
        host.perform(timecard.Reveal("Qh"))
    if way in ("served", "stopped"):
        host.go()
        clock.run(1000 * host.view().forfeit.length_s if way == "served" else 17_123)
    host.end_forfeit()
    if host.care:
        host.release()


def whole_evening(answers, way, file=None, timing=TimeRules()):
    """Poker that two go out of, then a Scrabble round that is lost with no item left."""
    clock = FakeClock()
    players = [Player(name, True, items=0, **answers) for name in NAMES[:3]]
    host = Host.begin(file or SessionFile(None), clock, players, "seed")
    host.perform(StartGame(PokerSettings(cards="real"), (0, 1, 2), ladder=Ladder(timing=timing)))
    for loser in (1, 0):
        clock.run(90_000)
        host.perform(NameLosers((2,)))
        clock.run(5000)
        host.undo()
        host.perform(NameLosers((loser,)))
        take_forfeit(host, clock, way)
        clock.run(7000 if host.view().game_on else 0)
        if loser == 1:
            rules = host.view().game.settings
            host.perform(ChangeRules(replace(rules, form="stud5", ends_at=clock.now() + 3600)))
    if host.view().game_on:
        host.perform(Finish())
    if way == "stopped":
        change_limits(host, 2, replace(host.players[2], stop_word="marmalade"))
    host.perform(
        StartGame(ScrabbleSettings("scores"), (0, 1), ladder=with_extras("shot", "clothespin"))
    )
    for action in (EnterScore(9), EnterScore(30), CloseRound()):
        clock.run(60_000)
        host.perform(action)
    if host.view().offer:
        host.perform(TakeExtras(clothespin=True) if way == "served" else TakeExtras(shot="alcohol"))
    host.perform(Finish())
    host.perform(CloseEvening())
    return host


def pins_off(host):
    for pin in host.view().pins:
        host.perform(TakeOffPin(pin.player, pin.pin))
    return host


def for_sharing(host):
    saved = read(host.file.rows(), SESSION)
    return as_html(saved), as_csv(saved), to_json(renamed(saved, "ABC")), trimmed(saved)


@pytest.mark.parametrize("timing", [TimeRules(), TimeRules(real_card=True)])
@pytest.mark.parametrize("way", WAYS)
def test_what_is_shared_and_kept_is_the_same_whatever_was_answered_and_however_it_went(way, timing):
    wary, untimed = (whole_evening(answers, way, timing=timing) for answers in (WARY, UNTIMED))
    assert private_in(to_json(read(wary.file.rows(), SESSION)))
    assert for_sharing(wary) == for_sharing(untimed)


def test_a_forfeit_is_one_line_with_the_card_that_was_drawn_and_no_time_of_day_follows_it():
    host = whole_evening(WARY, "served")
    whole = read(host.file.rows(), SESSION)
    revealed = [f for m in whole.moments for f in m.state.forfeits if f.stage == "revealed"]
    rows = list(csv.DictReader(io.StringIO(as_csv(whole))))
    lines = [row["what_happened"] for row in rows if row["event"] == "forfeit"]
    assert lines == list(
        dict.fromkeys(
            f"The time card falls to {NAMES[f.player]}: the {card_name(f.card)}." for f in revealed
        )
    )
    timed = [row["what_happened"] for row in rows if row["time"]]
    assert timed[-1].startswith("Tickle Poker begins") and len(timed) < len(rows)
    assert len(re.findall(r"<time>\d", as_html(whole))) == 1


@pytest.mark.parametrize("typed_s", [None, 437])
def test_the_time_card_on_its_own_is_one_line_without_its_time(typed_s):
    clock = FakeClock()
    host = Host.begin(SessionFile(None), clock, [Player("Ada", True, **WARY)])
    host.perform(StartForfeit(0, typed_s=typed_s))
    card = state_of(host).forfeits[0].card
    take_forfeit(host, clock, "stopped")
    kept = trimmed(read(host.file.rows(), SESSION))
    line = f"The time card falls to Ada{f': the {card_name(card)}' if card else ''}."
    assert [frame.sentence for frame in timeline(kept)] == ["The evening begins with Ada.", line]


def test_the_file_keeps_them_until_it_has_ended_and_closed_with_every_clothespin_off(folder):
    host = whole_evening(WARY, "served", folder.create(0))
    path = host.file.path
    host.close()
    assert trim_ended(folder) == [] and private_in(path.read_bytes()) == set(PRIVATE)
    host = pins_off(Host.resume(folder.open(host.session), FakeClock()))
    assert trim_ended(folder) == [] and private_in(path.read_bytes())
    before = load(folder, host.session)
    host.close()
    assert trim_ended(folder) == [] and not private_in(path.read_bytes())
    assert list(folder.path.iterdir()) == [path]
    assert load(folder, host.session) == trimmed(before)
    assert folder.summary(host.session) == replace(before.summary(), trimmed=True)


def test_an_ending_that_was_undone_can_be_carried_on(folder):
    host = whole_evening(WARY, "stopped", folder.create(0))
    host.undo()
    host.close()
    before = load(folder, host.session)
    assert trim_ended(folder) == [] and load(folder, host.session) == before


def test_a_locked_evening_is_trimmed_once_it_is_unlocked_and_stays_encrypted(folder, cheap_vault):
    folder.set_passphrase("a passphrase")
    (host := whole_evening(WARY, "stopped", folder.create(0))).close()
    later = SessionFolder(folder.path)
    assert trim_ended(later) == []
    later.unlock("a passphrase")
    assert not later.summary(host.session).trimmed
    assert trim_ended(later) == [] and later.summary(host.session).trimmed
    assert later.not_encrypted() == []


def test_a_damaged_one_is_told_of_and_left_as_it_is(folder):
    (host := whole_evening(WARY, "stopped", folder.create(0))).close()
    damaged = host.file.path.read_bytes().replace(b"Tickle Poker begins", b"Tickle Joker begins")
    host.file.path.write_bytes(damaged)
    assert trim_ended(folder) == ["This evening cannot be read: the file is damaged."]
    assert host.file.path.read_bytes() == damaged


def test_an_ended_evening_of_an_earlier_release_stays_whole_until_it_is_trimmed(folder):
    session, _ = import_file(folder, FIXTURES / "format-1/finished.json", 0)
    whole = from_json((FIXTURES / "format-1/finished.json").read_bytes())
    assert trim_ended(folder) == [] and load(folder, session) == whole
    shutil.copy(FIXTURES / "format-2/plain.db", unfinished := folder.path / f"{SESSION}.db")
    assert trim(folder, folder.ids()) == [] and load(folder, session) == trimmed(whole) != whole
    assert unfinished.read_bytes() == (FIXTURES / "format-2/plain.db").read_bytes()


EXPORTS = [
    path
    for path in sorted(FIXTURES.glob("format-*/*.json"))
    if path.stem not in ("schema", "preferences")
]


@pytest.mark.parametrize("path", EXPORTS, ids=lambda path: f"{path.parent.name} {path.stem}")
def test_every_format_is_shared_without_them_and_with_the_same_results(folder, tmp_path, path):
    whole = from_json(path.read_bytes())
    names = [player.nickname for player in whole.players]
    anonymous = renamed(whole, [f"Player {place}" for place in range(len(names))])
    assert from_json(to_json(anonymous)) == anonymous
    told = (
        r"minute|second|clock|their card|Last Words|ready|calls|shot|clothespin|serv|stroke|draws"
    )
    assert not re.search(told, "\n".join(frame.sentence for frame in timeline(anonymous)))
    assert not anonymous.clocks

    def results(saved):
        games = recap((frame.step for frame in timeline(saved)), names)
        return [(game.winners, game.standings, game.charts, game.rounds) for game in games]

    assert results(trimmed(whole)) == results(whole)
    was_revealed = re.findall(r"The card is (the [a-z ]+):", to_json(whole).decode())
    due = [forfeit for moment in whole.moments for forfeit in moment.state.forfeits]
    real = {card_name(each.card) for each in due if each.card and each.rules.real_card}
    assert all(card in as_csv(whole) or card[4:] in real for card in was_revealed)
    for frame in timeline(anonymous):
        frame.view()

    (tmp_path / "shared.json").write_bytes(to_json(anonymous))
    session, _ = import_file(folder, tmp_path / "shared.json", 0)
    assert folder.summary(session).closed
    if not folder.summary(session).imported:
        with pytest.raises(Refusal, match="cannot be carried on"):
            Host.resume(folder.open(session), FakeClock())
