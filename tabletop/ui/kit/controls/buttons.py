"""Buttons: one, a row of them, and large ones with a line of explanation."""

from collections.abc import Sequence
from functools import partial
from math import ceil
from typing import NamedTuple

from tabletop.core.phrases import joined, tr
from tabletop.core.wording import headed
from tabletop.ui.kit import theme
from tabletop.ui.kit.box import Box
from tabletop.ui.kit.controls.column import Text, column
from tabletop.ui.kit.input import key_labels
from tabletop.ui.kit.input.commands import Command, Spot
from tabletop.ui.kit.input.key_labels import shown_button
from tabletop.ui.kit.scene.scene import Scene
from tabletop.ui.kit.spacing import CONTROL_RADIUS, GAP, PAD, PANEL_RADIUS, TIGHT
from tabletop.ui.kit.styles import (
    CONTROL,
    FINE,
    LABEL,
    LARGE_CONTROL,
    SENTENCE,
    SMALL_CONTROL,
    Style,
)
from tabletop.ui.kit.text import SHARES, Align, text_width


class _Look(NamedTuple):
    fill: str
    edge: str
    text: str
    behind_key: str
    key: str


_LOOKS = {
    "plain": _Look(theme.PANEL, theme.LINE, theme.TEXT, "#2c3540", theme.SOFT),
    "quiet": _Look("", "", theme.MUTED, theme.RAISED, theme.MUTED),
    "gold": _Look(theme.GOLD, "", theme.INK, "#c2933c", theme.INK),
    "red": _Look(theme.RED, "", theme.INK, "#cc564e", theme.INK),
}
_OFF = _Look(theme.GROUND, theme.RAISED, theme.FAINT, theme.PANEL, theme.FAINT)
_BESIDE_A_TICK_BOX = _Look("", "", "", theme.LINE, theme.TEXT)
_BUTTON_GAP = 10
_SMALLEST_SIZE = 11
_WITH_DETAIL_W = 124
# These are in multiples of the label's size.
_WIDEST_LABEL = 16
_PADDING = 0.95
_BEFORE_KEY = 0.6
_KEY_SIZE = 0.72


class BigButton(NamedTuple):
    command: Command
    detail: str


def button(scene: Scene, box: Box, command: Command, style: Style = CONTROL) -> None:
    look = _look(command)
    if look.fill:
        scene.panel(box, look.fill, CONTROL_RADIUS, look.edge)
    with scene.as_one(box, _unoffered(command)):
        _write(scene, box, command, style, look)
    offer(scene, box, command)


def _write(scene: Scene, box: Box, command: Command, style: Style, look: _Look) -> None:
    label = box.inset(style.size * _PADDING, 0)
    if command.detail is not None:
        _write_with_detail(scene, box.inset(GAP, TIGHT), command, look)
    elif command.key and shown_button(command.key) not in scene.taken_keys:
        label, _ = label.cut_right(_keycap(scene, label, command.key, style, look))
        scene.text(label.cut_right(style.size * _BEFORE_KEY)[0], command.label, style, look.text)
    else:
        scene.text(label, command.label, style, look.text, align="centre")


def _unoffered(command: Command) -> str:
    """A button that cannot be pressed is no control, so it is read as text."""
    return "" if command.enabled else tr("{label}, not available", label=command.label)


def button_row(
    scene: Scene,
    box: Box,
    commands: Sequence[Command],
    style: Style = CONTROL,
    *,
    align: Align = "left",
    gap: float = _BUTTON_GAP,
) -> float:
    """Smaller rather than clipped where they do not fit. Returns the width that they took."""
    while row_width(commands, style, gap) > box.w and style.size > _SMALLEST_SIZE:
        style = style.sized(style.size - 1)
    width = row_width(commands, style, gap)
    x = box.x + SHARES[align] * (box.w - width)
    for command in commands:
        w = _button_width(command, style)
        button(scene, Box(x, box.y, w, box.h), command, style)
        x += w + gap
    return width


def row_width(commands: Sequence[Command], style: Style, gap: float = _BUTTON_GAP) -> float:
    return max(0, sum(_button_width(command, style) + gap for command in commands) - gap)


def big_buttons(scene: Scene, box: Box, buttons: Sequence[BigButton], columns: int = 1) -> None:
    """They share the box, row by row."""
    places = box.grid(ceil(len(buttons) / columns), columns, GAP)
    for place, (command, detail) in zip(places, buttons, strict=False):
        look, inner = _look(command), place.inset(PAD, 0)
        scene.panel(place, look.fill, PANEL_RADIUS, look.edge)
        words, _ = inner.cut_right(_keycap(scene, inner, command.key, LARGE_CONTROL, look), GAP)
        detail_shade = theme.MUTED if look.text == theme.TEXT else look.text
        title = Text(command.label, SENTENCE.bold, look.text, lines=1)
        under = Text(detail, LABEL, detail_shade, lines=1)
        with scene.as_one(place, headed(command.label, detail)):
            column(scene, words, title, under, gap=0, align="left")
        offer(scene, place, command, PANEL_RADIUS)


def offer(scene: Scene, box: Box, command: Command, radius: float = CONTROL_RADIUS) -> None:
    """Gives a command its key and a place to click, for something that the caller has drawn."""
    scene.bind(command)
    if command.enabled:
        spot = Spot(
            command.id,
            joined(" ", (command.label, command.detail)) if command.detail else command.label,
            partial(scene.perform, command),
            role=command.role,
            takes_enter=True,
            radius=radius,
            key_label=key_labels.label(command.key),
        )
        scene.add(box, spot)


def keycap(scene: Scene, box: Box, key: str, style: Style = CONTROL) -> None:
    """The name of a key, at the right end of the box."""
    _keycap(scene, box, key, style, _BESIDE_A_TICK_BOX)


def _keycap(scene: Scene, box: Box, key: str, style: Style, look: _Look) -> float:
    w = _key_width(key, style)
    cap = box.cut_right(w)[1].centred(w, style.size * 1.32)
    scene.panel(cap, look.behind_key, style.size * 0.32)
    with scene.as_one(cap, ""):
        scene.text(cap, key_labels.label(key), _key_style(style), look.key, align="centre")
    return w


def _write_with_detail(scene: Scene, box: Box, command: Command, look: _Look) -> None:
    top, under = box.cut_top(box.h * 0.6 if command.detail else box.h)
    if shown_button(command.key) not in scene.taken_keys:
        top, _ = top.cut_right(_keycap(scene, top, command.key, SMALL_CONTROL, look))
    scene.text(top, command.label, CONTROL, look.text)
    scene.text(under, command.detail or "", FINE)


def _look(command: Command) -> _Look:
    return _LOOKS[command.look] if command.enabled else _OFF


def _key_style(style: Style) -> Style:
    return Style(round(style.size * _KEY_SIZE), 700)


def _key_width(key: str, style: Style) -> float:
    return text_width(key_labels.label(key), _key_style(style).size, 700) + style.size * 0.9


def _button_width(command: Command, style: Style) -> float:
    if command.detail is not None:
        label = text_width(command.label, CONTROL.size - 2, CONTROL.weight)
        return max(_WITH_DETAIL_W, label + _key_width(command.key, SMALL_CONTROL) + 2 * GAP + TIGHT)
    label = min(text_width(command.label, style.size, style.weight) + 1, style.size * _WIDEST_LABEL)
    key = _key_width(command.key, style) + style.size * _BEFORE_KEY if command.key else 0
    return label + key + 2 * style.size * _PADDING
