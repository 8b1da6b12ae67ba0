"""What can be pressed or typed in, as plain values. Logic reads IDs and roles, never labels."""

from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass
from typing import Generic, Literal, TypeVar

from tabletop.ui.kit.input.keys import Key
from tabletop.ui.kit.styles import BODY, Style

T = TypeVar("T")
Run = Callable[[], object]
# Sees a key, and says whether it took it.
KeyHandler = Callable[[Key], bool]
Pointer = Literal["down", "move", "up"]
Look = Literal["plain", "gold", "red", "quiet"]
# While the countdown runs, a click on anything stops it and does no more. An "aid" then does its
# own work too, and an "answer" to a check-in does not stop it.
Role = Literal["plain", "aid", "answer"]
# "text" is typed as the layout has it. "tiles" gets a key's `text`, and "figures" its `figure`.
Takes = Literal["text", "tiles", "figures"]


@dataclass
class Command:
    """Something to do, with the key that does it. One without a key needs an `id`.

    A `deliberate` one answers only a press that comes after a moment of quiet. One with a `detail`
    shows it under the label, on a button that is always as wide.
    """

    label: str
    key: str
    run: Run
    look: Look = "plain"
    _: KW_ONLY
    id: str = ""
    detail: str | None = None
    role: Role = "plain"
    enabled: bool = True
    deliberate: bool = False

    def __post_init__(self) -> None:
        self.id = self.id or f"button {self.key}"


@dataclass
class Spot:
    """Somewhere to press. `name` and `key_label` are for a screen reader.

    `keys` is asked while it has the focus. A click takes the keyboard out of any field, unless
    `types_into` gives that field's ID.
    """

    id: str
    name: str
    run: Run | None = None
    _: KW_ONLY
    role: Role = "plain"
    keys: KeyHandler | None = None
    focusable: bool = True
    takes_enter: bool = False
    types_into: str = ""
    checked: bool | None = None
    radius: float = 12
    key_label: str = ""


@dataclass
class Typed:
    """What is typed in a field. It belongs to the screen, so it outlasts a refusal."""

    text: str = ""
    wrong: bool = False

    def set(self, text: str) -> None:
        self.text, self.wrong = text, False


@dataclass
class Chosen(Generic[T]):
    """What is picked in a control, where nothing else follows from a change."""

    value: T

    def set(self, value: T) -> None:
        self.value = value


@dataclass
class Field:
    """A line to type in. `name` is for a screen reader.

    Typing replaces what it holds when it gets the keyboard, unless it `continues` that.
    """

    id: str
    name: str
    typed: Typed
    hint: str = ""
    _: KW_ONLY
    style: Style = BODY
    takes: Takes = "text"
    secret: bool = False
    continues: bool = False
    changed: Run | None = None
