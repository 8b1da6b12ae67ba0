"""“How to play”, in pictures: for the TV while players join, and as a page at the laptop."""

from collections.abc import Sequence
from math import ceil

from tabletop.core.phrases import tr
from tabletop.games.lessons import Lesson
from tabletop.ui.base.icons import draw_icon
from tabletop.ui.base.screen import App, Chrome, Screen, next_step
from tabletop.ui.kit import theme
from tabletop.ui.kit.art import cards
from tabletop.ui.kit.art.drawings import player_badge
from tabletop.ui.kit.art.tiles import draw_tiles
from tabletop.ui.kit.box import Box
from tabletop.ui.kit.controls.column import Text, column, paragraphs
from tabletop.ui.kit.scene.scene import Scene
from tabletop.ui.kit.spacing import GAP, NEAR, PAD, ROOMY, ROW_H, TIGHT, WIDE
from tabletop.ui.kit.styles import LEAD, SENTENCE, SUBHEADING

_WIDEST_GUEST = 300
_GUESTS_ACROSS = 5
_LARGEST_TILE = 70
# Below this width the pictures go two by two.
_ONE_ROW_W = 1000


class HowToPlay(Screen):
    """The TV keeps the players' page, which has the same pictures beside the code to scan."""

    def __init__(self, app: App, title: str, lessons: Sequence[Lesson]) -> None:
        super().__init__(app)
        self._title, self._lessons = title, lessons

    def chrome(self) -> Chrome:
        return Chrome(
            self._title, tr("How to play"), [self.back()], next_step(tr("Done"), self.app.back)
        )

    def compose(self, scene: Scene, box: Box) -> None:
        draw_lessons(scene, box, self._lessons)


def draw_joining(
    scene: Scene, box: Box, lessons: Sequence[Lesson], guests: Sequence[tuple[int, str]]
) -> None:
    """The lessons, over those who have joined. Each guest is a player's number and nickname."""
    down = max(1, ceil(len(guests) / _GUESTS_ACROSS))
    box, strip = box.cut_bottom(down * (ROW_H + TIGHT) - TIGHT, GAP)
    draw_lessons(scene, box, lessons)
    if not guests:
        scene.text(strip, tr("Who is playing?"), SENTENCE, theme.MUTED, align="centre")
        return
    across = ceil(len(guests) / down)
    places = strip.centred(min(strip.w, across * _WIDEST_GUEST), strip.h).grid(down, across, TIGHT)
    for place, (player, name) in zip(places, guests, strict=False):
        scene.panel(place, radius=GAP)
        scene.text(
            player_badge(scene, place.inset(NEAR, 0), player, name), name, LEAD.bold.cuttable
        )


def draw_lessons(scene: Scene, box: Box, lessons: Sequence[Lesson]) -> None:
    in_a_row = box.w >= _ONE_ROW_W
    places = (
        box.columns(len(lessons), GAP) if in_a_row else box.grid(ceil(len(lessons) / 2), 2, GAP)
    )
    for place, lesson in zip(places, lessons, strict=False):
        with scene.as_one(place):
            (_draw_tall if in_a_row else _draw_low)(scene, place, lesson)


def _draw_tall(scene: Scene, box: Box, lesson: Lesson) -> None:
    scene.panel(box)
    picture, words = box.inset(GAP).cut_top(box.h * 0.34, WIDE)
    _draw_picture(scene, picture, lesson)
    title, text = (
        Text(lesson.title, SUBHEADING, lines=2),
        Text(lesson.text, SENTENCE, theme.SOFT, 10),
    )
    paragraphs(scene, words.inset(NEAR, 0), title, text, gap=NEAR)


def _draw_low(scene: Scene, box: Box, lesson: Lesson) -> None:
    scene.panel(box)
    picture, words = box.inset(NEAR).cut_top(box.h * 0.3, TIGHT)
    _draw_picture(scene, picture, lesson)
    title, text = Text(lesson.title, SENTENCE.bold, lines=1), Text(lesson.text, LEAD, theme.SOFT, 6)
    column(scene, words.inset(NEAR, 0), title, text, gap=0, align="left", at="top")


def _draw_picture(scene: Scene, box: Box, lesson: Lesson) -> None:
    scene.panel(box, theme.FELT, GAP)
    inner = box.inset(NEAR, max(NEAR, (box.h - 2 * ROW_H - ROOMY - PAD) / 2))
    if lesson.cards:
        places = cards.card_row(inner, len(lesson.cards), TIGHT)
        for place, card in zip(places, lesson.cards, strict=True):
            cards.card(scene, place, card)
    elif lesson.tiles:
        width = min(inner.w, len(lesson.tiles) * min(inner.h, _LARGEST_TILE))
        draw_tiles(scene, inner.centred(width, inner.h), lesson.tiles)
    else:
        draw_icon(scene, inner, lesson.icon)
