"""Clocks, players and evenings for tests."""

from pathlib import Path

import pytest
from msgspec.structs import replace

from tabletop.core.actors import TABLE
from tabletop.core.players import ALLOWANCES, EXTRAS, Player
from tabletop.games.ladder import Ladder
from tabletop.games.rules import StartGame
from tabletop.hosting.actions import ChangeLimits
from tabletop.hosting.host import Host
from tabletop.storage.session import SessionFile

ROOT = Path(__file__).parents[2]
NAMES = ("North", "East", "South", "West", "Ada", "Bo", "Cy", "Di", "Ed", "Flo")
LONG_NAMES = [f"{name} Wilhelmina Montgomery-Featherstonehaugh"[:40] for name in NAMES]
SHARED = ROOT.parent / "shared" / "data"
needs_real_games = pytest.mark.skipif(
    not SHARED.is_dir(), reason="the recorded games and showdowns are not beside this checkout"
)


class FakeClock:
    def __init__(self, now=1_798_232_400.0):
        self.calendar, self.uptime, self.awake = now, 5_000_000, 1_000_000

    def now(self):
        return self.calendar

    def uptime_ms(self):
        return self.uptime

    def awake_ms(self):
        return self.awake

    def run(self, ms):
        self.sleep(ms)
        self.awake += ms

    def sleep(self, ms):
        self.calendar += ms / 1000
        self.uptime += ms


def with_extras(*extras):
    """A ladder that ends in these extras, or in all four."""
    return Ladder(then="extras", extras=extras or EXTRAS)


def changed(limits, **fields):
    """As `replace`, but an extra's name among the fields is an opt-in."""
    extras = {extra: int(fields.pop(extra)) for extra in EXTRAS if extra in fields}
    opt_ins = fields.pop("opt_ins", limits.opt_ins) | extras
    return replace(limits, opt_ins=opt_ins, **fields)


def answer_of(limits, field):
    return limits.opted(field) if field in EXTRAS else getattr(limits, field)


def cards(count, **fields):
    fields = {"longest_s": 1800, "allows": ALLOWANCES, "stop_sign": "hums", **fields}
    read_s = fields["longest_s"] if fields.get("last_words") else 0
    return [changed(Player(name, True, last_words_s=read_s), **fields) for name in NAMES[:count]]


def evening(count=4, settings=None, seed="seed", file=None, clock=None, ladder=None, **fields):
    host = Host.begin(file or SessionFile(None), clock or FakeClock(), cards(count, **fields), seed)
    if settings:
        host.perform(StartGame(settings, tuple(range(count)), ladder=ladder))
    return host


def state_of(host):
    from tabletop.saved.reading import decode_state

    return decode_state(host.file.state(host.step_number))


def own_hand(host, player):
    """The player's seat, as they see it themselves."""
    return host.view(player).game.seat_of(player)


def own_rack(host):
    """That of the player on turn."""
    on_turn = host.view().game.on_turn
    return () if on_turn is None else host.view(on_turn).game.rack


def change_limits(host, player, limits):
    """At the laptop, with the player's yes to anything that it raises."""
    host.change_card(TABLE, ChangeLimits(player, limits, said_yes=True))
