"""Composes a whole screen: its own part, the buttons, the header, and any message."""

from collections.abc import Sequence

from tabletop.core.phrases import joined, tr, worded
from tabletop.core.wording import headed
from tabletop.ui.base.screen import Chrome, Screen
from tabletop.ui.kit import theme
from tabletop.ui.kit.box import Box
from tabletop.ui.kit.controls.buttons import button_row, row_width
from tabletop.ui.kit.input.commands import Command, Look
from tabletop.ui.kit.input.key_labels import label
from tabletop.ui.kit.scene.canvas import HEIGHT, WIDTH
from tabletop.ui.kit.scene.scene import Scene
from tabletop.ui.kit.spacing import CONTROL_RADIUS, GAP, NEAR, PAD, ROW_H, WIDE
from tabletop.ui.kit.styles import (
    BODY,
    HEADING,
    LABEL,
    LARGE_CONTROL,
    LEAD,
    NOTE,
    SENTENCE,
    SMALL_CONTROL,
    SUBHEADING,
    Style,
)
from tabletop.ui.kit.text import text_width

_MARGIN = 26
_WIDEST_PAGE = 1500
_HEADER_H = 62
_FOOTER_H = 80
_BUTTON_H = 50
_COACH_H = 66
_LINES_IN_THE_HEADER = 1.9
_MESSAGE = Style(BODY.size, 600)


def compose_screen(scene: Scene, screen: Screen, at_table: bool) -> None:
    """The screen's own part comes first, so that Tab reaches it before the buttons.

    A screen reader gets the header first, and the next step last.

    `at_table` says that no page lies over the evening's own screen, which is when it has a menu.
    """
    coaching = screen.coaching if screen.app.tonight.practice else ""
    if not coaching:
        _compose_page(scene, screen, at_table)
        return
    whole = scene.box
    band, rest = whole.cut_top(_COACH_H)
    scene.panel(band, theme.TEXT, 0)
    scene.text(band.inset(_MARGIN, 0), coaching, SENTENCE.bold, theme.INK, align="centre", lines=2)
    with scene.within(rest, WIDTH, HEIGHT) as room:
        scene.box = room
        _compose_page(scene, screen, at_table)
    scene.box = whole


def _compose_page(scene: Scene, screen: Screen, at_table: bool) -> None:
    chrome, page, title = screen.chrome(), _page(scene), None
    if chrome is None:
        screen.compose(scene, scene.box)
    else:
        header, rest = page.cut_top(_HEADER_H)
        screen.compose(scene, rest.cut_bottom(_FOOTER_H)[0])
        _compose_footer(scene, chrome)
        body, scene.readings = scene.readings, []
        title = _compose_header(scene, header.inset(0, GAP), screen, chrome, at_table)
        scene.readings += body
        if chrome.primary and chrome.primary.enabled:
            scene.tell(headed(label(chrome.primary.key), chrome.primary.label))
    with scene.as_news(occasion=screen.app.presses.count):
        _draw_message(scene, screen, title)


def footer_of(scene: Scene) -> Box:
    """Where the row of buttons goes."""
    return _page(scene).cut_bottom(_FOOTER_H)[1].centred(_page(scene).w, _BUTTON_H)


def aids(screen: Screen, look: Look = "plain") -> list[Command]:
    """Help and the cover, which work whatever else is going on."""
    return [
        Command(tr("Help"), "F1", screen.going("help"), look, role="aid"),
        Command(tr("Cover"), "F9", screen.going("cover"), look, role="aid"),
    ]


def draw_warnings(scene: Scene, box: Box, urgent: Sequence[str], lesser: Sequence[str]) -> None:
    """The gravest in large type, with any others under it."""
    with scene.as_news():
        _draw_warnings(scene, box, urgent, lesser)


def _draw_warnings(scene: Scene, box: Box, urgent: Sequence[str], lesser: Sequence[str]) -> None:
    small = joined("  ·  ", (*urgent[1:], *lesser))
    if not urgent:
        scene.panel(box, theme.RED_GROUND, CONTROL_RADIUS, theme.RED)
        scene.text(box.inset(GAP, 1), small, _MESSAGE, align="centre", lines=2)
        return
    scene.panel(box, theme.RED, CONTROL_RADIUS)
    box = box.inset(GAP, 1)
    top, rest = box.cut_top(box.h * 0.62 if small else box.h)
    scene.text(top, urgent[0], SUBHEADING if small else HEADING, theme.INK, align="centre")
    scene.text(rest, small, SMALL_CONTROL, theme.INK, align="centre", lines=2)


def draw_announcement(scene: Scene, box: Box, words: str) -> None:
    scene.panel(box, theme.GOLD_GROUND, CONTROL_RADIUS, theme.GOLD)
    scene.text(box.inset(GAP, 1), words, LEAD.bold, theme.GOLD, align="centre", lines=2)


def _page(scene: Scene) -> Box:
    """On a very wide window the page keeps to the middle."""
    return scene.box.centred(min(scene.box.w, _WIDEST_PAGE) - 2 * _MARGIN, scene.box.h)


def _compose_footer(scene: Scene, chrome: Chrome) -> None:
    bar, primary = footer_of(scene), [chrome.primary] if chrome.primary else []
    left, _ = bar.cut_right(row_width(primary, LARGE_CONTROL), GAP)
    # The next step comes first for Tab, so that Tab and Enter from a form's last field take it.
    button_row(scene, bar, primary, LARGE_CONTROL, align="right")
    button_row(scene, left, chrome.commands)
    for command in chrome.shortcuts:
        scene.bind(command)


def _compose_header(
    scene: Scene, bar: Box, screen: Screen, chrome: Chrome, at_table: bool
) -> Box | None:
    """Returns the room of the title, unless something that must be seen has taken it."""
    tonight, corner = screen.app.tonight, aids(screen, "quiet")
    corner = [*_offer_of_a_tv(screen), *corner]
    if tonight.view:
        from tabletop.ui.base.aftercare import way_to_aftercare

        corner = [*way_to_aftercare(screen), *corner]
        key = "" if "Esc" in scene.commands else "Esc"
        if at_table and not tonight.apart:
            corner.append(Command(tr("Menu"), key, screen.going("menu"), "quiet", id="menu"))
        elif at_table and tonight.practice and not tonight.care:
            corner.append(
                Command(tr("End the practice"), key, screen.app.go_home, "quiet", id="end")
            )
    taken = button_row(scene, bar.moved(GAP, 0), corner, SMALL_CONTROL, align="right", gap=0)
    bar, _ = bar.cut_right(taken)
    urgent = tonight.urgent()
    if urgent or tonight.disk_trouble:
        lesser = [tonight.disk_trouble, tonight.room.announcement]
        draw_warnings(scene, bar.inset(0, -NEAR), urgent, lesser)
        return None
    if tonight.room.announcement:
        draw_announcement(scene, bar.inset(0, -NEAR), tonight.room.announcement)
        return None
    title = bar
    bar, _ = bar.cut_right(scene.text(bar, tonight.saving_status, NOTE, align="right"), WIDE)
    if chrome.aside:
        taken = scene.text(bar, chrome.aside, LEAD.bold, theme.GOLD, align="right")
        bar, _ = bar.cut_right(taken, WIDE)
    with scene.as_news():
        _, bar = bar.cut_left(scene.text(bar, chrome.title, LEAD.bold.cuttable), WIDE)
    # What follows a second dot explains the screen, and changes too often to be announced for it.
    with scene.as_one(bar, news=tuple(chrome.subtitle.split("  ·  ")[:2])):
        scene.text(bar, chrome.subtitle, LABEL)
    return title


def _offer_of_a_tv(screen: Screen) -> list[Command]:
    """While a second screen is plugged in and shows nothing of ours."""
    store = screen.app.store
    names = [monitor.name for monitor in screen.app.window.other_monitors()]
    if not names or store.preferences.tv in names:
        return []
    return [Command(tr("Use the TV"), "F8", lambda: store.prefer(tv=names[0]))]


def _draw_message(scene: Scene, screen: Screen, title: Box | None) -> None:
    """Near the buttons or, where it would hide text there, over the `title`.

    A screen that has already shown the message in place gets no second copy.
    """
    message = screen.problem or screen.news
    if not message or message in scene.words:
        return
    fill, edge = theme.GREEN_GROUND, theme.GREEN
    if screen.problem:
        fill, edge = theme.RED_GROUND, theme.RED
    needed = text_width(worded(message)[:300], _MESSAGE.size, _MESSAGE.weight) + 2 * PAD + NEAR
    note = scene.box.band(-screen.message_from_bottom, ROW_H)
    note = note.centred(min(note.w - 2 * _MARGIN, needed), ROW_H)
    if title and needed < title.w * _LINES_IN_THE_HEADER and scene.has_text_in(note):
        note = title.centred(title.w, ROW_H)
    scene.panel(note, fill, CONTROL_RADIUS, edge, 1.5)
    scene.text(note.inset(PAD, 2), message, _MESSAGE, align="centre", lines=2)
