"""The `Screen` class, and all that a screen sees of the app."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Literal, NamedTuple, Protocol, TypeVar

from tabletop.core.language import Locale
from tabletop.core.phrases import tr
from tabletop.core.refusal import Refusal
from tabletop.hosting.clock import Clock
from tabletop.ui.base.presses import Presses
from tabletop.ui.base.store import Store
from tabletop.ui.base.tonight import Tonight
from tabletop.ui.kit.box import Box
from tabletop.ui.kit.input.commands import Command, Run, Typed
from tabletop.ui.kit.input.keys import Key
from tabletop.ui.kit.scene.scene import Scene

# Home is painted before the rules are loaded.
if TYPE_CHECKING:
    from tabletop.games.lessons import Lesson
    from tabletop.games.stakes.terms import Stakes
    from tabletop.games.table import Action
    from tabletop.games.view import EveningView
    from tabletop.hosting.host import Host
    from tabletop.hosting.practice import Practice
    from tabletop.phones.net.addresses import Address
    from tabletop.present.news import Moment

T = TypeVar("T")
# The screens of higher layers that a lower one may lead to. "limits" is the player's in care.
Place = Literal["help", "cover", "menu", "lobby", "players", "limits", "review", "practice"]


class Monitor(NamedTuple):
    name: str
    width: int
    height: int


class Desk(Protocol):
    """What a screen may ask of the window. While a screen reader runs, it `is_read`."""

    is_read: bool

    def file_to_open(self, title: str, kinds: str) -> Path | None: ...

    def file_to_save(self, title: str, suggested: str) -> Path | None:
        """The caller asks before it replaces a file."""

    def other_monitors(self) -> list[Monitor]: ...

    def toggle_fullscreen(self) -> None: ...

    def close(self) -> bool: ...


class App(Protocol):
    """The table is the screen that the evening calls for. Pages lie in a stack over it."""

    clock: Clock
    store: Store
    tonight: Tonight
    presses: Presses

    @property
    def window(self) -> Desk: ...

    def show(self, screen: "Screen") -> None:
        """Lays a page on top."""

    def go(self, place: Place) -> None:
        """Shows that page. Going to the cover from the cover lifts it."""

    def back(self, news: str = "") -> None:
        """Takes the top page away. `news` is told on the screen under it."""

    def back_to_table(self) -> None:
        """Takes every page away."""

    def begin(self, host: "Host", solo: bool = False, practice: "Practice | None" = None) -> None:
        """Closes any open evening, and shows this one's table."""

    def go_home(self, news: str = "") -> None:
        """Closes any open evening, without a question."""

    def sound(self, effect: str, verdict: str = "") -> None:
        """Plays a game's sound, as the preferences allow. `verdict` holds no nickname."""

    def switch_phones(self, address: "Address | None") -> None:
        """Serves phones at that address, or with None stops serving them."""


class Picture(NamedTuple):
    """What the TV shows: a header, and a drawing for the room under it."""

    draw: Callable[[Scene, Box], object]
    title: str = ""
    subtitle: str = ""
    aside: str = ""


class Invitation(NamedTuple):
    """What a page asks of phones: whether new ones may join, and for which `stakes`, if any.

    The `lessons` are for those who are waiting to play.
    """

    to_join: bool
    stakes: "Stakes | None"
    lessons: "tuple[Lesson, ...]" = ()


class Chrome(NamedTuple):
    """The header and the row of buttons. `shortcuts` are keys that have no button."""

    title: str
    subtitle: str = ""
    commands: Sequence[Command] = ()
    primary: Command | None = None
    aside: str = ""
    shortcuts: Sequence[Command] = ()


class Screen:
    """`chrome` and `compose` describe it, and change nothing. Every other method may.

    `problem` and `news` are shown until the next press. Setting `focus` to a control's ID sends
    the keyboard there, and `focused` says where it is. An `urgent` screen stays in sight when an
    alarm begins.
    """

    help_topic = "keys"
    urgent = False
    message_from_bottom = 122
    types_letters = False
    work_every_ms = 0

    def __init__(self, app: App) -> None:
        self.app = app
        self.problem = ""
        self.news = ""
        self.focus: str | None = ""
        self.focused = ""

    @property
    def locale(self) -> Locale | None:
        """That of the one player whom it is for, if it is not the window's."""
        return None

    def chrome(self) -> Chrome | None:
        """With None the screen has the whole window to itself."""
        return None

    def compose(self, scene: Scene, box: Box) -> None:
        """Fills the room between the header and the buttons."""
        raise NotImplementedError

    def for_tv(self) -> Picture | None:
        """Only what the whole room may see. With None the screen under this one is asked."""
        return None

    @property
    def invitation(self) -> Invitation | None:
        """With None the page under this one is asked."""
        return None

    @property
    def moment(self) -> "Moment | None":
        """What a table is telling, if not just its view's own news. Phones tell the same."""
        return None

    @property
    def coaching(self) -> str:
        """What the practice says over this screen, if anything."""
        return ""

    def succeed(self, earlier: "Screen") -> None:
        """A table is told once which one it replaces, unless it is the evening's first."""

    @property
    def outlived(self) -> bool:
        """Whether what a page was for is settled. It is then taken off the stack."""
        return False

    def follow(self) -> None:
        """Called before it is composed: brings its own state into line with the evening."""

    def note_focus(self, control: str) -> None:
        self.focused = control

    def key(self, key: Key) -> bool:
        """Sees a key that no command has, and says whether it took it."""
        return False

    def learns(self, button: str) -> bool:
        """Whether `learn` gets this key or mouse button, in place of anything else."""
        return False

    def learn(self, button: str) -> None:
        raise NotImplementedError

    def unattended(self) -> None:
        """Another screen has come into sight, or the window has lost or gained the keyboard."""

    def hidden(self) -> None:
        """Another screen has come into sight."""
        self.unattended()

    def shown_again(self) -> None:
        """The page that lay over it has been taken away."""

    def put_away(self) -> None:
        """The page is being taken off the stack, unasked."""

    @property
    def busy(self) -> bool:
        """While this holds and the screen is on top, `work` is called every `work_every_ms`."""
        return False

    def work(self) -> None:
        """Does a few milliseconds of a long job."""

    @property
    def thinking(self) -> bool:
        """While this holds for the table or the top page, `think` is called between events."""
        return False

    def think(self) -> bool:
        """Does a millisecond or so of a job, and says whether there is something new to show."""
        return False

    @property
    def due_in_ms(self) -> int | None:
        """When it moves on by itself, by `on_time`, if it is in sight."""
        return None

    def on_time(self) -> None:
        raise NotImplementedError

    @property
    def host(self) -> "Host":
        if self.app.tonight.host is None:
            raise Refusal(tr("No evening is open."))
        return self.app.tonight.host

    @property
    def evening(self) -> "EveningView":
        """The open evening, as the room sees it."""
        if self.app.tonight.view is None:
            raise Refusal(tr("No evening is open."))
        return self.app.tonight.view

    def perform(self, action: "Action") -> None:
        self.app.tonight.perform(action)

    def doing(self, action: "Action") -> Run:
        return partial(self.perform, action)

    def going(self, place: Place) -> Run:
        return partial(self.app.go, place)

    def back(self, label: str = tr("Back")) -> Command:
        return Command(label, "Esc", self.app.back)

    def read(self, control: str, typed: Typed, parse: Callable[[str], T]) -> T:
        """A field's value. A refusal marks the field and puts the keyboard in it."""
        try:
            return parse(typed.text)
        except Refusal:
            typed.wrong, self.focus = True, control
            raise


def next_step(label: str, run: Run, *, enabled: bool = True, deliberate: bool = False) -> Command:
    """The one obvious thing to do, which is gold and on Enter."""
    return Command(label, "Enter", run, "gold", enabled=enabled, deliberate=deliberate)
