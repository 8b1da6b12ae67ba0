"""The sound controls of PulseAudio, and of PipeWire, which answers as it does."""

import os
from collections.abc import Mapping
from typing import Any

import pulsectl

from tabletop.sentry.messages import Setting
from tabletop.sentry.speakers.controls import Kind, Level, Outlet, Stream, Survey

# What both offer in place of a sound card when they have none.
_NO_CARD = "auto_null"
_WORN = ("headphone", "headset", "hands-free", "handset")
_ALOUD = ("speaker", "hifi", "tv", "car", "portable")


class PulseControls:
    def __init__(self) -> None:
        self._pulse = pulsectl.Pulse("Tabletop controls", connect=False)
        self._pulse.connect(autospawn=False)

    def survey(self) -> Survey:
        sinks = self._pulse.sink_list()
        ids = {sink.index: sink.name for sink in sinks}
        return Survey(
            tuple(_outlet(sink) for sink in sinks if sink.name != _NO_CARD),
            self._pulse.server_info().default_sink_name,
            tuple(Stream(name, ids.get(s.sink, ""), _level(s)) for name, s in self._streams()),
        )

    def apply(self, setting: Setting) -> None:
        sinks = ((sink.name, sink) for sink in self._pulse.sink_list())
        for name, target in (*sinks, *self._streams()):
            if name != setting.target:
                continue
            if setting.port is not None:
                self._pulse.port_set(target, setting.port)
            if setting.volumes is not None:
                self._pulse.volume_set(target, pulsectl.PulseVolumeInfo(list(setting.volumes)))
            if setting.muted is not None:
                self._pulse.mute(target, setting.muted)

    def close(self) -> None:
        self._pulse.close()

    def _streams(self) -> list[tuple[str, Any]]:
        return [
            (stream.proplist.get("application.name", ""), stream)
            for stream in self._pulse.sink_input_list()
            if stream.proplist.get("application.process.id") == str(os.getpid())
        ]


def kind_of(properties: Mapping[str, str], port: str) -> Kind:
    """From a sink's properties and the name of its port in use."""
    form, port = properties.get("device.form_factor", ""), port.lower()
    if form in _WORN or any(word in port for word in _WORN):
        return "headphones"
    if form in _ALOUD or "hdmi" in f"{port} {properties.get('device.profile.name', '')}".lower():
        return "loudspeaker"
    if properties.get("device.bus") == "bluetooth":
        return "headphones"
    if properties.get("device.bus") == "usb":
        return "unknown"
    # A socket that does not say what is plugged in belongs to an internal card too.
    return "built in" if "speaker" in port or (form == "internal" and not port) else "unknown"


def _outlet(sink: Any) -> Outlet:
    port = sink.port_active.name if sink.port_active else ""
    ports = (each.name for each in sink.port_list)
    speaker_port = next((name for name in ports if kind_of(sink.proplist, name) == "built in"), "")
    kind = kind_of(sink.proplist, port)
    return Outlet(sink.name, sink.description, kind, _level(sink), port, speaker_port)


def _level(target: Any) -> Level:
    return Level(bool(target.mute), tuple(target.volume.values))
