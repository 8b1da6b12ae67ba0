"""The questions about the extras, which say what each one is."""

from collections.abc import Callable

from msgspec.structs import replace

from tabletop.core.players import Player
from tabletop.ui.kit import theme
from tabletop.ui.kit.controls import Stepper, Toggle
from tabletop.ui.kit.form import Form
from tabletop.ui.kit.spacing import GAP, ROOMY
from tabletop.ui.kit.styles import BODY, CONTROL

_SHOTS = range(10 + 1)
_STROKES = range(30 + 1)
_CAP_W = 200


def compose_extras(form: Form, limits: Player, change: Callable[[Player], None]) -> None:
    def changing(field: str) -> Callable[[object], None]:
        return lambda value: change(replace(limits, **{field: value}))

    heading = "Extras, for a loss with no item left. Each is off until you turn it on."
    form.scene.text(form.whole(ROOMY), heading, CONTROL, theme.GOLD)
    _add_cap(
        form,
        "Shot",
        Stepper("shots", "Shots", limits.shot_cap, _SHOTS, changing("shot_cap")),
        "I drink a shot, at most so many tonight. A soft drink always counts.",
    )
    _add_cap(
        form,
        "Paddle",
        Stepper("strokes", "Strokes", limits.paddle_cap, _STROKES, changing("paddle_cap")),
        "The top scorer may paddle me: a stroke for each round that I have lost.",
    )
    pin = "The top scorer may put one on me for up to 10 minutes. I may refuse any spot."
    form.add(Toggle("clothespin", pin, limits.clothespin, changing("clothespin")), "Clothespin")
    servant = (
        "With no item left in the final round, I may serve the winner until dawn. I am asked "
        "again then, and may end it at any time."
    )
    form.add(Toggle("servant", servant, limits.servant, changing("servant")), "Winner’s servant")


def _add_cap(form: Form, label: str, cap: Stepper, meaning: str) -> None:
    control, words = form.row(label).cut_left(_CAP_W, GAP)
    cap.shown = f"At most {cap.value}" if cap.value else "Off"
    cap.compose(form.scene, control)
    form.scene.text(words, meaning, BODY, lines=2)
