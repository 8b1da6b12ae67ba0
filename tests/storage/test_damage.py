"""A damaged evening is named as damaged, and never reads back as other values."""

import random
from pathlib import PurePosixPath, PureWindowsPath

import pytest

from tabletop.core.refusal import Refusal
from tabletop.games.poker.state import PokerSettings
from tabletop.hosting.host import Host
from tabletop.saved.reading import load
from tabletop.storage.database import uri_of
from tests.support.evenings import FakeClock, evening, state_of
from tests.support.playing import play_on
from tests.support.tiers import scaled

# The last byte of SQLite's `user_version`, which is the format number.
VERSION_AT = 63


@pytest.mark.parametrize("passphrase", ["", "a passphrase"])
def test_one_flipped_bit_changes_nothing_or_is_called_damage(folder, cheap_vault, passphrase):
    if passphrase:
        folder.set_passphrase(passphrase)
    host = evening(3, PokerSettings(cards="real"), file=folder.create(0), items=1)
    play_on(host, 14)
    host.close()
    session, path, sound = host.session, host.file.path, host.file.path.read_bytes()

    def steps():
        with folder.reading(session) as reader:
            return reader.steps()

    def carried_on():
        resumed = Host.resume(folder.open(session), FakeClock())
        found = resumed.players, state_of(resumed), resumed.countdown
        resumed.close()
        return found

    ways = (lambda: load(folder, session), lambda: folder.summary(session), steps, carried_on)
    right, chance, refused = [way() for way in ways], random.Random(1), 0
    # Most of a file is text or empty, so the heads of its pages get their share.
    heads = [page + at for page in range(0, len(sound), 4096) for at in range(24)]
    places = [*range(60, 64), *chance.choices(heads, k=scaled(60, 1000))]
    places += chance.choices([at for at, byte in enumerate(sound) if byte], k=scaled(60, 1000))
    flips = [(VERSION_AT, 0), (VERSION_AT, 1), *((at, chance.randrange(8)) for at in places)]
    for at, bit in flips:
        path.write_bytes(sound[:at] + bytes([sound[at] ^ 1 << bit]) + sound[at + 1 :])
        for way, expected in zip(ways, right, strict=True):
            try:
                found = way()
            except Refusal as refusal:
                found, refused = str(refusal), refused + 1
                higher_format = 60 <= at <= VERSION_AT and "newer version" in found
                expected = found if "damaged" in found or higher_format else "damaged"
            assert found == expected, (at, bit)
    assert refused > len(flips) // 2


@pytest.mark.parametrize(
    ("path", "uri"),
    [
        (PureWindowsPath(r"\\nas\share\a b.db"), "file:////nas/share/a%20b.db"),
        (PureWindowsPath(r"C:\Users\Zoë\a.db"), "file:///C:/Users/Zo%C3%AB/a.db"),
        (PurePosixPath("/home/a?b.db"), "file:///home/a%3Fb.db"),
    ],
)
def test_sqlite_is_given_no_host_for_a_network_share(path, uri):
    assert uri_of(path) == uri
