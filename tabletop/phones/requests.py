"""All that a phone may send. No request names a seat: the phone's secret does."""

from typing import Annotated

from msgspec import Meta

from tabletop.core.forfeit_lists import MOST_ENTRIES
from tabletop.core.value import Count, Value
from tabletop.present.card.questions import StepId
from tabletop.words.board import SIZE
from tabletop.words.tiles import RACK_SIZE

# The page makes one up for each request, and sends the same one again when it retries.
RequestId = Annotated[str, Meta(pattern=r"^[0-9a-f]{32}\Z")]
_Name = Annotated[str, Meta(max_length=80)]
_Text = Annotated[str, Meta(max_length=500)]
_Answers = Annotated[dict[_Name, _Text], Meta(max_length=3 * MOST_ENTRIES)]
_Short = Annotated[str, Meta(min_length=1, max_length=3)]
_Few = Annotated[tuple[_Short, ...], Meta(max_length=RACK_SIZE)]
_Line = Annotated[int, Meta(ge=0, lt=SIZE)]
_Whole = Annotated[int, Meta(ge=0, le=2**40)]


class _Strict(Value, frozen=True, forbid_unknown_fields=True):
    pass


class Press(_Strict, frozen=True, tag="press"):
    button: _Name


class Answer(_Strict, frozen=True, tag="answer"):
    """Saves the card. It holds only changed answers, so an old form restores no old limit.

    `read_s` and `yes_to` repeat what an earlier `Reply` had the player read. With a `step` it
    saves nothing, and only checks the answers of that step.
    """

    key: _Name
    answers: _Answers
    read_s: Count = 0
    yes_to: Annotated[tuple[_Text, ...], Meta(max_length=20)] = ()
    step: StepId | None = None


class Draft(_Strict, frozen=True, tag="draft"):
    """What the player has changed on their card and not saved, the latest change last.

    With no answers it is dropped.
    `typing` is the question whose answer may be only half typed, and so waits for Go.
    """

    key: _Name
    answers: _Answers
    typing: _Name = ""


class Swap(_Strict, frozen=True, tag="swap"):
    """Cards to replace, or tiles to exchange."""

    key: _Name
    faces: _Few


class Placed(_Strict, frozen=True):
    row: _Line
    column: _Line
    letter: _Short
    blank: bool


class Lay(_Strict, frozen=True, tag="lay"):
    """Without `play` the tiles are only on trial, in place of any that were before."""

    tiles: Annotated[tuple[Placed, ...], Meta(max_length=RACK_SIZE)]
    play: bool


Move = Press | Answer | Draft | Swap | Lay


class Act(_Strict, frozen=True):
    """`step` is that of the view from which the move was chosen."""

    id: RequestId
    step: _Whole
    move: Move


class Stop(_Strict, frozen=True):
    """With `ends`, the key of the player's own forfeit, it declines or ends that one."""

    id: RequestId
    ends: _Name = ""


class Join(_Strict, frozen=True):
    id: RequestId
    code: _Name


class Poll(_Strict, frozen=True):
    """`version` is that of the view that the page has, or 0."""

    version: _Whole
