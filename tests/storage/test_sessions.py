import os
import random
import signal
import sys
import time
from contextlib import closing

import pytest

from tabletop.core.refusal import Refusal
from tabletop.games.poker.actions import NameLosers
from tabletop.games.poker.state import PokerSettings
from tabletop.hosting.host import Host
from tabletop.saved.reading import load
from tabletop.storage.database import connect
from tabletop.storage.folder import SessionFolder
from tabletop.storage.keyholder import Locked
from tabletop.storage.preferences import Preferences, load_preferences
from tabletop.storage.tables import FORMAT
from tests.support.evenings import FakeClock, evening
from tests.support.tiers import scaled

REAL = PokerSettings(cards="real")
posix = pytest.mark.skipif(sys.platform != "linux", reason="forks, and reads Unix permissions")
pytestmark = [
    pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning"),
    pytest.mark.usefixtures("cheap_vault"),
]


def saved_evening(folder, steps=3):
    host = evening(4, REAL, file=folder.create(time.time()), items=12)
    for step in range(steps):
        host.perform(NameLosers((step % 4,)))
    host.close()
    return host.file.path.stem


def in_clear(data):
    return [path for path in data.rglob("*") if path.is_file() and b"North" in path.read_bytes()]


def killed_during(work, after_s):
    """Kills a child `after_s` past the first report of `work(report)`, and returns them all."""
    reading, writing = os.pipe()
    if (child := os.fork()) == 0:
        try:
            work(lambda line: os.write(writing, f"{line}\n".encode()))
        except BaseException as error:
            os.write(writing, f"failed {error!r}\n".encode())
        finally:
            os._exit(0)
    os.close(writing)
    with os.fdopen(reading) as pipe:
        first = pipe.readline()
        time.sleep(after_s)
        os.kill(child, signal.SIGKILL)
        os.waitpid(child, 0)
        lines = (first + pipe.read()).splitlines()
    assert not [line for line in lines if line.startswith("failed")]
    return lines


@posix
@pytest.mark.parametrize("passphrase", ["", "long enough"])
def test_kills_at_random_moments_lose_no_step_that_was_shown(folder, passphrase):
    if passphrase:
        folder.set_passphrase(passphrase)
    chance, total, kills = random.Random(0), 0, scaled(25, 200)
    for kill in range(kills):
        session = saved_evening(folder, 1) if kill % 20 == 0 else folder.ids()[0]

        def play(report, session=session):
            host = Host.resume(folder.open(session), FakeClock())
            while True:
                host.undo() if host.undo_label() == "showdown" else host.perform(NameLosers((0,)))
                report(host.step_number)

        shown = killed_during(play, chance.uniform(0.004, 0.04))
        total += len(shown)
        with closing(Host.resume(folder.open(session), FakeClock())) as host:
            assert not shown or host.step_number - int(shown[-1]) in (0, 1)
    assert total >= kills


def test_a_locked_folder_holds_no_nickname_and_a_wrong_passphrase_loses_nothing(folder, data):
    first = saved_evening(folder)
    assert in_clear(data)
    folder.set_passphrase("a 'long' pässphrase")
    saved_evening(folder)
    assert not in_clear(data)
    other = SessionFolder(folder.path)
    with pytest.raises(Locked):
        other.summary(first)
    with pytest.raises(Refusal, match="not the passphrase"):
        other.unlock("something else")
    other.unlock("a 'long' pa\u0308ssphrase")
    assert other.summary(first).players[0] == "North"
    other.remove_passphrase()
    assert [SessionFolder(folder.path).summary(s).players[0] for s in folder.ids()] == ["North"] * 2


def test_erasing_leaves_no_nickname(folder, data):
    folder.erase(saved_evening(folder))
    assert not list(folder.path.iterdir()) and not in_clear(data)


@posix
def test_files_are_for_their_owner_only(folder, data):
    saved_evening(folder)
    folder.set_passphrase("long enough")
    assert {path.stat().st_mode & 0o077 for path in (data, *data.rglob("*"))} == {0}


def test_a_second_copy_can_read_an_open_evening_but_not_change_it(folder):
    session, second = saved_evening(folder), SessionFolder(folder.path)
    with closing(folder.open(session)):
        for attempt in (second.open, second.erase, lambda _: second.set_passphrase("long enough")):
            with pytest.raises(Refusal, match="open in another"):
                attempt(session)
        assert second.summary(session).playing == "Tickle Poker"
    second.erase(session)


@pytest.mark.parametrize(
    ("pragma", "broken", "mended", "cause"),
    [("max_page_count", 1, 10**6, "disk is full"), ("query_only", 1, 0, "read-only")],
)
def test_play_goes_on_when_the_disk_fails_and_nothing_is_lost_once_it_is_back(
    folder, pragma, broken, mended, cause
):
    host = evening(4, REAL, file=folder.create(0), items=12)
    host.file._database.pragma(pragma, broken)
    for step in range(20):
        host.perform(NameLosers((step % 4,)))
    host.undo()
    assert cause in host.file.trouble
    host.file._database.pragma(pragma, mended)
    host.redo()
    assert not host.file.trouble
    assert len(load(folder, folder.ids()[0]).moments) == 24


def test_an_evening_begun_without_a_folder_is_saved_once_there_is_one(folder, data):
    data.write_text("in the way")
    host = evening(2, REAL, file=folder.create(0))
    host.undo()
    assert "Not saved" in host.file.trouble
    data.unlink()
    host.redo()
    assert len(load(folder, folder.ids()[0]).moments) == 4


@pytest.mark.parametrize(
    "damage",
    [
        lambda b: b[:5000],
        lambda b: b"",
        lambda b: b"junk" * 999,
        lambda b: b.replace(b'"seed"', b'"sxed"'),
        lambda b: b.replace(b'"kind"', b'"kind '),
    ],
)
def test_a_damaged_evening_is_refused_and_left_as_it_is(folder, damage):
    path = folder.path / f"{saved_evening(folder)}.db"
    path.write_bytes(damaged := damage(path.read_bytes()))
    for attempt in (
        lambda: load(folder, path.stem),
        lambda: Host.resume(folder.open(path.stem), FakeClock()),
    ):
        with pytest.raises(Refusal, match="damaged"):
            attempt()
    assert path.read_bytes() == damaged


def test_an_evening_from_a_newer_version_says_so(folder):
    session = saved_evening(folder)
    with closing(connect(folder.path / f"{session}.db", None)) as database:
        database.pragma("user_version", FORMAT + 1)
    with pytest.raises(Refusal, match="newer version"):
        folder.open(session)


@pytest.mark.parametrize(
    "text", [b"", b"{", b"[]", b"\xff\x00\x00", b"[" * 99_999, b'{"speech": 3}'], ids=len
)
def test_damaged_preferences_are_the_defaults(tmp_path, text):
    (tmp_path / "preferences.json").write_bytes(text)
    assert load_preferences(tmp_path) == Preferences()


def test_one_damaged_preference_spares_the_others(tmp_path):
    (tmp_path / "preferences.json").write_text('{"speech": 3, "animations": false}')
    assert load_preferences(tmp_path) == Preferences(animations=False)
