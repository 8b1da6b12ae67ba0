"""The sound controls of macOS, through CoreAudio. An app has no volume of its own there."""

import ctypes
from ctypes import byref, c_float, c_uint32, c_void_p, sizeof
from typing import Any

from tabletop.sentry.messages import Setting
from tabletop.sentry.speakers.controls import Kind, Level, Outlet, Survey

_FRAMEWORKS = "/System/Library/Frameworks"
_SYSTEM = 1
_UTF_8 = 0x08000100
# CoreAudio names its properties and their values by four letters each.
_WHOLE, _OUTPUT = "glob", "outp"
_DEVICES, _DEFAULT_OUTPUT, _STREAMS = "dev#", "dOut", "stm#"
_UID, _NAME, _TRANSPORT, _DATA_SOURCE = "uid ", "lnam", "tran", "ssrc"
_MAIN_VOLUME, _MUTE = "vmvc", "mute"


def kind_of(transport: str, data_source: str) -> Kind:
    if data_source == "hdpn" or transport in ("blue", "blea"):
        return "headphones"
    if transport == "bltn":
        return "built in" if data_source == "ispk" else "unknown"
    return "loudspeaker" if transport in ("hdmi", "dprt", "airp") else "unknown"


class MacControls:
    def __init__(self) -> None:
        self._audio = ctypes.CDLL(f"{_FRAMEWORKS}/CoreAudio.framework/CoreAudio")
        self._core = ctypes.CDLL(f"{_FRAMEWORKS}/CoreFoundation.framework/CoreFoundation")

    def survey(self) -> Survey:
        default = self._get(_SYSTEM, _DEFAULT_OUTPUT, _WHOLE, c_uint32())
        outlets = tuple(map(self._outlet, self._outputs()))
        return Survey(outlets, self._text(default.value, _UID) if default else "")

    def apply(self, setting: Setting) -> None:
        for device in self._outputs():
            if self._text(device, _UID) != setting.target:
                continue
            if setting.volumes is not None:
                self._set(device, _MAIN_VOLUME, c_float(setting.volumes[0]))
            if setting.muted is not None:
                self._set(device, _MUTE, c_uint32(setting.muted))

    def close(self) -> None:
        """Nothing is held open."""

    def _outputs(self) -> list[int]:
        count = self._size(_SYSTEM, _DEVICES, _WHOLE) // sizeof(c_uint32)
        devices = self._get(_SYSTEM, _DEVICES, _WHOLE, (c_uint32 * count)()) or ()
        return [device for device in devices if self._size(device, _STREAMS, _OUTPUT)]

    def _outlet(self, device: int) -> Outlet:
        transport = self._letters(device, _TRANSPORT, _WHOLE)
        kind = kind_of(transport, self._letters(device, _DATA_SOURCE, _OUTPUT))
        muted = self._get(device, _MUTE, _OUTPUT, c_uint32())
        volume = self._get(device, _MAIN_VOLUME, _OUTPUT, c_float())
        level = Level(bool(muted), () if volume is None else (volume.value,))
        return Outlet(self._text(device, _UID), self._text(device, _NAME), kind, level)

    def _letters(self, device: int, name: str, scope: str) -> str:
        found = self._get(device, name, scope, c_uint32())
        return str(found.value.to_bytes(4).decode("latin-1")) if found else ""

    def _text(self, device: int, name: str) -> str:
        string, text = self._get(device, name, _WHOLE, c_void_p()), ctypes.create_string_buffer(512)
        if string:
            self._core.CFStringGetCString(string, text, ctypes.c_long(len(text)), _UTF_8)
            self._core.CFRelease(string)
        return text.value.decode()

    def _size(self, device: int, name: str, scope: str) -> int:
        size = c_uint32()
        address = _address(name, scope)
        self._audio.AudioObjectGetPropertyDataSize(device, address, 0, None, byref(size))
        return size.value

    def _get(self, device: int, name: str, scope: str, value: Any) -> Any:
        """Fills `value` and returns it, or None if the device has no such property."""
        size, address = c_uint32(sizeof(value)), _address(name, scope)
        read = self._audio.AudioObjectGetPropertyData
        return None if read(device, address, 0, None, byref(size), byref(value)) else value

    def _set(self, device: int, name: str, value: Any) -> None:
        write = self._audio.AudioObjectSetPropertyData
        write(device, _address(name, _OUTPUT), 0, None, sizeof(value), byref(value))


def _address(name: str, scope: str) -> "ctypes.Array[c_uint32]":
    main_element = 0
    return (c_uint32 * 3)(
        int.from_bytes(name.encode()), int.from_bytes(scope.encode()), main_element
    )
