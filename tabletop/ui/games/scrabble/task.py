"""One thing for the table to do in a Scrabble game, shown in the room of the board."""

from typing import NamedTuple

from tabletop.games.game import News
from tabletop.games.scrabble.placing import Laid
from tabletop.games.scrabble.sheet import Cell
from tabletop.games.scrabble.view import ScrabbleView
from tabletop.present.scrabble import news_of
from tabletop.ui.base.screen import Picture
from tabletop.ui.games.scrabble.drawing.board import draw_board
from tabletop.ui.games.scrabble.drawing.grid import RoundAndPlayer
from tabletop.ui.games.scrabble.drawing.letters import draw_unseen
from tabletop.ui.games.table import GameTable
from tabletop.ui.kit import theme
from tabletop.ui.kit.art.drawings import felt
from tabletop.ui.kit.box import Box
from tabletop.ui.kit.controls.column import Text, column, paragraphs
from tabletop.ui.kit.controls.form import sheet
from tabletop.ui.kit.input.commands import Command, Run
from tabletop.ui.kit.input.keys import Key
from tabletop.ui.kit.scene.scene import Scene
from tabletop.ui.kit.spacing import GAP, NEAR, ROOMY, ROW_H, TIGHT
from tabletop.ui.kit.styles import BODY, HEADLINE, SUBHEADING

_HEADING_H = 114


class Buttons(NamedTuple):
    commands: list[Command]
    primary: Command | None = None


class TaskTable(GameTable[ScrabbleView]):
    """The Scrabble table, as its tasks see it.

    `rack_orders` has each player's tiles as they last arranged them. It passes from turn to turn.
    """

    task: "Task"
    rack_orders: dict[int, list[str]]
    # The same from before each side's latest play, which may yet come back.
    earlier_orders: dict[int, list[str]]
    # How many rounds the score sheet is scrolled back.
    rounds_back: int

    def calmly(self, run: Run) -> Run:
        """For a button that a double click, or a second Enter, must not reach."""
        return self.app.presses.calmly(run)

    def take_up(self, task: "Task") -> None:
        """Shows a task that the table chose, in place of the one that the game calls for."""
        raise NotImplementedError

    def put_aside(self) -> None:
        """Goes back to the task that the game calls for."""
        raise NotImplementedError


class Task:
    """By default it shows the board, the view's own words, and the tiles that are unseen.

    Its methods are those of a `Screen`, and the same ones change nothing.
    """

    # The control that gets the keyboard when the task comes into sight.
    first_control = ""
    # With this, `compose_main` has the whole table, and there is no grid beside it.
    fills = False
    # The turn that the grid rings, and keeps in sight.
    ringed: RoundAndPlayer | None = None
    # Whether it is taken up again after the steps of others, with all that was typed.
    outlasts_the_turn = False
    # The task that it lies over, and goes back to.
    under: "Task | None" = None

    def __init__(self, table: TaskTable) -> None:
        self.table = table

    @property
    def view(self) -> ScrabbleView:
        return self.table.view

    def name(self, player: int) -> str:
        return self.view.column_of(player).who.name

    @property
    def due_at_ms(self) -> int | None:
        """When it moves on by itself, by `on_time`."""
        return None

    def on_time(self) -> None:
        raise NotImplementedError

    def buttons(self) -> Buttons:
        raise NotImplementedError

    def words(self) -> News:
        return news_of(self.view)

    def cell(self) -> Cell | None:
        """What the grid shows for the player on turn, before they have played it."""
        return None

    def for_tv(self) -> Picture | None:
        """With None the TV shows the game."""
        return None

    def resume(self, undone: Laid) -> None:
        """Takes up the play that undo has just taken back."""

    def take_over_from(self, earlier: "Task | None") -> None:
        """Keeps what was entered for this turn before a challenge changed the board."""

    def follow(self) -> None:
        pass

    def note_focus(self, control: str) -> None:
        pass

    def hidden(self) -> None:
        pass

    def key(self, key: Key) -> bool:
        return False

    def compose_main(self, scene: Scene, box: Box) -> None:
        if self.view.settings.tiles != "scores":
            draw_board(scene, box, self.view)
            return
        felt(scene, box, ROW_H)
        column(scene, box.inset(box.w / 6), Text(self.view.headline, HEADLINE, lines=6))

    def compose_tray(self, scene: Scene, box: Box, board: Box) -> None:
        """The strip under the words. `board` is the box that `compose_main` was given."""
        scene.panel(box)
        draw_unseen(scene, box.inset(GAP, NEAR), self.view)

    def compose_over(self, scene: Scene) -> None:
        """What lies over everything else."""


def headed_sheet(scene: Scene, box: Box, title: str, note: str) -> Box:
    """A panel with a heading, in place of the board. Returns the room under the heading."""
    heading, rest = sheet(scene, box).inset(TIGHT).cut_top(_HEADING_H)
    rows = Text(title, SUBHEADING.cuttable, lines=1), Text(note, BODY, theme.MUTED)
    paragraphs(scene, heading.cut_bottom(ROOMY / 2)[0], *rows, gap=NEAR)
    return rest
