"""The small pictures beside the stakes, as outlines that the laptop and a phone both fill."""

from math import cos, radians, sin

from tabletop.games.lessons import Icon

# Corners in a square of 100. An outline inside another cuts a hole in it.
Outline = tuple[tuple[float, float], ...]


def _round(radius: float, corners: int = 28, turn: float = 0, inner: float = 1) -> Outline:
    """Round the middle. With `inner` every second corner lies at that share of the radius."""
    spokes = (
        (radius * (inner if corner % 2 else 1), radians(turn + 360 * corner / corners))
        for corner in range(corners)
    )
    return tuple((round(50 + r * sin(a), 1), round(50 - r * cos(a), 1)) for r, a in spokes)


def _bar(left: float, top: float, right: float, bottom: float) -> Outline:
    return (left, top), (right, top), (right, bottom), (left, bottom)


_CARD = ((22, 6), (78, 6), (84, 12), (84, 88), (78, 94), (22, 94), (16, 88), (16, 12))
_SHIRT = (
    (34, 12), (41, 20), (50, 22), (59, 20), (66, 12), (96, 28), (85, 50), (75, 45),
    (75, 90), (25, 90), (25, 45), (15, 50), (4, 28),
)  # fmt: skip
_HEART = tuple(
    (
        round(50 + 46 * sin(a) ** 3, 1),
        round(45 - 36 * cos(a) + 14 * cos(2 * a) + 6 * cos(3 * a) + 3 * cos(4 * a), 1),
    )
    for a in map(radians, range(0, 360, 12))
)
_HANDS = ((47, 35), (53, 35), (53, 48), (63, 55), (60, 60), (47, 52))

# What a player has to lose, by whether it is lives.
STAKES: dict[bool, Outline] = {False: _SHIRT, True: _HEART}
ICONS: dict[Icon, tuple[Outline, ...]] = {
    "shirt": (_SHIRT,),
    "time card": (_CARD, _round(26), _round(20), _HANDS),
    "stop": (_round(48, 8, 22.5), _bar(26, 43, 74, 57)),
    "list": (_CARD, *(_bar(29, top, 71, top + 8) for top in (26, 46, 66))),
    "star": (_round(50, 10, inner=0.45),),
    "target": tuple(map(_round, (46, 36, 26, 16, 7))),
}
