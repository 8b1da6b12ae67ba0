"""The Scrabble table as the laptop shows it: the task in hand beside the round grid."""

from collections.abc import Sequence
from functools import partial

from tabletop.core.durations import digits
from tabletop.games.aftercare import PinView
from tabletop.games.scrabble.view import Phase
from tabletop.ui.base.screen import App, Chrome
from tabletop.ui.games.scrabble.challenging import Deciding
from tabletop.ui.games.scrabble.closing import Closing, Over
from tabletop.ui.games.scrabble.correcting import correct, corrections, may_correct
from tabletop.ui.games.scrabble.extras import Picking
from tabletop.ui.games.scrabble.grid import draw_grid
from tabletop.ui.games.scrabble.laying import Laying
from tabletop.ui.games.scrabble.leftovers import Leftovers
from tabletop.ui.games.scrabble.panels import draw_words
from tabletop.ui.games.scrabble.rack import LayingFromRack
from tabletop.ui.games.scrabble.scoring import Scoring
from tabletop.ui.games.scrabble.servant import Asking
from tabletop.ui.games.scrabble.task import Task, TaskTable
from tabletop.ui.kit import theme
from tabletop.ui.kit.box import Box
from tabletop.ui.kit.inputs import Spot
from tabletop.ui.kit.keys import Key
from tabletop.ui.kit.scene import Scene
from tabletop.ui.kit.spacing import CONTROL_RADIUS, GAP, NEAR, WIDE
from tabletop.ui.kit.styles import SMALL_CONTROL

_TURNS: dict[str, type[Task]] = {"board": Laying, "scores": Scoring, "bag": LayingFromRack}
_PHASES: dict[Phase, type[Task]] = {
    "dispute": Deciding,
    "extras": Picking,
    "servant": Asking,
    "over": Over,
}
_TRAY_H = 108
_PINS_H = 38
_ROWS_A_PAGE = 3


class ScrabbleTable(TaskTable):
    """Each phase of the turn keeps its task, so a half-laid word outlives a challenge."""

    help_topic = "scrabble"
    types_letters = True

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._phase = self.view.phase
        self._tasks: dict[Phase, Task] = {}
        self._rounds_back = 0
        self.task = self._called_for()
        self.focus = self.task.first_control

    def take_up(self, task: Task) -> None:
        self.task.hidden()
        self.task, self.focus = task, task.first_control

    def put_aside(self) -> None:
        self.take_up(self._called_for())

    def follow(self) -> None:
        if self.view.phase != self._phase:
            self._phase = self.view.phase
            self.put_aside()
        self.task.follow()

    def note_focus(self, control: str) -> None:
        super().note_focus(control)
        self.task.note_focus(control)

    def hidden(self) -> None:
        self.task.hidden()

    def chrome(self) -> Chrome:
        commands, primary = self.task.buttons()
        shown = {command.key for command in commands}
        keys_only = [command for command in corrections(self) if command.key not in shown]
        return self.titled(commands, primary)._replace(shortcuts=keys_only)

    def compose(self, scene: Scene, box: Box) -> None:
        view, task = self.view, self.task
        main, side = box.cut_left(min(box.h, box.w * 0.52), WIDE)
        board = main.centred(main.w, main.w)
        task.compose_main(scene, board)
        if view.settings.tiles != "scores" or (view.phase == "over" and self.evening.services):
            side, tray = side.cut_bottom(_TRAY_H, NEAR)
            task.compose_tray(scene, tray, board)
        if self.evening.pins:
            side, pins = side.cut_bottom(_PINS_H, NEAR)
            _draw_pins(scene, pins, self.evening.pins)
        words, shade = task.words(), theme.GOLD
        if self.problem:
            words, shade = words._replace(consequence=self.problem), theme.RED
        self._compose_grid(scene, draw_words(scene, side, words, shade=shade))
        task.compose_over(scene)

    def key(self, key: Key) -> bool:
        if key.name in ("PgUp", "PgDn"):
            self._scroll(-_ROWS_A_PAGE if key.name == "PgUp" else _ROWS_A_PAGE)
            return True
        return self.task.key(key)

    def _called_for(self) -> Task:
        phase, tiles = self.view.phase, self.view.settings.tiles
        if phase not in self._tasks:
            kind = _TURNS[tiles] if phase == "turn" else _PHASES.get(phase, Closing)
            if phase == "racks" and tiles != "bag":
                kind = Leftovers
            self._tasks[phase] = kind(self)
        return self._tasks[phase]

    def _compose_grid(self, scene: Scene, box: Box) -> None:
        scene.on_scroll = self._scroll
        scores = draw_grid(scene, box, self.view, typing=self.task.cell(), back=self._rounds_back)
        for row, player, place in scores if may_correct(self.view) else ():
            name = f"Correct {self.task.name(player)}’s score in {row.name}"
            run = partial(correct, self, (row.index, player))
            scene.add(place, Spot(f"cell {row.index} {player}", name, run, focusable=False))

    def _scroll(self, rows: int) -> None:
        furthest = len(self.view.rows) - _ROWS_A_PAGE
        self._rounds_back = max(0, min(furthest, self._rounds_back - rows))


def _draw_pins(scene: Scene, box: Box, pins: Sequence[PinView]) -> None:
    due = any(pin.due for pin in pins)
    fill, shade = (theme.GOLD_GROUND, theme.GOLD) if due else (theme.PANEL, theme.TEXT)
    scene.panel(box, fill, CONTROL_RADIUS)
    ages = ", ".join(f"{pin.name} {digits(pin.age_s)}" for pin in pins)
    scene.text(box.inset(GAP, 0), f"Clothespins: {ages}", SMALL_CONTROL, shade, lines=2)
