"""What the alarm does to the system's sound controls, on laptops as they come."""

import time

import pytest
from msgspec.structs import replace

from tabletop.hosting.hearing import Hearing
from tabletop.sentry.messages import Report, Setting
from tabletop.sentry.speakers import mac, policy, windows
from tabletop.sentry.speakers.controls import MAIN_STREAM, Level, Outlet, Stream, Survey
from tabletop.sentry.speakers.override import Override

LOW = Level(True, (0.05, 0.04))
LOUD = Level(False, (0.85, 0.85))
KINDS = {"laptop": "built in", "tv": "loudspeaker", "earbuds": "headphones", "usb": "unknown"}


class Laptop:
    """Sound controls that do as they are told. Everything starts muted and low."""

    def __init__(self, *outputs):
        """The app plays on the first output, and the system's default is the last."""
        self.outputs = outputs
        self.levels = dict.fromkeys((*outputs, MAIN_STREAM), LOW)
        self.second = []
        self.override = Override(self.second.append)

    def survey(self):
        outlets = (Outlet(o, o.title(), KINDS[o], self.levels[o]) for o in self.outputs)
        stream = Stream(MAIN_STREAM, self.outputs[0], self.levels[MAIN_STREAM])
        return Survey(tuple(outlets), self.outputs[-1], (stream,))

    def apply(self, setting):
        level = self.levels[setting.target]
        muted = level.muted if setting.muted is None else setting.muted
        self.levels[setting.target] = Level(muted, setting.volumes or level.volumes)

    def look(self, ringing):
        self.override.expect_alarm(0 if ringing else None)
        self.override.look(self, time.monotonic())


class OneCard(Laptop):
    """Headphones in the socket of the card that also drives the speakers."""

    port = "earbuds"

    def survey(self):
        outlet = Outlet(
            "card", "Card", KINDS[self.port], self.levels[self.port], self.port, "laptop"
        )
        return Survey((outlet,), "card")

    def apply(self, setting):
        self.port = setting.port or self.port
        super().apply(replace(setting, target=self.port))


@pytest.mark.parametrize(
    ("outputs", "raised", "second"),
    [
        ("laptop", {"laptop", MAIN_STREAM}, None),
        ("laptop tv", {"laptop", MAIN_STREAM}, None),
        ("tv laptop", {"tv", "laptop", MAIN_STREAM}, "Laptop"),
        ("earbuds tv laptop", {"laptop"}, "Laptop"),
        ("usb laptop", {"laptop"}, "Laptop"),
        ("earbuds tv", {"tv"}, "Tv"),
        ("usb tv", {"usb", MAIN_STREAM}, None),
        ("earbuds", set(), None),
    ],
)
def test_the_alarm_is_raised_in_the_room_and_never_in_ears_and_all_is_put_back(
    outputs, raised, second
):
    laptop = Laptop(*outputs.split())
    before = dict(laptop.levels)
    for _ in range(3):
        laptop.look(ringing=True)
    assert {name for name, level in laptop.levels.items() if level != LOW} == raised
    assert all(not laptop.levels[n].muted and laptop.levels[n].volume >= 0.85 for n in raised)
    assert set(laptop.second) == ({second} - {None})
    laptop.look(ringing=False)
    assert (laptop.levels, laptop.override.put_back) == (before, ())


def test_muting_during_the_alarm_is_overridden_and_what_was_first_found_comes_back():
    laptop = Laptop("laptop")
    laptop.look(ringing=True)
    laptop.levels["laptop"] = Level(True, (0.2, 0.2))
    laptop.look(ringing=True)
    assert laptop.levels["laptop"] == LOUD
    laptop.look(ringing=False)
    assert laptop.levels["laptop"] == LOW


def test_what_is_loud_enough_is_left_alone():
    laptop = Laptop("laptop")
    laptop.levels = dict.fromkeys(laptop.levels, Level(False, (1.0,)))
    laptop.look(ringing=True)
    assert laptop.override.put_back == ()


def test_with_headphones_in_its_socket_the_card_is_switched_before_it_is_raised():
    laptop = OneCard("earbuds", "laptop")
    laptop.levels["earbuds"] = in_ears = Level(False, (0.3, 0.3))
    for _ in range(2):
        laptop.look(ringing=True)
    assert (laptop.port, laptop.levels["laptop"]) == ("laptop", LOUD)
    # As when the plug is pulled and pushed in again.
    laptop.port = "earbuds"
    laptop.look(ringing=True)
    laptop.look(ringing=False)
    assert (laptop.port, laptop.levels["laptop"], laptop.levels["earbuds"]) == (
        "earbuds",
        LOW,
        in_ears,
    )


def test_it_is_raised_just_ahead_of_zero_and_no_sooner():
    laptop = Laptop("laptop")
    laptop.override.expect_alarm(100)
    assert laptop.override.look(laptop, 98.75) == 0.5 and laptop.levels["laptop"] == LOW
    laptop.override.look(laptop, 99.25)
    assert laptop.levels["laptop"] == LOUD


def test_a_new_sentry_puts_back_what_a_lost_one_had_found():
    laptop = Laptop("laptop")
    laptop.levels["laptop"] = LOUD
    laptop.override.inherit([Setting("laptop", muted=True)])
    laptop.look(ringing=False)
    assert laptop.levels["laptop"].muted


@pytest.mark.parametrize(
    ("outputs", "output", "own", "warning"),
    [
        ("tv laptop", LOUD, LOUD, ""),
        ("tv laptop", Level(), LOUD, ""),
        ("tv laptop", LOW, LOUD, "Tv is muted"),
        ("laptop", LOUD, Level(True), "Laptop is muted"),
        ("laptop", Level(False, (0.05,)), LOUD, "Laptop is turned down"),
        ("laptop", LOUD, Level(False, (0.1,)), "Laptop is turned down"),
        ("earbuds laptop", LOUD, LOUD, "Sound goes to Earbuds: only the alarm plays aloud"),
        ("earbuds", LOUD, LOUD, "Sound goes to Earbuds: the room cannot hear the alarm"),
    ],
)
def test_the_warning_names_the_output_that_the_sound_really_goes_to(outputs, output, own, warning):
    laptop, hearing = Laptop(*outputs.split()), Hearing()
    laptop.levels |= {outputs.split()[0]: output, MAIN_STREAM: own}
    laptop.look(ringing=False)
    hearing.follow(Report(laptop.override.output, muffled=laptop.override.muffled))
    assert hearing.warning.startswith(warning) and bool(hearing.warning) == bool(warning)


def test_with_no_output_there_is_nothing_to_change():
    nothing = Survey((), "")
    assert (policy.muffled(nothing), list(policy.changes(nothing))) == (None, [])


def test_the_alarm_is_heard_again_after_the_sound_has_moved():
    hearing = Hearing()
    hearing.follow(Report("Speakers"))
    assert not hearing.alarm_heard
    hearing.confirm()
    hearing.follow(Report(""))
    assert (hearing.alarm_heard, hearing.warning) == (True, "")
    hearing.follow(Report("HDMI " * 20))
    assert not hearing.alarm_heard and hearing.warning.startswith("The sound has moved to HDMI")
    assert len(hearing.warning) < 64
    hearing.confirm()
    assert (hearing.alarm_heard, hearing.warning) == (True, "")


@pytest.mark.parametrize(
    ("form", "bus", "port", "kind"),
    [
        ("internal", "pci", "analog-output-speaker", "built in"),
        ("", "pci", "[Out] Speaker", "built in"),
        ("internal", "pci", "analog-output-headphones", "headphones"),
        ("", "pci", "[Out] Headphones", "headphones"),
        ("internal", "pci", "analog-output-lineout", "unknown"),
        ("internal", "pci", "hdmi-output-0", "loudspeaker"),
        ("headset", "usb", "analog-output", "headphones"),
        ("", "usb", "analog-output-speaker", "unknown"),
        ("speaker", "bluetooth", "speaker-output", "loudspeaker"),
        ("", "bluetooth", "unknown-output", "headphones"),
    ],
)
def test_pulseaudios_outputs_are_told_apart(form, bus, port, kind):
    try:
        from tabletop.sentry.speakers import pulse
    except (ImportError, OSError):
        pytest.skip("needs PulseAudio’s library")
    assert pulse.kind_of({"device.form_factor": form, "device.bus": bus}, port) == kind


def test_the_outputs_of_windows_and_macos_are_told_apart():
    on_windows = [(1, "HDAUDIO"), (3, "HDAUDIO"), (9, "HDAUDIO"), (1, "USB"), (10, "BTHENUM")]
    on_a_mac = [("bltn", "ispk"), ("bltn", "hdpn"), ("hdmi", ""), ("usb ", ""), ("blue", "")]
    kinds = ["built in", "headphones", "loudspeaker", "unknown", "headphones"]
    assert [windows.kind_of(*each) for each in on_windows] == kinds
    assert [mac.kind_of(*each) for each in on_a_mac] == kinds


def test_a_raised_stream_that_moves_into_headphones_comes_down_again():
    laptop = Laptop("laptop", "earbuds")
    laptop.look(ringing=True)
    laptop.outputs = ("earbuds", "laptop")
    laptop.look(ringing=True)
    assert (laptop.levels[MAIN_STREAM], laptop.levels["laptop"]) == (LOW, LOUD)


def test_a_volume_that_cannot_be_set_does_not_keep_the_output_muted():
    class FixedVolume(Laptop):
        def apply(self, setting):
            if setting.volumes:
                raise NotImplementedError
            super().apply(setting)

    laptop = FixedVolume("laptop")
    laptop.look(ringing=True)
    assert not any(level.muted for level in laptop.levels.values())
    laptop.look(ringing=False)
    assert set(laptop.levels.values()) == {LOW}
