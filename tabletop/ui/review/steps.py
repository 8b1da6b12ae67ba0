"""One step of an evening on the real table or board, with a slider and the list of steps."""

from collections.abc import Callable, Sequence
from functools import partial

from tabletop.review.figures import GameRecap
from tabletop.review.timeline import Frame
from tabletop.ui.games.finale import draw_finale
from tabletop.ui.games.stage import STAGE_H, STAGE_W, draw_stage
from tabletop.ui.kit import theme
from tabletop.ui.kit.art.drawings import progress_bar
from tabletop.ui.kit.box import Box
from tabletop.ui.kit.controls.buttons import button_row
from tabletop.ui.kit.controls.listview import ListView
from tabletop.ui.kit.input.commands import Command
from tabletop.ui.kit.scene.scene import Scene
from tabletop.ui.kit.spacing import GAP, NEAR, PAD, TIGHT
from tabletop.ui.kit.styles import FINE, LARGE_CONTROL, NOTE, SMALL_CONTROL
from tabletop.ui.kit.text import text_width

Go = Callable[[int], object]
_LIST_W = 300
_CAPTION_H, _SLIDER_H = 54, 36
_TIME_W = 40


def draw_step(scene: Scene, box: Box, frame: Frame, games: Sequence[GameRecap]) -> None:
    """As the room saw it. The end of a game is its finale."""
    begun = [game for game in games if game.first_step <= frame.step.number]
    if frame.step.facts.event == "end" and begun:
        with scene.within(box, STAGE_W, STAGE_H) as room:
            draw_finale(scene, room, begun[-1], frame.view().wins)
    else:
        draw_stage(scene, box, frame.view())


def compose_steps(
    scene: Scene, box: Box, frames: Sequence[Frame], at: int, go: Go, *, games: Sequence[GameRecap]
) -> None:
    """`go` is given the index of a frame, which may lie beyond either end."""
    rest, steps = box.cut_right(_LIST_W, GAP)
    rest, slider = rest.cut_bottom(_SLIDER_H, TIGHT)
    stage, caption = rest.cut_bottom(_CAPTION_H, TIGHT)
    draw_step(scene, stage, frames[at], games)
    scene.text(caption, frames[at].sentence, LARGE_CONTROL, align="centre", lines=2)
    _compose_slider(scene, slider, frames, at, go)
    # A time may have am or pm.
    time_w = max(_TIME_W, text_width(frames[0].step.time_of_day, FINE.size, FINE.weight) + 2)
    listing = ListView("step", len(frames), at, go, keys=())
    for row in listing.compose(scene, steps):
        frame = frames[row.entry]
        listing.draw_row(scene, row)
        when, words = row.box.inset(NEAR, 2).cut_left(time_w, TIGHT)
        scene.text(when, frame.step.time_of_day, FINE)
        if frame.step.facts.event:
            scene.text(words, frame.in_short(), SMALL_CONTROL, lines=2)
        else:
            scene.text(words, frame.in_short(), NOTE, theme.SOFT, lines=2)
        listing.offer_row(scene, row, frame.sentence)


def _compose_slider(scene: Scene, box: Box, frames: Sequence[Frame], at: int, go: Go) -> None:
    arrows = [
        Command("←", "", partial(go, at - 1), id="earlier"),
        Command("→", "", partial(go, at + 1), id="later"),
    ]
    _, track = box.cut_left(button_row(scene, box, arrows, gap=TIGHT), NEAR)
    track, last = track.inset(GAP, 0), max(1, len(frames) - 1)

    def place_of(index: int) -> Box:
        return Box(track.x + track.w * index / last, track.cy, 0, 0)

    progress_bar(scene, track.centred(track.w, NEAR), at / last, theme.GOLD)
    for index, frame in enumerate(frames):
        if frame.step.facts.event == "start":
            scene.panel(place_of(index).centred(2, PAD), theme.MUTED, 1)
    scene.panel(place_of(at).centred(PAD, PAD), theme.TEXT, PAD / 2)
    scene.area(track.inset(-GAP, 0), lambda _kind, x, _y: go(round((x - track.x) / track.w * last)))
