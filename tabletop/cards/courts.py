"""The jack, the queen and the king, as shapes that the window and a phone both fill.

They lie on a card of 100 by 140. A path is SVG, with only M, L, Q and Z.
"""

from functools import cache
from typing import NamedTuple

_SKIN, _SKIN_IN_SHADE = "#f6dcbb", "#e8c49c"
_GOLD, _GOLD_IN_SHADE = "#d9a943", "#bb8a2c"
_DARK, _LIPS, _SHADOW = "#16181d", "#b8323a", "#00000030"
# By the suit's ink: the robe, and the hair.
_COLOURS = {
    "black": ("#2f3f7d", _DARK),
    "red": ("#c8242f", "#5d1c26"),
    "blue": ("#1559c9", "#1b2550"),
    "green": ("#13793a", "#1c2f22"),
}
_ROBE = "M28 140 L28 132 Q28 108 54 103 L74 103 Q100 108 100 128 L100 130 Q100 140 90 140 Z"
_ROBE_IN_SHADE = "M64 103 L74 103 Q100 108 100 128 L100 130 Q100 140 90 140 L64 140 Z"
_NECK = "M58 90 L70 90 L70 104 Q64 111 58 104 Z"
_COLLAR = "M46 105 L56 101 Q64 111 72 101 L82 105 Q64 125 46 105 Z"
_FACE = "M50 60 L78 60 L78 80 Q78 96 64 97 Q50 96 50 80 Z"
_FACE_IN_SHADE = "M64 60 L78 60 L78 80 Q78 96 64 97 Z"
_NOSE = "M64 74 L66.5 82 L62 82 Z"
# Where the suit is worn: left, top and side.
EMBLEM = (55.5, 119, 17)


class Shape(NamedTuple):
    """`fill` is a colour as CSS writes it."""

    fill: str
    path: str


def _disc(x: float, y: float, r: float) -> str:
    left, right, top, bottom = x - r, x + r, y - r, y + r
    return (
        f"M{left:g} {y:g} Q{left:g} {top:g} {x:g} {top:g} Q{right:g} {top:g} {right:g} {y:g} "
        f"Q{right:g} {bottom:g} {x:g} {bottom:g} Q{left:g} {bottom:g} {left:g} {y:g} Z"
    )


@cache
def figure(rank: str, ink: str) -> tuple[Shape, ...]:
    """From the back to the front. A rank that is no court's has no shapes."""
    robe, hair = _COLOURS[ink]
    behind_the_face = {
        "J": "M47 60 L81 60 L83 86 Q82 92 75 90 L53 90 Q46 92 45 86 Z",
        "Q": "M64 52 Q84 52 84 74 Q83 94 90 106 L38 106 Q45 94 44 74 Q44 52 64 52 Z",
        "K": "M46 60 L82 60 L83 84 Q90 94 79 96 L49 96 Q38 94 45 84 Z",
    }
    before_the_face = {
        "J": (
            (_LIPS, "M59 87 Q64 89 69 87 Q64 93 59 87 Z"),
            (hair, "M49 62 L79 62 L79 70 Q66 64 49 71 Z"),
            (_GOLD, "M72 52 Q72 30 94 25 Q96 45 72 52 Z"),
            (_GOLD_IN_SHADE, "M72 52 L94 25 Q96 45 72 52 Z"),
            (robe, "M44 63 Q40 46 64 45 Q88 46 84 63 Z"),
            (_SHADOW, "M44 60 L84 60 L83 65 L45 65 Z"),
        ),
        "Q": (
            (_LIPS, "M59.5 88 Q62 85.5 64 87 Q66 85.5 68.5 88 Q64 93 59.5 88 Z"),
            (hair, "M48 58 L80 58 L79 76 Q70 72 64 63 Q58 72 49 76 Z"),
            (
                _GOLD,
                "M51 58 L47 41 L54 47 L57 37 L61 45 L64 31 L67 45 L71 37 L74 47 L81 41 L77 58 Z",
            ),
            (_GOLD_IN_SHADE, "M64 31 L67 45 L71 37 L74 47 L81 41 L77 58 L64 58 Z"),
            (robe, f"{_disc(64, 27, 3)} {_disc(64, 52, 2.4)}"),
        ),
        "K": (
            (hair, "M49 78 Q55 87 64 83 Q73 87 79 78 Q81 100 64 111 Q47 100 49 78 Z"),
            (_SKIN, "M59 90 Q64 88 69 90 Q64 94 59 90 Z"),
            (hair, "M53 69 L61 69 L61 71 L53 71 Z M67 69 L75 69 L75 71 L67 71 Z"),
            (_GOLD, "M47 62 L44 38 L55 48 L64 29 L73 48 L84 38 L81 62 Z"),
            (_GOLD_IN_SHADE, "M64 29 L73 48 L84 38 L81 62 L64 62 Z"),
            (robe, f"M46 58 L82 58 L82 64 L46 64 Z {_disc(64, 25, 3.2)}"),
        ),
    }
    if rank not in behind_the_face:
        return ()
    shapes = (
        (hair, behind_the_face[rank]),
        (robe, _ROBE),
        (_SHADOW, _ROBE_IN_SHADE),
        (_SKIN_IN_SHADE, _NECK),
        (_GOLD, _COLLAR),
        (_SKIN, _FACE),
        (_SKIN_IN_SHADE, _FACE_IN_SHADE),
        ("#d6a877", _NOSE),
        (_DARK, f"{_disc(57.5, 75, 1.8)} {_disc(70.5, 75, 1.8)}"),
        *before_the_face[rank],
    )
    return tuple(Shape(*each) for each in shapes)
