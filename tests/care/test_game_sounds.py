"""A game's sounds never stand in the alarm's way."""

import cmath
import wave
from array import array

import pytest

from tabletop.core.resources import resource
from tabletop.hosting.guard import Guard
from tabletop.sentry.mixer import RATE, Mixer
from tests.support.forfeits import Ear, at_ready

EFFECTS = ("deal", "flip", "hold", "tie", "loser", "rare", "last_hand", "winner")
EFFECTS += ("all_seven", "turn_clock")


def samples_of(name):
    with wave.open(str(resource(f"sounds/{name}.wav"))) as file:
        return array("h", file.readframes(file.getnframes()))


def loudest_alarm_note(samples):
    """The greatest strength of either of the alarm's pitches in any twentieth of a second."""
    size, loudest = RATE // 20, 0
    for hertz in (1568, 2093):
        tone = [cmath.exp(-2j * cmath.pi * hertz * i / RATE) for i in range(size)]
        for start in range(0, len(samples) - size, size):
            part = samples[start : start + size]
            loudest = max(loudest, abs(sum(map(complex.__mul__, tone, part))) * 2 / size)
    return loudest


@pytest.mark.parametrize("name", EFFECTS)
def test_each_is_below_half_of_full_scale_and_has_next_to_none_of_the_alarms_notes(name):
    samples = samples_of(name)
    assert 2**12 < max(map(abs, samples)) < 2**14
    assert loudest_alarm_note(samples) < loudest_alarm_note(samples_of("alarm")) / 15


def test_the_volume_turns_an_effect_down_and_never_the_alarm():
    mixer = Mixer()
    mixer.play(["winner"], 0, volume=0.25)
    assert list(mixer.pull(500, 0)) == [int(each / 4) for each in samples_of("winner")[:500]]
    mixer.hold("alarm")
    assert mixer.pull(500, 0) == samples_of("alarm")[:500]


def test_none_plays_while_a_player_is_in_care(data):
    guard = Guard(data, ear := Ear())
    guard.play_effect("winner", 0.5, "Player 1 wins")
    guard.attend(at_ready())
    guard.play_effect("loser", 0.5, "Player 2 loses")
    assert ear.heard == ["winner", "say Player 1 wins"]
