"""All that a phone is ever sent. `resources/phone/types.js` describes the same for the page.

The page names no game and judges nothing: it draws these values. A scene's `key` changes when
whatever the player has half done in it must be dropped.
"""

from typing import Literal

from tabletop.cards.card import Ink
from tabletop.cards.courts import Shape
from tabletop.core.value import Value
from tabletop.games.game import News
from tabletop.phones.requests import Placed
from tabletop.present.card.questions import Question
from tabletop.present.card.steps import NEXT, CardStep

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


class Face(Value, frozen=True):
    """A playing card. `suit` is its letter, or `J` for a joker. A court has its `figure`."""

    code: str
    index: str
    suit: str
    ink: Ink
    name: str
    note: str = ""
    figure: tuple[Shape, ...] = ()


class Piece(Value, frozen=True):
    """A tile off the board."""

    letter: str
    value: int
    blank: bool


class Panel(Value, frozen=True):
    """A few words with a picture: an `icon`, which is an SVG path in a square of 100, or a row."""

    title: str
    text: str
    icon: str = ""
    cards: tuple[Face, ...] = ()
    tiles: tuple[Piece, ...] = ()


class Words(Value, frozen=True, tag="words"):
    """With `fan`, that button is drawn as cards to pick from. `card` is written on a card."""

    headline: str = ""
    lines: tuple[str, ...] = ()
    buttons: tuple[Button, ...] = ()
    big: str = ""
    fan: Button | None = None
    card: str = ""
    panels: tuple[Panel, ...] = ()


class Hand(Value, frozen=True, tag="hand"):
    """While cards may be picked, `labels` has the button's words for each count, from none.

    `picked` is what has been sent, and waits for the player's turn. `mark` goes on a picked card.
    A `hint` picks the cards that are `hinted`, once, when it comes.
    """

    key: str
    prompt: str
    caption: str
    cards: tuple[Face, ...]
    board: tuple[Face, ...] = ()
    labels: tuple[str, ...] = ()
    picked: tuple[str, ...] = ()
    mark: str = ""
    status: str = ""
    hint: str = ""
    hinted: tuple[str, ...] = ()
    buttons: tuple[Button, ...] = ()


class Laid(Value, frozen=True):
    row: int
    column: int
    letter: str
    blank: bool
    latest: bool


class Trial(Value, frozen=True):
    """The tiles that the player is trying, judged on the board as it is now."""

    tiles: tuple[Placed, ...]
    headline: str
    detail: str
    legal: bool


class Board(Value, frozen=True, tag="board"):
    """The board is square, with these `columns`. `premiums` has a label for each square, by rows.

    A play has at `most` so many tiles, and the first covers `centre`. With `real_tiles` the rack is
    the whole alphabet, and never runs out. `play` is the label of the button that plays, which
    works only `on_turn`. `exchange` opens a choice of tiles.
    `mates` are a team-mate's tiles on trial.
    """

    key: str
    columns: tuple[str, ...]
    premiums: tuple[str, ...]
    centre: tuple[int, int]
    most: int
    tiles: tuple[Laid, ...]
    rack: tuple[Piece, ...]
    real_tiles: bool
    letters: tuple[str, ...]
    totals: str
    trial: Trial | None
    play: str
    on_turn: bool
    exchange: Button | None
    buttons: tuple[Button, ...]
    mates: tuple[Placed, ...] = ()


class Care(Value, frozen=True, tag="care"):
    """`clock` is empty until the reveal. `warnings` are those that every screen has."""

    name: str
    clock: str
    running: bool
    state: str
    advice: str
    lines: tuple[str, ...]
    warnings: tuple[str, ...]
    buttons: tuple[Button, ...] = ()


Scene = Words | Hand | Board | Care


class CardForm(Value, frozen=True):
    """The player's own card. One that is `due` has questions that were never answered.

    One that `opens` does so by itself. `saved` has the answers that hold, `draft` those that were
    changed and not saved, and `shown` what the two come to, which is what saving would keep.

    `panels` follow the question with that ID. `more` labels the row that hides the questions so
    marked. Each step but the last of a card that is `due` is left by the button `onward`.
    """

    key: str
    due: bool
    steps: tuple[CardStep, ...]
    questions: tuple[Question, ...]
    saved: dict[str, str]
    save: str
    opens: bool
    draft: dict[str, str] = {}
    shown: dict[str, str] = {}
    buttons: tuple[Button, ...] = ()
    panels: dict[str, tuple[Panel, ...]] = {}
    more: str = ""
    onward: str = NEXT
    note: str = ""


class Me(Value, frozen=True):
    number: int
    name: str
    initial: str


class PhoneView(Value, frozen=True):
    """With `stop` the page shows Stop over all else. With `over` it forgets everything.

    The phone of a player who is `watching` stays lit, and is `ringing` while the laptop is.
    """

    scene: Scene
    step: int = 0
    me: Me | None = None
    aside: str = ""
    notice: str = ""
    form: CardForm | None = None
    menu: tuple[Button, ...] = ()
    stop: bool = False
    over: bool = False
    news: News = News()
    watching: bool = False
    ringing: bool = False


class Reply(Value, frozen=True):
    """The answer to one request. `question` is the one that a refusal is about.

    With `read`, nothing is saved until the player has read that and sent `read_s` back. The same
    goes for `raises`, which comes back as `yes_to`. `labels` are then those of the yes and any no.
    `detail` is a note under either, or a warning after a Stop.
    """

    done: bool
    message: str = ""
    detail: str = ""
    question: str = ""
    read: tuple[str, ...] = ()
    read_s: int = 0
    raises: tuple[str, ...] = ()
    labels: tuple[str, ...] = ()
    secret: str = ""
