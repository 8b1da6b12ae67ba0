"""One thing for the table to do in a Scrabble game, shown in the room of the board."""

from itertools import groupby
from typing import TYPE_CHECKING

from tabletop.core.wording import counted
from tabletop.games.scrabble.view import Cell, ScrabbleView
from tabletop.ui import theme
from tabletop.ui.kit.art import felt
from tabletop.ui.kit.box import Box
from tabletop.ui.kit.keys import Key
from tabletop.ui.kit.scene import Command, Scene
from tabletop.ui.scrabble.board import draw_board
from tabletop.ui.scrabble.panels import said_next
from tabletop.words.tiles import bracketed

if TYPE_CHECKING:
    from tabletop.ui.scrabble.play import ScrabbleTable


class Task:
    """By default it shows the board, the view's own words, and the tiles that are unseen."""

    def __init__(self, screen: "ScrabbleTable") -> None:
        self.screen = screen

    @property
    def view(self) -> ScrabbleView:
        return self.screen.view

    def name(self, player: int) -> str:
        return next(column.who.name for column in self.view.columns if column.who.player == player)

    def buttons(self) -> tuple[list[Command], Command | None]:
        raise NotImplementedError

    def message(self) -> tuple[str, str, str]:
        return self.view.headline, self.view.reason, said_next(self.view)

    def cell(self) -> Cell | None:
        return None

    def key(self, key: Key) -> bool:
        return False

    def compose_main(self, scene: Scene, box: Box) -> None:
        if self.view.settings.tiles != "scores":
            draw_board(scene, box, self.view)
            return
        felt(scene, box, 40, confetti=bool(self.view.winners))
        scene.text(box.inset(110), self.view.headline, 60, weight=800, align="centre", lines=4)

    def compose_tray(self, scene: Scene, box: Box) -> None:
        scene.panel(box, radius=16)
        head, rest = box.inset(20, 10).cut_top(28)
        scene.text(head, self.unseen_count(), 17, weight=700)
        scene.text(rest, self.unseen_letters(), 16, theme.MUTED, 600, lines=3)

    def unseen_count(self) -> str:
        return f"{counted(len(self.view.unseen), 'tile')} unseen  ·  {self.view.in_bag} in the bag"

    def unseen_letters(self) -> str:
        return " ".join("".join(map(bracketed, same)) for _, same in groupby(self.view.unseen))

    def sheet(self, scene: Scene, box: Box, title: str, note: str) -> Box:
        """A panel with a heading in place of the board. Returns the room under the heading."""
        scene.panel(box, radius=16)
        inner = box.inset(28, 22)
        scene.text(inner.band(0, 46), title, 32, weight=800)
        scene.paragraph(inner.band(52, 54), note, 18, theme.MUTED)
        return inner.cut_top(118)[1]
