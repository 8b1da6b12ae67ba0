"""The Scrabble table as the laptop shows it: the task in hand beside the round grid."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from tabletop.core.durations import digits
from tabletop.games.aftercare import PinView
from tabletop.games.scrabble import actions
from tabletop.games.scrabble.view import ScrabbleView
from tabletop.ui import theme
from tabletop.ui.kit.box import Box
from tabletop.ui.kit.keys import Key
from tabletop.ui.kit.scene import Command, Run, Scene, Spot
from tabletop.ui.pages.lobby import players_command
from tabletop.ui.scrabble.extras import Asking, Over, Picking
from tabletop.ui.scrabble.judging import Challenging, Closing, Deciding
from tabletop.ui.scrabble.laying import Laying, LayingFromRack
from tabletop.ui.scrabble.panels import draw_grid, draw_message
from tabletop.ui.scrabble.scores import Correcting, Racks, Scoring
from tabletop.ui.scrabble.task import Task
from tabletop.ui.screen import Screen

if TYPE_CHECKING:
    from tabletop.ui.presenter import Presenter

_TURNS: dict[str, type[Task]] = {"board": Laying, "scores": Scoring, "bag": LayingFromRack}
_PHASES: dict[str, type[Task]] = {
    "dispute": Deciding,
    "extras": Picking,
    "servant": Asking,
    "over": Over,
}


class ScrabbleTable(Screen):
    help_topic = "scrabble"
    types_letters = True

    def __init__(self, app: "Presenter") -> None:
        super().__init__(app)
        phase, tiles = self.view.phase, self.view.settings.tiles
        task = _TURNS[tiles] if phase == "turn" else _PHASES.get(phase, Closing)
        self._main = (Racks if phase == "racks" and tiles != "bag" else task)(self)
        self._task = self._main
        self._back = 0

    @property
    def view(self) -> ScrabbleView:
        view = self.app.view
        assert view is not None and isinstance(view.game, ScrabbleView)
        return view.game

    def take_up(self, task: Task) -> None:
        self._task = task

    def put_aside(self) -> None:
        self._task, self.focus = self._main, "Score"

    def challenge(self) -> list[Command]:
        def ask() -> None:
            self._task, self.focus = Challenging(self), ""
            if len(self.view.challengers) == 1:
                self._task.by(self.view.challengers[0])

        return [Command("Challenge", "F2", ask)] if self.view.challengers else []

    def went_out(self) -> list[Command]:
        """With the board on screen the count of tiles tells, so it is offered only near the end."""
        view = self.view
        possible = view.may_go_out and (view.settings.tiles == "scores" or view.in_bag < 7)
        return [Command("That went out", "F5", self.doing(actions.GoOut()))] if possible else []

    def corrections(self) -> list[Command]:
        """Their keys work in every phase; the buttons show where there is room."""
        allowed = self.view.phase not in ("dispute", "extras")
        return [
            Command("Correct a score", "F7", self._correct, enabled=allowed),
            players_command(self, "F6"),
        ]

    def other_moves(self, exchange: Run) -> list[Command]:
        moves = [
            Command("Exchange", "F3", exchange),
            Command("Pass", "F4", self.doing(actions.Pass())),
        ]
        return [*self.challenge(), *moves, *self.went_out()]

    def compose(self, scene: Scene) -> None:
        view, task = self.view, self._task
        body = self.frame(scene, view.title, view.subtitle, *task.buttons())
        main, side = body.cut_left(min(body.h, body.w * 0.52), 18)
        task.compose_main(scene, main.centred(main.w, main.w))
        evening = self.app.view
        assert evening is not None
        if view.settings.tiles != "scores" or (view.phase == "over" and evening.services):
            side, tray = side.cut_bottom(108, 10)
            task.compose_tray(scene, tray)
        if evening.pins:
            side, pins = side.cut_bottom(38, 8)
            _draw_pins(scene, pins, evening.pins)
        grid, message = side.cut_bottom(138, 10)
        headline, reason, next_up = task.message()
        draw_message(
            scene,
            message,
            headline,
            reason,
            self.problem or next_up,
            theme.RED if self.problem else theme.GOLD,
        )
        for command in self.corrections():
            scene.bind(command)
        for row, player, place in draw_grid(scene, grid, view, task.cell(), self._back):
            if "F7" in scene.commands:
                correct = partial(self._correct, (row.index, player))
                scene.add(
                    f"cell {row.index} {player}",
                    Spot(
                        place,
                        f"Correct {task.name(player)}’s score in {row.name}",
                        correct,
                        focusable=False,
                        radius=9,
                    ),
                )
        if isinstance(task, Laying):
            task.compose_over(scene)

    def key(self, key: Key) -> bool:
        if key.name in ("PgUp", "PgDn"):
            self.scrolled(-3 if key.name == "PgUp" else 3)
            return True
        return self._task.key(key)

    def scrolled(self, steps: int) -> None:
        self._back = max(0, min(len(self.view.rows) - 3, self._back - steps))

    def let_go(self, key: Key | None) -> None:
        if key is None and self.app.screen is not self and isinstance(self._main, LayingFromRack):
            self._main.hide()

    def _correct(self, cell: tuple[int, int] | None = None) -> None:
        self._task = Correcting(self, cell)


def _draw_pins(scene: Scene, box: Box, pins: Sequence[PinView]) -> None:
    due = any(pin.due for pin in pins)
    scene.panel(box, theme.GOLD_GROUND if due else theme.PANEL, 12)
    ages = ", ".join(f"{pin.name} {digits(pin.age_s)}" for pin in pins)
    shade = theme.GOLD if due else theme.TEXT
    scene.text(box.inset(14, 0), f"Clothespins: {ages}", 16, shade, 600, lines=2)
