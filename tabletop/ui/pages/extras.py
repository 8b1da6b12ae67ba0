"""The part of a player's card that asks about Scrabble's extras, and says what each one is."""

from collections.abc import Callable

from msgspec.structs import replace

from tabletop.core.players import Player
from tabletop.ui import theme
from tabletop.ui.kit.box import Box
from tabletop.ui.kit.controls import labelled, stepper, toggle
from tabletop.ui.kit.scene import Scene

_MOST_SHOTS = 10
_MOST_STROKES = 30


def compose_extras(
    scene: Scene, box: Box, card: Player, change: Callable[[Player], None], label_w: float
) -> None:
    heading = "Extras, for a loss with no item left. Each is off until you turn it on."
    scene.text(box.band(4, 28), heading, 17, theme.GOLD, 600)
    shot, paddle, pin, servant = (
        labelled(scene, box.band(38 + row * 54, 48), label, label_w)
        for row, label in enumerate(("Shot", "Paddle", "Clothespin", "Winner’s servant"))
    )

    def cap(
        row: Box, name: str, now: int, most: int, to: Callable[[int], Player], what: str
    ) -> None:
        control, note = row.cut_left(200, 14)
        shown = f"At most {now}" if now else "Off"
        stepper(scene, control, name, now, range(most + 1), lambda n: change(to(n)), shown)
        scene.text(note, what, 17, lines=2)

    drinks = "I drink a shot, at most so many tonight. A soft drink always counts."
    cap(shot, "Shots", card.shot_cap, _MOST_SHOTS, lambda n: replace(card, shot_cap=n), drinks)
    strokes = "The top scorer may paddle me: a stroke for each round that I have lost."
    cap(
        paddle,
        "Strokes",
        card.paddle_cap,
        _MOST_STROKES,
        lambda n: replace(card, paddle_cap=n),
        strokes,
    )
    toggle(
        scene,
        pin,
        "The top scorer may put one on me for up to 10 minutes. I may refuse any spot.",
        card.clothespin,
        lambda on: change(replace(card, clothespin=on)),
        17,
        "Clothespin",
    )
    toggle(
        scene,
        servant,
        "With no item left in the final round, I may serve the winner until dawn. I am asked "
        "again then, and may end it at any time.",
        card.servant,
        lambda on: change(replace(card, servant=on)),
        17,
        "Servant",
    )
