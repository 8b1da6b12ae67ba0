"""All that a phone is ever sent. `resources/phone/types.js` describes the same for the page.

The page holds no rules and no word about the games: it draws these values. A scene's `key` changes
when whatever the player has half done in it must be dropped.
"""

from typing import Literal

from tabletop.core.value import Value

Look = Literal["plain", "gold", "red"]


class Button(Value, frozen=True):
    """Pressing it sends `Press`. With `ask`, the page first puts that to the player.

    The one whose `id` is `card` sends nothing, and opens the player's form. One that `ends` a
    forfeit sends `Stop` with that key, which is never late and never given up.
    """

    id: str
    label: str
    look: Look = "plain"
    ask: str = ""
    ends: str = ""


class Words(Value, frozen=True, tag="words"):
    """With `fan`, that button is drawn as cards to pick from."""

    headline: str = ""
    lines: tuple[str, ...] = ()
    buttons: tuple[Button, ...] = ()
    big: str = ""
    fan: Button | None = None


class Face(Value, frozen=True):
    """A playing card. `suit` is its letter, or `J` for a joker."""

    code: str
    index: str
    suit: str
    ink: Literal["black", "red", "blue", "green"]
    name: str
    note: str = ""


class Hand(Value, frozen=True, tag="hand"):
    """While cards may be picked, `labels` has the button's words for each count, from none.

    `picked` is what has been sent, and waits for the player's turn.
    """

    key: str
    prompt: str
    caption: str
    cards: tuple[Face, ...]
    board: tuple[Face, ...] = ()
    labels: tuple[str, ...] = ()
    picked: tuple[str, ...] = ()
    status: str = ""
    buttons: tuple[Button, ...] = ()


class Piece(Value, frozen=True):
    """A tile off the board. A blank's `letter` is `?`."""

    letter: str
    value: int


class Laid(Value, frozen=True):
    row: int
    column: int
    letter: str
    blank: bool
    latest: bool


class Board(Value, frozen=True, tag="board"):
    """`premiums` has a label for each square, row by row.

    With `real_tiles` the rack is the whole alphabet, and never runs out. `waiting` stands on the
    button that would play, while it is not this player's turn.
    """

    key: str
    premiums: tuple[str, ...]
    tiles: tuple[Laid, ...]
    rack: tuple[Piece, ...]
    real_tiles: bool
    letters: tuple[str, ...]
    headline: str
    status: str
    waiting: str
    may_exchange: bool
    buttons: tuple[Button, ...]


class Care(Value, frozen=True, tag="care"):
    """`clock` is empty until the reveal. `warnings` are those that every screen has."""

    name: str
    clock: str
    running: bool
    state: str
    lines: tuple[str, ...]
    warnings: tuple[str, ...]
    buttons: tuple[Button, ...] = ()


Scene = Words | Hand | Board | Care


class Question(Value, frozen=True):
    """Every answer is text. A `choice` has `options`, each a value and its label.

    With `hint` a choice also takes a typed answer. A `count` runs from 0 to `most`.
    """

    id: str
    kind: Literal["text", "tick", "choice", "count"]
    label: str
    value: str
    note: str = ""
    hint: str = ""
    options: tuple[tuple[str, str], ...] = ()
    most: int = 0
    heading: str = ""


class Form(Value, frozen=True):
    """The player's own limits. One that is `due` has questions that were never answered.

    One that `opens` does so by itself. `draft` holds the answers that were changed and not saved.
    """

    key: str
    due: bool
    stakes: str
    questions: tuple[Question, ...]
    save: str
    opens: bool
    draft: dict[str, str] = {}


class Me(Value, frozen=True):
    number: int
    name: str


class PhoneView(Value, frozen=True):
    """With `stop` the page shows Stop over all else. With `over` it forgets everything."""

    scene: Scene
    step: int = 0
    me: Me | None = None
    aside: str = ""
    notice: str = ""
    form: Form | None = None
    menu: tuple[Button, ...] = ()
    stop: bool = False
    over: bool = False


class Reply(Value, frozen=True):
    """The answer to one request. `question` is the one that a refusal is about.

    With `read`, nothing is saved until the player has read that and sent `read_s` back. The same
    goes for `raises`, which comes back as `yes_to`. A Stop's `detail` is a warning.
    """

    done: bool
    message: str = ""
    detail: str = ""
    question: str = ""
    read: tuple[str, ...] = ()
    read_s: int = 0
    raises: tuple[str, ...] = ()
    secret: str = ""
