"""Who does an action, and who looks at a view. A number is a player."""

from typing import Final, Literal

# Whoever is at the laptop. The table may act for any player.
TABLE: Final = "table"
# Everybody at once: the laptop's screen, the TV and the review.
ROOM: Final = "room"

Actor = int | Literal["table"]
Viewer = int | Literal["room"]
