"""What all screens share: the header, the row of buttons, and where a refusal is shown."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING, TypeVar

from tabletop.core.refusal import Refusal
from tabletop.core.wording import counted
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
    """`focus` names a control that takes the keyboard when the screen is next shown.

    An `urgent` screen stays in sight when an alarm begins.
    """

    help_topic = "keys"
    urgent = False
    message_from_bottom = 122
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

    def learns(self, button: str) -> bool:
        """Whether `learn` gets this key or mouse button, in place of anything else."""
        return False

    def learn(self, button: str) -> None:
        raise NotImplementedError

    def let_go(self, key: Key | None) -> None:
        """A key came up; with None, the window lost the keyboard and all of them did."""

    def put_away(self) -> None:
        """The screen is being taken away, unasked."""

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
        commands = []
        if undo:
            commands.append(
                Command(f"Undo {undo}", "Ctrl Z", partial(self._travel, self.host.undo))
            )
        if redo:
            commands.append(
                Command(f"Redo {redo}", "Ctrl Y", partial(self._travel, self.host.redo))
            )
        return commands

    def _travel(self, step: Callable[[bool], None]) -> None:
        from tabletop.hosting.host import StillInCare

        def freed() -> None:
            self.app.back()
            step(True)

        try:
            step(False)
        except StillInCare:
            line = "This goes back to before the draw. From there the app no longer watches them."
            answer = Command("They are free: undo", "Y", freed, "red", deliberate=True)
            self.app.show(IsThePlayerFree(self.app, line, answer))

    def aftercare(self) -> Command | None:
        """The way to the clothespins and services, while there are any."""
        app, view = self.app, self.app.view
        if view is None or not (view.pins or view.services):
            return None
        from tabletop.ui.pages.aftercare import Aftercare

        if isinstance(self, Aftercare):
            return None
        label = counted(len(view.pins), "clothespin") if view.pins else "Serving"
        due = any(pin.due for pin in view.pins)
        return Command(label, "F10", lambda: app.show(Aftercare(app)), "gold" if due else "quiet")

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
            note = scene.box.band(-self.message_from_bottom, 46).centred(w, 46)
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
        if aftercare := self.aftercare():
            corner.insert(0, aftercare)
        bar = bar._replace(w=bar.w - button_row(scene, bar.moved(12, 0), corner, 15, "right", 0))
        urgent = app.attendant.urgent()
        if urgent or app.lasting_notice:
            draw_warnings(scene, bar.inset(0, -8), urgent, [app.lasting_notice])
            return
        status = "  ·  ".join(filter(None, (aside, app.saving_status)))
        bar = bar._replace(w=bar.w - scene.text(bar, status, 15, theme.MUTED, align="right") - 16)
        taken = scene.text(bar, title, 22, weight=700)
        scene.text(bar.cut_left(taken + 16)[1], subtitle, 17, theme.MUTED)


def draw_warnings(scene: Scene, box: Box, urgent: Sequence[str], lesser: Sequence[str]) -> None:
    """The gravest in large type, with any others under it."""
    large, small = urgent[:1], [line for line in (*urgent[1:], *lesser) if line]
    if not (large or small):
        return
    scene.panel(box, theme.RED if large else theme.RED_GROUND, 12, theme.RED)
    box = box.inset(14, 1)
    if large:
        top, box = box.cut_top(box.h * 0.62 if small else box.h)
        scene.text(top, large[0], 30 if small else 36, theme.INK, 800, "centre")
    shade = theme.INK if large else theme.TEXT
    scene.text(box, "  ·  ".join(small), 15 if large else 18, shade, 600, "centre", 2)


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


class IsThePlayerFree(Notice):
    """Asked before anything that ends a player's care other than the release itself."""

    def __init__(self, app: "Presenter", line: str, answer: Command) -> None:
        stay = next_step("Stay", app.back)
        super().__init__(app, "Is the player free?", [line], [answer], stay, theme.RED)
