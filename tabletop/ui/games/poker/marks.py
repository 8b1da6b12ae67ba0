"""What the laptop lays over a view of the poker table."""

from collections.abc import Collection, Mapping
from types import MappingProxyType
from typing import NamedTuple


class Marks(NamedTuple):
    """What is being picked, and what the table is asked to do.

    `swaps` has the place of a card by its player. The `keyed` players' numbers are keys to press.
    When it `hands_over` a private hand, the middle keeps room for that button.
    """

    losers: Collection[int] = ()
    discards: Collection[int] = ()
    swaps: Mapping[int, int] = MappingProxyType({})
    prompt: str = ""
    keyed: Collection[int] = ()
    hands_over: bool = False
