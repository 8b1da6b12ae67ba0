"""One point about a game or its stakes, with its picture: for a player's card and “How to play”."""

from typing import Literal

from tabletop.cards.card import Card
from tabletop.core.value import Value

Icon = Literal["shirt", "time card", "stop", "list", "star", "target"]


class Lesson(Value, frozen=True):
    """Its picture is the `cards`, the `tiles` (each a letter and its value), or else the `icon`."""

    title: str
    text: str
    icon: Icon = "star"
    cards: tuple[Card, ...] = ()
    tiles: tuple[tuple[str, int], ...] = ()
