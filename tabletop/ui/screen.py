"""What all screens share: the header, the row of buttons, and where a refusal is shown."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, TypeVar

from tabletop.core.refusal import Refusal
from tabletop.ui import theme
from tabletop.ui.kit.box import Box
from tabletop.ui.kit.controls import button_row, button_width
from tabletop.ui.kit.keys import Key
from tabletop.ui.kit.scene import Command, Scene, Typed
from tabletop.ui.kit.text import text_width

if TYPE_CHECKING:
    from tabletop.games.table import Action
    from tabletop.hosting.host import Host
    from tabletop.ui.presenter import Presenter

T = TypeVar("T")
MARGIN = 26


class Screen:
    """`focus` names a control that takes the keyboard when the screen is next shown."""

    help_topic = "keys"
    types_letters = False

    def __init__(self, app: "Presenter") -> None:
        self.app = app
        self.problem = ""
        self.news = ""
        self.focus: str | None = ""
        self._chrome: tuple[str, str, str, Sequence[Command], Command | None] | None = None

    def compose(self, scene: Scene) -> None:
        raise NotImplementedError

    def key(self, key: Key) -> bool:
        """Sees a key that no button has, and says whether it took it."""
        return False

    def let_go(self, key: Key | None) -> None:
        """A key came up; with None, the window lost the keyboard and all of them did."""

    def scrolled(self, steps: int) -> None:
        pass

    def work(self) -> bool:
        """Does a few milliseconds of a long job, and says whether more remains."""
        return False

    def read(self, name: str, typed: Typed, parse: Callable[[str], T]) -> T:
        """A field's value. A refusal marks the field and puts the keyboard in it."""
        try:
            return parse(typed.text)
        except Refusal:
            typed.wrong, self.focus = True, name
            raise

    @property
    def host(self) -> "Host":
        if self.app.host is None:
            raise Refusal("No evening is open.")
        return self.app.host

    def doing(self, action: "Action") -> Callable[[], None]:
        return lambda: self.host.perform(action)

    def history(self) -> list[Command]:
        """Undo and redo, named by what they reverse."""
        undo, redo = self.host.undo_label(), self.host.redo_label()
        commands = [Command(f"Undo {undo}", "Ctrl Z", self.host.undo)] if undo else []
        return commands + ([Command(f"Redo {redo}", "Ctrl Y", self.host.redo)] if redo else [])

    def back(self, label: str = "Back") -> Command:
        return Command(label, "Esc", self.app.back)

    def frame(
        self,
        scene: Scene,
        title: str,
        subtitle: str,
        commands: Sequence[Command],
        primary: Command | None,
        aside: str = "",
    ) -> Box:
        """Returns the room between header and buttons. Call `finish` once that is filled."""
        page = page_of(scene)
        self._chrome = (title, subtitle, aside, commands, primary)
        return Box(page.x, 62, page.w, scene.box.h - 62 - 80)

    def finish(self, scene: Scene) -> None:
        """Drawn last, so that Tab reaches the page before the buttons and nothing covers them."""
        chrome, self._chrome = self._chrome, None
        if chrome:
            title, subtitle, aside, commands, primary = chrome
            footer(scene, commands, primary)
            self._header(scene, title, subtitle, aside)
        message = self.problem or self.news
        if message and message not in scene.words:
            fill, shade = (
                (theme.RED_GROUND, theme.RED) if self.problem else ("#1d3528", theme.GREEN)
            )
            w = min(scene.box.w - 2 * MARGIN, text_width(message[:300], 18, 600) + 48)
            note = scene.box.band(-122, 46).centred(w, 46)
            scene.panel(note, fill, 12, shade, 1.5)
            scene.text(note.inset(20, 2), message, 18, theme.TEXT, 600, "centre", 2)

    def _header(self, scene: Scene, title: str, subtitle: str, aside: str) -> None:
        app, bar = self.app, page_of(scene).band(12, 38)
        corner = [
            Command("Help", "F1", app.show_help, "quiet"),
            Command("Cover", "F9", app.toggle_cover, "quiet"),
        ]
        if app.host and not app.solo and not app.stack:
            corner.append(
                Command("Menu", "" if "Esc" in scene.commands else "Esc", app.show_menu, "quiet")
            )
        bar = bar._replace(w=bar.w - button_row(scene, bar.moved(12, 0), corner, 15, "right", 0))
        if app.lasting_notice:
            scene.panel(bar, theme.RED_GROUND, 10, theme.RED)
            scene.text(bar.inset(14, 0), app.lasting_notice, 17, weight=600)
            return
        status = "  ·  ".join(filter(None, (aside, app.saving_status)))
        bar = bar._replace(w=bar.w - scene.text(bar, status, 15, theme.MUTED, align="right") - 16)
        taken = scene.text(bar, title, 22, weight=700)
        scene.text(bar.cut_left(taken + 16)[1], subtitle, 17, theme.MUTED)


def page_of(scene: Scene) -> Box:
    """On a very wide window the page keeps to the middle."""
    return scene.box.centred(min(scene.box.w, 1500) - 2 * MARGIN, scene.box.h)


def footer(scene: Scene, commands: Sequence[Command], primary: Command | None) -> None:
    bar = page_of(scene).band(-66, 50)
    button_row(
        scene, bar._replace(w=bar.w - (button_width(primary, 18) + 14 if primary else 0)), commands
    )
    if primary:
        button_row(scene, bar, [primary], 18, "right")


def next_step(
    label: str, run: Callable[[], object], enabled: bool = True, deliberate: bool = False
) -> Command:
    return Command(label, "Enter", run, "gold", enabled, deliberate)


class Notice(Screen):
    """A few sentences and a choice."""

    def __init__(
        self,
        app: "Presenter",
        title: str,
        lines: Sequence[str],
        commands: Sequence[Command],
        primary: Command | None = None,
        shade: str = theme.TEXT,
    ) -> None:
        super().__init__(app)
        self.title, self.lines, self.shade = title, lines, shade
        self.commands, self.primary = commands, primary

    def compose(self, scene: Scene) -> None:
        body = self.frame(scene, "Tabletop", "", self.commands, self.primary)
        step = min(84, 400 / max(1, len(self.lines)))
        card = body.centred(1060, 160 + step * len(self.lines))
        scene.panel(card, radius=22)
        inner = card.inset(50, 34)
        scene.text(inner.band(0, 66), self.title, 46, self.shade, 800)
        for row, line in enumerate(self.lines):
            scene.text(inner.band(88 + row * step, step), line, 27 if step > 70 else 23, lines=2)
