"""Each thing that writes, against each mishap at each of its writes, with and without a passphrase.

Nothing that was shown is lost, and nothing is called locked that is not.
"""

import shutil
import sys
from contextlib import suppress
from functools import partial
from itertools import count, product

import pytest

from tabletop.core.forfeit_lists import ForfeitList, ListEntry
from tabletop.core.players import KeptCard
from tabletop.core.refusal import Refusal
from tabletop.games.poker.state import PokerSettings
from tabletop.games.rules import CloseEvening
from tabletop.hosting.host import Host
from tabletop.hosting.imports import import_file
from tabletop.review.exports import export
from tabletop.saved.reading import load
from tabletop.saved.trimming import trim_ended, trimmed
from tabletop.storage import claim, database
from tabletop.storage.folder import SessionFolder
from tests.support.evenings import FakeClock, evening
from tests.support.mishaps import with_mishap
from tests.support.playing import format_1_cut_at, play_on
from tests.support.private import WARY, private_in
from tests.support.tiers import sampled

pytestmark = [
    pytest.mark.skipif(sys.platform != "linux", reason="forks, and hooks SQLite's system calls"),
    pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning"),
]
OLD = "20261219-200000-000002"
PASSPHRASES = ("the first one", "the new one", "the other copy’s")
NAMES = (b'"North"', "Cyrène".encode())
KEPT, ANOTHER = (ForfeitList(name, (ListEntry("Toast Cyrène"),)) for name in ("Kept", "Another"))


def opened(path):
    folder = SessionFolder(path)
    for passphrase in PASSPHRASES:
        if folder.locked:
            with suppress(Refusal):
                folder.unlock(passphrase)
    return folder


def small_evening(folder, now):
    return evening(2, PokerSettings(cards="real"), file=folder.create(now), items=9)


def play(host, say, disk):
    """A step counts as shown to be saved unless the window would say that it is not."""
    for _ in range(2):
        play_on(host, 1)
        if not host.file.trouble:
            say(f"saved {host.session} {host.step_number}")
    was_full, disk.full = disk.full, False
    host.close()
    assert not (was_full and host.file.trouble)
    if not host.file.trouble:
        say(f"saved {host.session} {host.step_number}")


REMEMBERED = KeptCard("North", 4, (), 300, ("knees",), "red", "hums")
WORK = {
    "play": lambda folder, *to: play(Host.resume(folder.open(folder.ids()[-1]), FakeClock()), *to),
    "begin": lambda folder, *to: play(small_evening(folder, 500), *to),
    "upgrade": lambda folder, *to: play(Host.resume(folder.open(OLD), FakeClock()), *to),
    "import": lambda folder, *_: import_file(folder, folder.path.parent / "evening.json", 0),
    "erase": lambda folder, *_: folder.erase(OLD),
    "erase all": lambda folder, *_: folder.erase_all(),
    "set or change the passphrase": lambda folder, *_: folder.set_passphrase(PASSPHRASES[1]),
    "remove the passphrase": lambda folder, *_: folder.remove_passphrase(),
    "keep a list": lambda folder, *_: folder.lists.keep(ANOTHER),
}


class SecondCopy:
    """Reads everything, then in turn begins an evening, carries one on or sets a passphrase."""

    def __init__(self, path, before):
        self.folder, self.before, self.host = opened(path), before, None

    def meddle(self, turn):
        for session in self.folder.ids():
            with suppress(Refusal):
                moments = load(self.folder, session).moments
                assert moments[:2] == self.before.get(session, moments)[:2]
        with suppress(Refusal):
            if turn % 3 == 2:
                self.folder.set_passphrase(PASSPHRASES[2])
                return
            if turn % 3:
                self.host = Host.resume(self.folder.open(min(self.before)), FakeClock())
            else:
                self.host = small_evening(self.folder, 900)
            play_on(self.host, 1)

    def finish(self):
        """Asked for the passphrase again, it gives it. Returns what it showed as saved."""
        if self.host is None:
            return []
        for passphrase in PASSPHRASES:
            if self.folder.locked:
                with suppress(Refusal):
                    self.folder.unlock(passphrase)
        self.host.close()
        assert not self.host.file.trouble
        return [f"saved {self.host.session} {self.host.step_number}"]


def in_clear(path):
    return {f.name for f in path.iterdir() if any(name in f.read_bytes() for name in NAMES)}


CASES = list(product(WORK, ["kill", "full disk", "second copy"], ["plain", "passphrase"]))


# Each work has six cases, so a step of seven takes nearly each work once, with each mishap in turn.
@pytest.mark.parametrize(("work", "mishap", "lock"), sampled(CASES, {*range(0, 54, 7), 37}))
def test_nothing_shown_is_lost_and_nothing_is_called_locked_that_is_not(
    tmp_path, monkeypatch, cheap_vault, work, mishap, lock
):
    monkeypatch.setattr(database, "_BUSY_MS", 0)
    monkeypatch.setattr(claim, "_WAIT_S", 0)
    start, path = SessionFolder(tmp_path / "start"), tmp_path / "sessions"
    (guest := small_evening(SessionFolder(tmp_path / "other"), 200)).close()
    incoming = load(SessionFolder(tmp_path / "other"), guest.session)
    export(incoming, tmp_path / "evening.json")
    small_evening(start, 100).close()
    format_1_cut_at(3, start.path / f"{OLD}.db")
    start.lists.keep(KEPT)
    start.cards.keep(REMEMBERED)
    if lock == "passphrase":
        start.set_passphrase(PASSPHRASES[0])
    before = {session: load(start, session).moments for session in start.ids()}

    def attempt(say, disk):
        with suppress(Refusal):
            failed = WORK[work](first, say, disk)
            say("not all encrypted" if isinstance(failed, dict) and failed else "done")

    for nth in count():
        shutil.rmtree(path, ignore_errors=True)
        shutil.copytree(start.path, path)
        first, second = opened(path), SecondCopy(path, before)
        said, happened = with_mishap(attempt, mishap, nth, lambda s=second, n=nth: s.meddle(n))
        shown = [line.split()[1:] for line in (*said, *second.finish()) if line[:5] == "saved"]

        unopened = SessionFolder(path)
        if unopened.has_passphrase:
            assert unopened.keys.unfinished or not in_clear(path), nth
            evenings_in_clear = {name[:-3] for name in in_clear(path) if name.endswith(".db")}
            assert evenings_in_clear <= set(unopened.not_encrypted()), nth
        after = opened(path)
        assert not (after.has_passphrase and in_clear(path)), nth
        found = {session: load(after, session).moments for session in after.ids()}
        may_go = {"erase": [OLD], "erase all": list(before)}.get(work, [])
        for session, moments in before.items():
            assert session in found or session in may_go, nth
            assert found.get(session, moments)[: len(moments)] == moments, nth
        assert all(len(found[session]) > int(step) for session, step in shown), nth
        assert found.get(incoming.id, incoming.moments) == incoming.moments, nth
        assert KEPT in after.lists.read() or work == "erase all", nth
        assert after.cards.read() == (REMEMBERED,) or work == "erase all", nth
        if "done" in said and mishap != "second copy":
            assert (ANOTHER in after.lists.read()) == (work == "keep a list")
            assert not set(may_go) & set(found) and (incoming.id in found) == (work == "import")
            if work == "set or change the passphrase":
                SessionFolder(path).unlock(PASSPHRASES[1])
            assert not (work == "remove the passphrase" and after.has_passphrase)
        after.erase_all()
        assert not [f.name for f in path.iterdir() if f.suffix != ".lock"], nth
        if not happened:
            assert "done" in said and nth > 0
            return


def end_and_trim(folder, session, say):
    host = Host.resume(folder.open(session), FakeClock())
    host.perform(CloseEvening())
    say("not saved" if host.file.trouble else "ended")
    host.close()
    say("not trimmed" if trim_ended(folder) or host.file.trouble else "done")


ENDINGS = list(product(["kill", "full disk", "second copy"], ["plain", "passphrase"]))


@pytest.mark.parametrize(("mishap", "lock"), sampled(ENDINGS, {0, 3}))
def test_an_ended_evening_loses_its_private_answers_and_nothing_else(
    tmp_path, monkeypatch, cheap_vault, mishap, lock
):
    monkeypatch.setattr(database, "_BUSY_MS", 0)
    monkeypatch.setattr(claim, "_WAIT_S", 0)
    start, path = SessionFolder(tmp_path / "start"), tmp_path / "sessions"
    host = evening(2, PokerSettings(cards="real"), file=start.create(100), items=0, **WARY)
    while host.view().game_on:
        play_on(host, 1)
    host.close()
    if lock == "passphrase":
        start.set_passphrase(PASSPHRASES[0])
    before = load(start, host.session)

    for nth in count():
        shutil.rmtree(path, ignore_errors=True)
        shutil.copytree(start.path, path)
        work = partial(end_and_trim, opened(path), host.session)
        meanwhile = partial(trim_ended, opened(path))
        said, happened = with_mishap(lambda say, _, work=work: work(say), mishap, nth, meanwhile)

        after = opened(path)
        assert trim_ended(after) == [], nth
        found = load(after, host.session)
        if found.summary().closed:
            assert found.moments[:-1] == trimmed(before).moments, nth
            assert {f.suffix for f in path.iterdir()} <= {".db", ".lock", ""}, nth
            assert not (lock == "passphrase" and in_clear(path)), nth
            after.remove_passphrase()
            assert not any(private_in(f.read_bytes()) for f in path.iterdir()), nth
        else:
            assert found == before and "ended" not in said, nth
        if not happened:
            assert "done" in said and nth > 10
            return
