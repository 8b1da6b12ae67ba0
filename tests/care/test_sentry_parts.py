"""The sentry's decisions and its mixing, without a process or a device."""

import sys
import wave
from array import array

import pytest

from tabletop.core.resources import resource
from tabletop.sentry.battery import read_supplies
from tabletop.sentry.messages import Battery, Beat
from tabletop.sentry.mixer import RATE, Mixer
from tabletop.sentry.speech import LivingVoice
from tabletop.sentry.watch import Watch
from tests.support.waiting import eventually


def sound(name):
    with wave.open(str(resource(f"sounds/{name}.wav"))) as file:
        return array("h", file.readframes(file.getnframes()))


def pulled(mixer, seconds, start=0):
    out = array("h")
    for period in range(round(seconds * 25)):
        out += mixer.pull(RATE // 25, start + period / 25)
    return out


def guarding():
    watch = Watch()
    watch.hear(Beat(guarding=True), 100)
    return watch


def test_silence_rings_within_five_seconds_and_calls_a_window_after_twenty():
    watch = guarding()
    watch.relieve(101)
    states = [(watch.ringing(at), watch.needs_window(at)) for at in (102, 104, 119, 120)]
    assert states == [(False, False), (True, False), (True, False), (True, True)]
    watch.relieve(121)
    watch.relieve(122)
    assert (watch.ringing(122), watch.ringing(123), watch.finished(123)) == (True, False, False)
    watch.hear(Beat(guarding=True), 130)
    assert (watch.ringing(131), watch.ringing(134)) == (False, True)


def test_the_end_of_the_pipe_rings_at_once_unless_the_all_clear_came_first():
    watch = guarding()
    watch.hear_the_end()
    assert watch.ringing(100) and watch.needs_window(100) and not watch.finished(9999)
    watch.relieve(101)
    assert watch.finished(103)
    watch = guarding()
    watch.hear(Beat(), 101)
    watch.hear_the_end()
    assert watch.finished(101)


def test_asked_to_end_it_stays_only_if_the_window_went_too():
    idle, outlived, alone = Watch(), guarding(), guarding()
    for watch in (idle, outlived, alone):
        watch.ask_to_end(100.1)
    outlived.hear(Beat(guarding=True), 101)
    alone.hear_the_end()
    assert [watch.finished(102) for watch in (idle, outlived, alone)] == [True, True, False]
    alone.ask_to_end(103)
    assert alone.finished(103)


def test_cues_of_one_beat_follow_each_other_and_later_ones_overlap():
    mixer, both = Mixer(), sound("stop") + sound("count")
    mixer.play(["stop", "count"], 0)
    out = pulled(mixer, 2)
    assert out[: len(both)] == both and not any(out[len(both) :])
    for cue in ("stop", "start"):
        mixer.play([cue], 2)
    sums = [
        max(-32_767, min(32_767, a + b))
        for a, b in zip(sound("stop"), sound("start"), strict=False)
    ]
    assert list(pulled(mixer, 2, 2)[: len(sums)]) == sums and max(sums) == 32_767


def test_the_alarm_starts_on_its_frame_sounds_alone_and_repeats_without_a_break():
    mixer = Mixer()
    mixer.hold("reminder", alarm_at=0.5)
    out = pulled(mixer, 1)
    mixer.hold("alarm")
    mixer.play(["joker"], 1)
    out += pulled(mixer, 4, 1)
    assert out[:10_000] == sound("reminder")[:10_000]
    assert out[RATE // 2 :] == (sound("alarm") * 3)[: len(out) - RATE // 2]
    mixer.hold(None)
    assert not any(pulled(mixer, 1, 5))


def test_a_cue_that_could_not_be_played_in_time_is_dropped():
    mixer = Mixer()
    mixer.play(["start"], 0)
    assert not any(pulled(mixer, 1, 60))


MOUSE = "SCOPE=Device STATUS=Discharging CAPACITY=5"
OWN = "STATUS=Discharging CAPACITY=40 ENERGY_NOW=20 ENERGY_FULL=50 POWER_NOW=10"


@pytest.mark.parametrize(
    ("supplies", "read"),
    [
        ({}, None),
        ({"hidpp_battery_0": MOUSE}, None),
        ({"AC": "ONLINE=0", "BAT0": OWN, "0_mouse_battery": MOUSE}, Battery(40, 7200)),
        ({"AC": "ONLINE=1", "BAT0": OWN}, None),
        ({"BAT0": "STATUS=Full CAPACITY=100"}, None),
        ({"BAT0": "STATUS=Discharging CAPACITY=31"}, Battery(31)),
        (
            {"BAT0": OWN, "BAT1": "STATUS=Unknown CAPACITY=100 ENERGY_NOW=50 ENERGY_FULL=50"},
            Battery(70, 25_200),
        ),
        (
            {"BAT0": "STATUS=Discharging CAPACITY=9 CHARGE_NOW=9 CHARGE_FULL=99 CURRENT_NOW=-18"},
            Battery(9, 1800),
        ),
    ],
)
def test_on_linux_only_the_machines_own_batteries_count(tmp_path, supplies, read):
    for name, values in supplies.items():
        (tmp_path / name).mkdir()
        lines = (f"POWER_SUPPLY_{value}\n" for value in values.split())
        (tmp_path / name / "uevent").write_text("".join(lines))
    assert read_supplies(tmp_path) == read


def test_one_living_voice_says_every_line_and_is_started_again_if_it_ends(tmp_path):
    said = tmp_path / "said"
    program = (
        "import os, sys\n"
        "for line in sys.stdin.buffer:\n"
        f"    open({str(said)!r}, 'ab').write(b'%d ' % os.getpid() + line)\n"
        "    if b'last' in line: break"
    )
    voice = LivingVoice([sys.executable, "-c", program])

    def lines(count):
        eventually(lambda: said.exists() and said.read_bytes().count(b"\n") >= count)
        return [line.partition(" ") for line in said.read_text("utf-8").splitlines()]

    voice.get_ready()
    for words in ("Two", "Zéro\nnow", "last"):
        voice.say(words, "fr")
    assert [words for _, _, words in lines(4)] == ["", "fr Two", "fr Zéro now", "fr last"]
    (first,) = {pid for pid, _, _ in lines(4)}
    eventually(lambda: voice.say("last", "en") or lines(4)[-1][0] != first, "another process")
