"""Keeps the sound device open, knows whether it is taking sound, and reopens it when it is not."""

import time
from array import array
from collections.abc import Generator
from contextlib import closing, suppress

import miniaudio

from tabletop.sentry.mixer import RATE, Mixer

# Half this period costs twice the processor time. The alarm at zero is planned ahead, so only
# sounds that follow a key wait for it.
_PERIOD_MS = 80
# How long a frame takes from the mixer to the sound server's output.
_DELAY_S = 0.06
# An idle output can take two seconds to ask for its second period.
_WAKES_WITHIN_S = 2.5
_STALLED_AFTER_S = 0.7
_RETRY_S = 0.4
_NAME_AGAIN_S = 5
# Without this list miniaudio falls back on a device of its own that plays into nothing.
_BACKENDS = [backend for backend in miniaudio.Backend if backend.name not in ("NULL", "JACK")]
# What PulseAudio and PipeWire offer in place of a sound card when they have none.
_NO_CARD = b"auto_null\0"


class Output:
    """`serve` needs a thread of its own, since any call to a sound server may hang."""

    def __init__(self, mixer: Mixer) -> None:
        self.name = ""
        self._mixer = mixer
        self._wanted_until = 0.0
        self._silent_from = 0.0
        self._no_card = False
        self._pulls = 0
        self._pulled_at = 0.0

    def want(self, for_s: float) -> None:
        """Keeps the device open for so long. An open device costs battery."""
        now = time.monotonic()
        if now > self._wanted_until:
            self._silent_from = now + _WAKES_WITHIN_S
        self._wanted_until = max(self._wanted_until, now + for_s)

    @property
    def silent(self) -> bool:
        """Sound is wanted, and no real device is taking it."""
        now = time.monotonic()
        return now < self._wanted_until and (self._no_card or now > self._silent_from)

    def serve(self) -> None:
        while True:
            if time.monotonic() < self._wanted_until:
                try:
                    self._play_while_it_flows()
                except Exception:
                    self._silent_from = 0
                    time.sleep(_RETRY_S)
            time.sleep(0.05)

    def _play_while_it_flows(self) -> None:
        device = miniaudio.PlaybackDevice(
            nchannels=1,
            sample_rate=RATE,
            buffersize_msec=_PERIOD_MS,
            backends=_BACKENDS,
            app_name="Tabletop",
        )
        with closing(device):
            self._pulls, self._pulled_at = 0, time.monotonic()
            frames = self._frames()
            next(frames)
            device.start(frames)
            name_at = 0.0
            while (now := time.monotonic()) < self._wanted_until:
                patience_s = _STALLED_AFTER_S if self._flowing else _WAKES_WITHIN_S
                if now - self._pulled_at > patience_s:
                    return
                if now >= name_at:
                    self._find_name(device.backend)
                    name_at = now + _NAME_AGAIN_S
                time.sleep(0.2)

    @property
    def _flowing(self) -> bool:
        """A device that has just opened fills its buffer, even if it never plays it."""
        return self._pulls > 3

    def _frames(self) -> Generator["array[int]", int, None]:
        count = yield array("h")
        while True:
            now = time.monotonic()
            self._pulls, self._pulled_at = self._pulls + 1, now
            if self._flowing:
                self._silent_from = now + _STALLED_AFTER_S
            count = yield self._mixer.pull(count, now + _DELAY_S)

    def _find_name(self, fallback: str) -> None:
        """The library lists every output but not which is the default, so its C layer is asked."""
        name, no_card = fallback, False
        with suppress(Exception):
            ffi, lib = miniaudio.ffi, miniaudio.lib
            devices, found = miniaudio.Devices(_BACKENDS), ffi.new("ma_device_info *")
            kind = lib.ma_device_type_playback
            if lib.ma_context_get_device_info(devices._context, kind, ffi.NULL, found) == 0:
                name = ffi.string(found.name).decode(errors="replace")
                no_card = bytes(ffi.buffer(ffi.addressof(found.id))).startswith(_NO_CARD)
        self.name, self._no_card = name, no_card
