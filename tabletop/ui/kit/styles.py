"""The text styles. A screen names one of these, and gives no size of its own."""

from typing import NamedTuple

from tabletop.ui.kit import theme


class Style(NamedTuple):
    """Text that is `for_room` is read from across the room, and a test fails if it is cut."""

    size: int
    weight: int = 500
    shade: str = theme.TEXT
    for_room: bool = False

    @property
    def bold(self) -> "Style":
        return self._replace(weight=700)

    @property
    def cuttable(self) -> "Style":
        """For a nickname on its own, whose start is enough to know it by."""
        return self._replace(for_room=False)

    def sized(self, size: float) -> "Style":
        """For text that is part of a drawing, and grows with it."""
        return self._replace(size=round(size))


# For whoever is at the laptop.
FINE = Style(13, shade=theme.MUTED)
NOTE = Style(15, shade=theme.MUTED)
SMALL_CONTROL = Style(15, 600)
LABEL = Style(17, shade=theme.MUTED)
CONTROL = Style(17, 600)
BODY = Style(18)
LARGE_CONTROL = Style(19, 600)
NAME = Style(20, 700)

# For the room: each is at least 3% of the page's height.
LEAD = Style(22, for_room=True)
SENTENCE = Style(26, for_room=True)
SUBHEADING = Style(30, 700, for_room=True)
HEADING = Style(38, 800, for_room=True)
BANNER = Style(46, 800, for_room=True)
HEADLINE = Style(56, 800, for_room=True)
SHOUT = Style(72, 800, for_room=True)
ALARM = Style(96, 800, for_room=True)
GIANT = Style(170, 800, for_room=True)
