"""The rules of each game and the sheet of keys; during a forfeit, what to do in an emergency."""

import tomllib
from functools import cache

import msgspec

from tabletop.core.phrases import joined, looked_up, tr
from tabletop.core.resources import resource
from tabletop.core.value import Value
from tabletop.ui.base.notices import Notice
from tabletop.ui.base.screen import App, Chrome, Picture, Screen, next_step
from tabletop.ui.kit import theme
from tabletop.ui.kit.art import cards
from tabletop.ui.kit.box import Box
from tabletop.ui.kit.controls.choices import Choice
from tabletop.ui.kit.controls.column import Text, paragraphs
from tabletop.ui.kit.input.commands import Chosen, Command
from tabletop.ui.kit.input.key_labels import labelled, on_a_mac
from tabletop.ui.kit.input.keys import SIDEWAYS, Key
from tabletop.ui.kit.scene.scene import Scene
from tabletop.ui.kit.spacing import GAP, NEAR, ROOMY, ROW_H, TIGHT, WIDE
from tabletop.ui.kit.styles import BODY, LEAD

_TV_W, _TV_H = 1060, 540


class _Topic(Value, frozen=True):
    """`parts` are up to nine paragraphs, by their headings, or else up to twelve `hands`.

    `on_a_pc` ends the first paragraph, except on a Mac. Keys go by a PC's names.
    """

    title: str
    parts: dict[str, str]
    hands: dict[str, str] = {}
    on_a_pc: str = ""


@cache
def _topics() -> dict[str, _Topic]:
    written = tomllib.loads(resource("help.toml").read_text("utf-8"))
    return msgspec.convert(written, dict[str, _Topic])


class EmergencyHelp(Notice):
    urgent = True

    def __init__(self, app: App) -> None:
        lines = (
            tr("1.  Release them now. Take out any gag first."),
            tr("2.  Check their breathing, and whether they answer."),
            tr(
                "3.  If they do not answer or do not breathe normally, or you are unsure, call "
                "the emergency services: 112, 911, 999 or your local number."
            ),
            tr("4.  Stay with them, and do what the operator says."),
        )
        rules = Command(tr("Rules and keys"), "R", lambda: app.show(Help(app, "timer")))
        commands = [Command(tr("Back"), "Esc", app.back), rules]
        super().__init__(app, tr("If something is wrong"), lines, commands, grave=True)

    def for_tv(self) -> Picture:
        return Picture(self.compose)


class Help(Screen):
    def __init__(self, app: App, topic: str) -> None:
        super().__init__(app)
        self._topic = Chosen(topic)

    def chrome(self) -> Chrome:
        done = next_step(tr("Done"), self.app.back)
        return Chrome(tr("Help"), tr("← and → turn the page"), [self.back()], done)

    def compose(self, scene: Scene, box: Box) -> None:
        tabs, page = box.cut_top(ROW_H, GAP)
        titles = [(name, looked_up(topic.title)) for name, topic in _topics().items()]
        Choice("topic", tr("Topic"), titles, self._topic.value, self._topic.set).compose(
            scene, tabs
        )
        _draw_topic(scene, page, _topics()[self._topic.value])

    def for_tv(self) -> Picture:
        topic = _topics()[self._topic.value]

        def draw(scene: Scene, box: Box) -> None:
            with scene.within(box, _TV_W, _TV_H) as room:
                _draw_topic(scene, room, topic)

        return Picture(draw, tr("Help"), looked_up(topic.title))

    def key(self, key: Key) -> bool:
        if key.name in SIDEWAYS:
            names = list(_topics())
            self._topic.set(
                names[(names.index(self._topic.value) + SIDEWAYS[key.name]) % len(names)]
            )
        return key.name in SIDEWAYS


def _draw_topic(scene: Scene, box: Box, topic: _Topic) -> None:
    places = box.grid(4 if topic.hands else 3, 3, NEAR)
    for number, (name, hand) in enumerate(topic.hands.items(), 1):
        _draw_hand(scene, places.pop(0), joined(".  ", (number, looked_up(name))), hand)
    ending = "" if on_a_mac() else looked_up(topic.on_a_pc)
    for place, (heading, words) in zip(places, topic.parts.items(), strict=False):
        scene.panel(place)
        text, ending = Text(labelled(joined(" ", (looked_up(words), ending))), lines=8), ""
        title = Text(looked_up(heading), BODY.bold, theme.GOLD)
        paragraphs(scene, place.inset(WIDE - 2, GAP), title, text, gap=TIGHT)


def _draw_hand(scene: Scene, box: Box, name: str, hand: str) -> None:
    """A card in brackets is no part of what the name says, and is dimmed."""
    scene.panel(box)
    title, row = box.inset(WIDE - 2, NEAR).cut_top(ROOMY, 2)
    scene.text(title, name, LEAD.bold, theme.GOLD)
    codes = hand.split()
    row, _ = row.cut_left(min(row.w, len(codes) * (row.h * cards.ASPECT + TIGHT)))
    for place, code in zip(cards.card_row(row, len(codes), TIGHT), codes, strict=True):
        cards.card(scene, place, code.strip("()"), dim=code.startswith("("))
