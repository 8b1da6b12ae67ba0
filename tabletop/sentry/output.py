"""Keeps the sound device open, knows whether it is taking sound, and reopens it when it is not."""

import threading
import time
from array import array
from collections.abc import Generator
from contextlib import closing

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
# Without this list miniaudio falls back on a device of its own that plays into nothing.
_BACKENDS = [backend for backend in miniaudio.Backend if backend.name not in ("NULL", "JACK")]


class Output:
    """One stream of sound. `serve` needs a thread of its own, since a sound server may hang.

    `backend` names the sound system, once a device has been opened.
    """

    def __init__(self, mixer: Mixer, stream_name: str) -> None:
        self.backend = ""
        self._mixer, self._stream_name = mixer, stream_name
        self._device_name: str | None = None
        self._woken = threading.Event()
        self._wanted_until = 0.0
        self._silent_from = 0.0
        self._pulls = 0
        self._pulled_at = 0.0

    def want(self, for_s: float, device_name: str | None = None) -> None:
        """Keeps that device open for so long, or else the default. An open one costs battery."""
        now = time.monotonic()
        was_idle, self._device_name = now > self._wanted_until, device_name
        if was_idle:
            self._silent_from = now + _WAKES_WITHIN_S
        self._wanted_until = max(self._wanted_until, now + for_s)
        if was_idle:
            self._woken.set()

    @property
    def silent(self) -> bool:
        """Sound is wanted, and no device is taking it."""
        return self._silent_from < time.monotonic() < self._wanted_until

    def serve(self) -> None:
        while self._woken.wait():
            self._woken.clear()
            while time.monotonic() < self._wanted_until:
                try:
                    self._play_while_it_flows(self._device_name)
                except Exception:
                    self._silent_from = 0
                    time.sleep(_RETRY_S)

    def _play_while_it_flows(self, device_name: str | None) -> None:
        device = miniaudio.PlaybackDevice(
            nchannels=1,
            sample_rate=RATE,
            buffersize_msec=_PERIOD_MS,
            device_id=_id_of(device_name) if device_name else None,
            backends=_BACKENDS,
            app_name=self._stream_name,
        )
        with closing(device):
            self.backend, self._pulls, self._pulled_at = device.backend, 0, time.monotonic()
            frames, stopped = self._frames(), threading.Event()
            next(frames)
            # Windows moves a stream to another output by stopping it, which ends our frames.
            device.stop_callback = stopped.set
            device.start(frames)
            while not stopped.wait(0.2) and device_name == self._device_name:
                now = time.monotonic()
                patience_s = _STALLED_AFTER_S if self._flowing else _WAKES_WITHIN_S
                if now > self._wanted_until or now - self._pulled_at > patience_s:
                    return
            if self._flowing:
                self._silent_from = time.monotonic() + _WAKES_WITHIN_S
            else:
                time.sleep(_RETRY_S)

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


def _id_of(device_name: str) -> object:
    devices = miniaudio.Devices(_BACKENDS).get_playbacks()
    return next(device["id"] for device in devices if device["name"] == device_name)
