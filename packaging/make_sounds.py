"""Synthesises `resources/sounds/`. Each cue has its own shape, for a player who only hears."""

import math
import struct
import wave
from pathlib import Path

RATE = 22_050
SOUNDS = Path(__file__).parent.parent / "resources" / "sounds"
Note = tuple[float, float, float]  # start in seconds, pitch in hertz, length in seconds

_ALARM: list[Note] = [
    (g * 0.62 + i * 0.13, (1568, 2093)[i % 2], 0.11) for g in range(2) for i in range(4)
]
# name: notes, whether they ring out like a bell, peak level, seconds in all
CUES: dict[str, tuple[list[Note], bool, float, float]] = {
    "start": (
        [(0, 523, 0.3), (0.14, 659, 0.3), (0.28, 784, 0.3), (0.42, 1047, 0.6)],
        True,
        0.7,
        1.1,
    ),
    "check_in": ([(0, 880, 0.9), (0.45, 698, 1.1)], True, 0.55, 1.6),
    "last_minute": ([(i * 0.2, 1175, 0.16) for i in range(3)], True, 0.6, 0.7),
    "stop": ([(0, 622, 0.16), (0.18, 415, 0.5)], False, 0.8, 0.75),
    "alarm": (_ALARM, False, 0.95, 2.0),
    "reminder": ([(0, 988, 0.4), (0.22, 1319, 0.4), (0.44, 988, 0.7)], True, 0.7, 4.0),
    "clothespin": ([(0, 523, 0.5), (0.3, 523, 0.5), (0.6, 784, 0.8)], True, 0.6, 1.5),
    "count": ([(0, 740, 0.18)], False, 0.6, 0.25),
    "count_end": ([(0, 1480, 0.5)], False, 0.6, 0.55),
    "reveal": ([(0.35, 392, 0.8), (0.35, 587, 0.8), (0.42, 784, 0.8)], True, 0.5, 1.3),
    "joker": (
        [(i * 0.09, 220 * 2 ** (i / 4), 0.25) for i in range(8)]
        + [(0.8, pitch, 1.3) for pitch in (440, 523, 659, 880)],
        True,
        0.7,
        2.2,
    ),
}


def render(notes: list[Note], bell: bool, peak: float, seconds: float) -> bytes:
    samples = [0.0] * int(seconds * RATE)
    for start, pitch, length in notes:
        for i in range(int(length * RATE)):
            t = i / RATE
            # The short ramps keep the speaker from clicking.
            level = min(1, t / 0.005, (length - t) / 0.015) * (
                math.exp(-4 * t / length) if bell else 1
            )
            phase = 2 * math.pi * pitch * t
            overtone = 0.25 * math.sin(2 * phase) if pitch < 1400 else 0
            samples[int(start * RATE) + i] += level * (math.sin(phase) + overtone)
    gain = peak * 32767 / max(map(abs, samples))
    return struct.pack(f"<{len(samples)}h", *(round(sample * gain) for sample in samples))


def main() -> None:
    SOUNDS.mkdir(parents=True, exist_ok=True)
    for name, cue in CUES.items():
        with wave.open(str(SOUNDS / f"{name}.wav"), "wb") as file:
            file.setparams((1, 2, RATE, 0, "NONE", ""))
            file.writeframes(render(*cue))


if __name__ == "__main__":
    main()
