"""The sound controls of Windows: each output's own, and the app's slider in the mixer."""

import sys
from typing import Any

from tabletop.sentry.messages import Setting
from tabletop.sentry.speakers.controls import (
    MAIN_STREAM,
    SECOND_STREAM,
    Kind,
    Level,
    Outlet,
    Stream,
    Survey,
)

_FORM_FACTOR = "{1DA5D803-D492-4EDD-8C23-E0C0FFEE7F0E} 0"
_BUS = "{A45C254E-DF1C-4EFD-8020-67D146A850E0} 24"
# Values of EndpointFormFactor.
_SPEAKERS = 1
_WORN = (3, 5, 6)
_DIGITAL = (8, 9)
# Where a device that calls itself speakers may be a headset, or only a program.
_OUTSIDE_BUSES = ("USB", "ROOT", "SWD")


def kind_of(form_factor: int | None, bus: str) -> Kind:
    if form_factor in _WORN:
        return "headphones"
    if form_factor in _DIGITAL or (form_factor == _SPEAKERS and bus.startswith("BTH")):
        return "loudspeaker"
    if bus.startswith("BTH"):
        return "headphones"
    return "built in" if form_factor == _SPEAKERS and bus not in _OUTSIDE_BUSES else "unknown"


if sys.platform == "win32":

    class WindowsControls:
        """The app has a slider on each output. Its main stream is on the default one."""

        def __init__(self) -> None:
            import comtypes
            from pycaw.utils import AudioUtilities

            comtypes.CoInitialize()
            self._audio = AudioUtilities
            self._enumerator = AudioUtilities.GetDeviceEnumerator()
            # Reading a device's properties is slow, and they do not change.
            self._devices: dict[str, Any] = {}
            self._sliders: dict[str, Any] = {}

        def survey(self) -> Survey:
            render, active, multimedia = 0, 1, 1
            found = self._enumerator.EnumAudioEndpoints(render, active)
            endpoints = [found.Item(index) for index in range(found.GetCount())]
            self._devices = {
                each.GetId(): self._devices.get(each.GetId()) or self._audio.CreateDevice(each)
                for each in endpoints
            }
            if not endpoints:
                return Survey((), "")
            default = self._enumerator.GetDefaultAudioEndpoint(render, multimedia).GetId()
            devices = self._devices.values()
            streams = tuple(self._stream(device, default) for device in devices)
            return Survey(tuple(map(_outlet, devices)), default, streams)

        def apply(self, setting: Setting) -> None:
            if not self._devices:
                self.survey()
            if device := self._devices.get(setting.target):
                control = device.EndpointVolume
                set_volume = control.SetMasterVolumeLevelScalar
            elif control := self._sliders.get(setting.target):
                set_volume = control.SetMasterVolume
            else:
                return
            if setting.volumes is not None:
                set_volume(setting.volumes[0], None)
            if setting.muted is not None:
                control.SetMute(setting.muted, None)

        def close(self) -> None:
            self._devices, self._sliders = {}, {}

        def _stream(self, device: Any, default: str) -> Stream:
            name = MAIN_STREAM if device.id == default else f"{SECOND_STREAM} on {device.id}"
            own_session, only_this_process = None, 0
            slider = device.AudioSessionManager.GetSimpleAudioVolume(own_session, only_this_process)
            self._sliders[name] = slider
            return Stream(
                name, device.id, Level(bool(slider.GetMute()), (slider.GetMasterVolume(),))
            )

    def _outlet(device: Any) -> Outlet:
        control, properties = device.EndpointVolume, device.properties
        kind = kind_of(properties.get(_FORM_FACTOR), str(properties.get(_BUS) or "").upper())
        level = Level(bool(control.GetMute()), (control.GetMasterVolumeLevelScalar(),))
        return Outlet(device.id, device.FriendlyName or "", kind, level)
