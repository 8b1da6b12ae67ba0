"""Mixes the cues and the alarm into one stream, so that the device is opened only once."""

import threading
import wave
from array import array
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from tabletop.core.resources import resource
from tabletop.sentry.messages import Loop

RATE = 22_050
# A cue that could not be played at the time would only mislead later.
_STALE_AFTER_S = 3
_LOUDEST = 32_767


@dataclass
class _Voice:
    samples: "array[int]"
    asked_at: float
    played: int = 0


class Mixer:
    """The sound device's thread calls `pull`; the sentry's own thread calls the rest."""

    def __init__(self) -> None:
        self._sounds = _sounds()
        self._lock = threading.Lock()
        self._voices: list[_Voice] = []
        self._loop: Loop | None = None
        self._alarm_at: float | None = None
        self._looping: Loop | None = None
        self._looped = 0

    def play(self, cues: Sequence[str], now: float, volume: float = 1) -> float:
        """One after another, and over whatever is already playing. Returns their seconds."""
        samples = array("h")
        for cue in cues:
            samples += self._sounds[cue]
        if volume < 1:
            samples = array("h", [int(sample * volume) for sample in samples])
        with self._lock:
            self._drop_stale(now)
            self._voices.append(_Voice(samples, now))
        return len(samples) / RATE

    def hold(self, loop: Loop | None, alarm_at: float | None = None) -> None:
        """Repeats that sound from now on. At `alarm_at` the alarm takes its place."""
        with self._lock:
            self._loop, self._alarm_at = loop, alarm_at

    def pull(self, frames: int, heard_at: float) -> "array[int]":
        """The next frames, of which the first is heard at that time. The alarm sounds alone."""
        with self._lock:
            self._drop_stale(heard_at)
            until_alarm = frames
            if self._loop == "alarm":
                until_alarm = 0
            elif self._alarm_at is not None:
                until_alarm = max(0, min(frames, round((self._alarm_at - heard_at) * RATE)))
            if until_alarm == frames:
                return self._mix(frames)
            if self._looping == "alarm":
                until_alarm = 0
            self._voices.clear()
            return _silence(until_alarm) + self._repeat("alarm", frames - until_alarm)

    def _mix(self, frames: int) -> "array[int]":
        parts = [self._repeat(self._loop, frames)] if self._loop else []
        self._looping = self._loop
        for voice in self._voices:
            part = voice.samples[voice.played : voice.played + frames]
            parts.append(part + _silence(frames - len(part)))
            voice.played += frames
        self._voices = [voice for voice in self._voices if voice.played < len(voice.samples)]
        if len(parts) < 2:
            return parts[0] if parts else _silence(frames)
        sums = map(sum, zip(*parts, strict=True))
        return array("h", (max(-_LOUDEST, min(_LOUDEST, total)) for total in sums))

    def _repeat(self, loop: Loop, frames: int) -> "array[int]":
        if loop != self._looping:
            self._looping, self._looped = loop, 0
        sound, part = self._sounds[loop], array("h")
        while len(part) < frames:
            piece = sound[self._looped : self._looped + frames - len(part)]
            part += piece
            self._looped = (self._looped + len(piece)) % len(sound)
        return part

    def _drop_stale(self, now: float) -> None:
        self._voices = [
            voice
            for voice in self._voices
            if now - voice.asked_at < _STALE_AFTER_S + voice.played / RATE
        ]


@cache
def _sounds() -> dict[str, "array[int]"]:
    sounds = {}
    for path in resource("sounds").glob("*.wav"):
        with wave.open(str(path)) as file:
            sounds[path.stem] = array("h", file.readframes(file.getnframes()))
    return sounds


def _silence(frames: int) -> "array[int]":
    return array("h", bytes(2 * frames))
