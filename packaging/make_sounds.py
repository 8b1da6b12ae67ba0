"""Synthesises `resources/sounds/`. Each cue has its own shape, for a player who only hears."""

import math
import random
import struct
import wave
from pathlib import Path

RATE = 22_050
SOUNDS = Path(__file__).parent.parent / "resources" / "sounds"
Note = tuple[float, float, float]  # start in seconds, pitch in hertz, length in seconds
# In the place of a pitch: the noise of a card on felt.
RUSTLE = 0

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

# A game's sounds are soft, low and over at once, where the alarm is loud, high and repeats.
_TRIAD = (392, 494, 587)
CUES |= {
    "deal": ([(i * 0.075, RUSTLE, 0.06) for i in range(5)], True, 0.4, 0.4),
    "flip": ([(0, RUSTLE, 0.09), (0.07, 196, 0.07)], True, 0.4, 0.2),
    "hold": (
        [(0, RUSTLE, 0.09), *((0.3 + i * 0.07, 131 + i * 3, 0.09) for i in range(18))],
        True,
        0.4,
        1.6,
    ),
    "tie": ([(0, 330, 0.35), (0.25, 349, 0.35), (0.5, 330, 0.6)], True, 0.4, 1.15),
    "loser": ([(0, 147, 0.5), (0, 294, 0.3), (0.16, 220, 0.9), (0.16, 277, 0.9)], True, 0.45, 1.1),
    "rare": ([(i * 0.06, 330 * 2 ** (i / 6), 0.5) for i in range(9)], True, 0.4, 1.05),
    "last_hand": ([(0, 196, 1.2), (0, 294, 1.2), (0, 392, 0.8)], True, 0.45, 1.25),
    "all_seven": (
        [
            *((i * 0.08, hz, 0.3) for i, hz in enumerate((262, 294, 330, 349, 392, 440, 494))),
            *((0.6, pitch, 0.9) for pitch in (262, 330, 392, 523)),
        ],
        True,
        0.45,
        1.55,
    ),
    "turn_clock": ([(0, 440, 1.3), (0, 220, 1.3)], True, 0.3, 1.35),
    "winner": (
        [
            *((i * 0.13, 294, 0.12) for i in range(3)),
            *((0.42, pitch, 0.45) for pitch in _TRIAD),
            *((0.85, pitch * 4 / 3, 0.3) for pitch in _TRIAD),
            *((1.15, pitch, 1.3) for pitch in (196, *_TRIAD, 784)),
        ],
        True,
        0.48,
        2.5,
    ),
}


def render(notes: list[Note], bell: bool, peak: float, seconds: float) -> bytes:
    samples = [0.0] * int(seconds * RATE)
    chance, noise = random.Random(0), 0.0
    for start, pitch, length in notes:
        for i in range(int(length * RATE)):
            t = i / RATE
            # The short ramps keep the speaker from clicking.
            level = min(1, t / 0.005, (length - t) / 0.015) * (
                math.exp(-4 * t / length) if bell else 1
            )
            phase = 2 * math.pi * pitch * t
            overtone = 0.25 * math.sin(2 * phase) if pitch < 1400 else 0
            noise += (chance.uniform(-2, 2) - noise) * 0.4
            wave_height = noise if pitch == RUSTLE else math.sin(phase) + overtone
            samples[int(start * RATE) + i] += level * wave_height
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
