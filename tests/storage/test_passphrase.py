"""What the passphrase promises when files are half written, damaged, newer or missing."""

import os
import random
import shutil
import stat
import sys
from contextlib import closing

import apsw
import pytest

from tabletop.core.refusal import Refusal
from tabletop.games.poker.state import PokerSettings
from tabletop.hosting.host import Host
from tabletop.saved.reading import decode_evening, load
from tabletop.storage.database import connect
from tabletop.storage.files import write_private
from tabletop.storage.folder import SessionFolder
from tabletop.storage.keyholder import Locked
from tests.support.evenings import FakeClock, evening
from tests.support.playing import FORMAT_1, play_on

SESSION = "20261218-200000-000001"
SECRET = "long enough"


def saved(folder, now=0):
    host = evening(2, PokerSettings(), file=folder.create(now))
    host.close()
    return host.file.path


@pytest.mark.parametrize("first", ["nothing", "no vault", "another vault", "a torn first page"])
def test_an_evening_that_format_1_left_half_written_opens_whole(folder, tmp_path, first):
    folder.path.mkdir(parents=True)
    for ending in (".db", ".db-journal"):
        shutil.copy(FORMAT_1 / f"half-written{ending}", folder.path / f"{SESSION}{ending}")
    if first == "a torn first page":
        with (folder.path / f"{SESSION}.db").open("r+b") as file:
            file.seek(2048)
            file.write(random.Random(0).randbytes(2048))
    elif first != "nothing":
        if first == "another vault":
            folder.set_passphrase(SECRET)
        with pytest.raises(Refusal, match=r"key is missing|another vault"):
            load(folder, SESSION)
    shutil.copy(FORMAT_1 / "vault", folder.path)
    folder.unlock("format one")
    assert load(folder, SESSION) == decode_evening((FORMAT_1 / "exported.json").read_bytes())
    with closing(Host.resume(folder.open(SESSION), FakeClock())) as host:
        play_on(host, 3)
        assert not host.file.trouble


def test_a_copy_whose_passphrase_was_replaced_elsewhere_asks_again(folder, cheap_vault):
    first = saved(folder).stem
    folder.set_passphrase(SECRET)
    other = SessionFolder(folder.path)
    other.unlock(SECRET)
    other.remove_passphrase()
    other.set_passphrase("a second one")
    assert folder.locked
    with pytest.raises(Locked):
        folder.set_passphrase("a third one")
    host = evening(2, file=folder.create(9))
    assert "locked" in host.file.trouble
    folder.unlock("a second one")
    host.close()
    assert [load(other, session).id for session in other.ids()] == [host.session, first]


@pytest.mark.parametrize("fault", ["header", "cut short", "a page", "newer"])
def test_a_file_that_cannot_be_encrypted_is_named_left_alone_and_never_called_locked(
    folder, cheap_vault, fault
):
    good, bad = saved(folder), saved(folder, 9)
    if fault == "newer":
        with closing(connect(bad, None)) as database:
            database.pragma("user_version", 99)
    else:
        data = bad.read_bytes()
        damaged = {
            "header": b"junk" + data[4:],
            "cut short": data[:9000],
            "a page": data[:8192] + b"\xff" * 40 + data[8232:],
        }
        bad.write_bytes(damaged[fault])
    before = bad.read_bytes()
    failed = folder.set_passphrase(SECRET)
    assert list(failed) == folder.not_encrypted() == [bad.stem] and folder.keys.unfinished
    assert ("newer version" if fault == "newer" else "damaged") in failed[bad.stem]
    assert bad.read_bytes() == before and b"North" not in good.read_bytes()
    folder.erase(bad.stem)
    folder.unlock(SECRET)
    assert not folder.keys.unfinished


def test_the_passphrase_stays_while_a_newer_evening_needs_it(folder, cheap_vault):
    folder.set_passphrase(SECRET)
    good, newer = saved(folder), saved(folder, 9)
    with closing(connect(newer, folder.keys.key())) as database:
        database.pragma("user_version", 99)
    before = newer.read_bytes()
    with pytest.raises(Refusal, match=f"{newer.stem}.*newer version"):
        folder.remove_passphrase()
    assert newer.read_bytes() == before and b"North" not in good.read_bytes()


@pytest.mark.parametrize("seed", range(12))
def test_a_damaged_vault_is_never_taken_for_a_wrong_passphrase(folder, cheap_vault, seed):
    folder.set_passphrase(SECRET)
    data, chance = bytearray((folder.path / "vault").read_bytes()), random.Random(seed)
    data[chance.randrange(len(data))] ^= 1
    damage = {0: b"", 1: data[:5000], 2: chance.randbytes(8192), 3: bytes(8192)}
    (folder.path / "vault").write_bytes(damage.get(seed, data))
    with pytest.raises(Refusal, match="“vault” among the saved evenings, is damaged"):
        SessionFolder(folder.path).unlock(SECRET)


def test_the_cipher_does_not_follow_the_librarys_default(folder, cheap_vault, monkeypatch):
    monkeypatch.setattr(apsw, "connection_hooks", [lambda db: db.pragma("cipher", "aes256cbc")])
    folder.set_passphrase(SECRET)
    path = saved(folder)
    monkeypatch.setattr(apsw, "connection_hooks", [])
    folder.unlock(SECRET)
    with closing(apsw.Connection(str(path))) as database:
        database.pragma("cipher", "chacha20")
        database.pragma("key", folder.keys.key())
        assert database.execute("SELECT count(*) FROM steps").get == 2


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot sync a folder")
def test_the_folder_is_synced_after_a_file_is_replaced_and_no_other_file_is_touched(
    tmp_path, monkeypatch
):
    synced, path = [], tmp_path / "budget.csv"
    (tmp_path / "budget.csv.tmp").write_text("mine")
    monkeypatch.setattr(
        os, "fsync", lambda fd: synced.append((stat.S_ISDIR(os.fstat(fd).st_mode), path.exists()))
    )
    write_private(path, b"x")
    assert synced == [(False, False), (True, True)]
    assert (tmp_path / "budget.csv.tmp").read_text() == "mine"
