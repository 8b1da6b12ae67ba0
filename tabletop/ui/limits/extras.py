"""The questions about the extras, which say what each one is."""

from collections.abc import Callable

from msgspec.structs import replace

from tabletop.core.players import MOST_SHOTS, MOST_STROKES, Player
from tabletop.games.stakes import ABOUT_EXTRAS, ABOUT_PADDLE, ABOUT_PIN, ABOUT_SERVANT, ABOUT_SHOT
from tabletop.ui.kit import theme
from tabletop.ui.kit.controls import Stepper, Toggle
from tabletop.ui.kit.form import Form
from tabletop.ui.kit.spacing import GAP, ROOMY
from tabletop.ui.kit.styles import BODY, CONTROL

_SHOTS = range(MOST_SHOTS + 1)
_STROKES = range(MOST_STROKES + 1)
_CAP_W = 200


def compose_extras(form: Form, limits: Player, change: Callable[[Player], None]) -> None:
    def changing(field: str) -> Callable[[object], None]:
        return lambda value: change(replace(limits, **{field: value}))

    form.scene.text(form.whole(ROOMY), ABOUT_EXTRAS, CONTROL, theme.GOLD)
    _add_cap(
        form,
        "Shot",
        Stepper("shots", "Shots", limits.shot_cap, _SHOTS, changing("shot_cap")),
        ABOUT_SHOT,
    )
    _add_cap(
        form,
        "Paddle",
        Stepper("strokes", "Strokes", limits.paddle_cap, _STROKES, changing("paddle_cap")),
        ABOUT_PADDLE,
    )
    pin = Toggle("clothespin", ABOUT_PIN, limits.clothespin, changing("clothespin"))
    form.add(pin, "Clothespin")
    servant = Toggle("servant", ABOUT_SERVANT, limits.servant, changing("servant"))
    form.add(servant, "Winner’s servant")


def _add_cap(form: Form, label: str, cap: Stepper, meaning: str) -> None:
    control, words = form.row(label).cut_left(_CAP_W, GAP)
    cap.shown = f"At most {cap.value}" if cap.value else "Off"
    cap.compose(form.scene, control)
    form.scene.text(words, meaning, BODY, lines=2)
