"""The one list: rows that scroll to keep the picked one in sight."""

from collections.abc import Callable, Collection
from dataclasses import KW_ONLY, dataclass
from functools import partial
from typing import NamedTuple

from tabletop.ui.kit import theme
from tabletop.ui.kit.box import Box
from tabletop.ui.kit.input.commands import Run, Spot
from tabletop.ui.kit.input.keys import Key
from tabletop.ui.kit.scene.scene import Scene
from tabletop.ui.kit.spacing import CONTROL_RADIUS, NEAR, ROOMY, ROW_H, TIGHT


class ListRow(NamedTuple):
    """`entry` counts from the list's start, and `place` from the first row in sight."""

    entry: int
    place: int
    box: Box


@dataclass
class ListView:
    """The screen keeps `picked`. The wheel, the scroll bar and `keys` call `pick` to move it."""

    id: str
    count: int
    picked: int
    pick: Callable[[int], object]
    _: KW_ONLY
    row_h: float = ROW_H
    gap: float = TIGHT
    keys: Collection[str] = ("↑", "↓", "PgUp", "PgDn")

    def __post_init__(self) -> None:
        self.picked = self._within(self.picked)

    def compose(self, scene: Scene, box: Box) -> list[ListRow]:
        """Returns the rows in sight, for the caller to fill."""
        pitch = self.row_h + self.gap
        room = max(1, int((box.h + self.gap) / pitch))
        top = min(scene.list_tops.get(self.id, 0), self.picked, self.count - room)
        top = scene.list_tops[self.id] = max(0, top, self.picked - room + 1)
        scene.on_key, scene.on_scroll = partial(self._key, room), self._move
        if self.count > room:
            box, track = box.cut_right(NEAR, NEAR)
            self._compose_bar(scene, track, top, room)
        in_sight = range(top, min(self.count, top + room))
        return [
            ListRow(entry, place, box.band(place * pitch, self.row_h))
            for place, entry in enumerate(in_sight)
        ]

    def draw_row(self, scene: Scene, row: ListRow, marked: bool | None = None) -> None:
        """A row's ground. The picked row is marked, unless the caller says otherwise."""
        if row.entry == self.picked if marked is None else marked:
            scene.panel(row.box, theme.RAISED, CONTROL_RADIUS, theme.GOLD, 2)
        else:
            scene.panel(row.box, theme.PANEL, CONTROL_RADIUS)

    def offer_row(self, scene: Scene, row: ListRow, name: str, run: Run | None = None) -> None:
        """A click on the row picks it, or does `run`."""
        run = run or partial(self.pick, row.entry)
        scene.add(row.box, Spot(f"{self.id} {row.place}", name, run, focusable=False))

    def _compose_bar(self, scene: Scene, track: Box, top: int, room: int) -> None:
        def dragged(_kind: object, _x: float, y: float) -> None:
            self.pick(self._within(int((y - track.y) / track.h * self.count)))

        grip_h = max(ROOMY, track.h * room / self.count)
        grip = track.band((track.h - grip_h) * top / (self.count - room), grip_h)
        scene.panel(track, theme.PANEL, TIGHT)
        scene.panel(grip, theme.FAINT, TIGHT)
        scene.area(track.inset(-NEAR, 0), dragged)

    def _key(self, room: int, key: Key) -> bool:
        if key.name in self.keys:
            self._move({"↑": -1, "↓": 1, "PgUp": -room, "PgDn": room}[key.name])
        return key.name in self.keys

    def _move(self, by: int) -> None:
        self.pick(self._within(self.picked + by))

    def _within(self, entry: int) -> int:
        return max(0, min(self.count - 1, entry))
