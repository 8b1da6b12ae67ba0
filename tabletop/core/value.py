"""The base of all frozen, typed values, and the bounded types that saved ones use."""

from typing import Annotated

from msgspec import Meta, Struct, field

from tabletop.core.phrases import NOTHING, Phrase

CardCode = Annotated[str, Meta(pattern=r"^(?:[2-9TJQKA][shdc]|[RB]J)\Z")]
Count = Annotated[int, Meta(ge=0, le=100_000)]
Points = Annotated[int, Meta(ge=-1_000_000, le=1_000_000)]
# Seconds since 1970 UTC, within what every system can turn into a date.
Instant = Annotated[float, Meta(ge=0, le=32_000_000_000)]


# The default of a saved phrase. A schema can hold only defaults of JSON's own types.
UNSAID: Phrase = field(default_factory=lambda: NOTHING)


class Value(Struct, frozen=True, gc=False):
    """Compares by content, and converts to and from validated JSON.

    A frozen value cannot refer to itself, so the collector need not look at it. Walking a long
    evening's values would pause the window for tenths of a second.
    """
