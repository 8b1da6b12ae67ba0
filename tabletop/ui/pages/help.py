"""The rules of each game and the sheet of keys; during a forfeit, the help card."""

import tomllib
from functools import cache, partial
from typing import TYPE_CHECKING

from tabletop.core.resources import resource
from tabletop.ui import theme
from tabletop.ui.kit.controls import choice
from tabletop.ui.kit.keys import Key
from tabletop.ui.kit.scene import Command, Scene
from tabletop.ui.screen import Notice, Screen, next_step

if TYPE_CHECKING:
    from tabletop.ui.presenter import Presenter

_TOPICS = (
    ("keys", "Keys"),
    ("poker", "Tickle Poker"),
    ("timer", "The timer"),
    ("scrabble", "Strip Scrabble"),
)


@cache
def _pages() -> dict[str, dict[str, str]]:
    return tomllib.loads(resource("help.toml").read_text("utf-8"))


def help_for(app: "Presenter") -> Screen | None:
    if isinstance(app.screen, Help | HelpCard):
        return None
    if app.guard.guarding:
        return HelpCard(app)
    return Help(app, app.screen.help_topic)


class HelpCard(Notice):
    urgent = True

    def __init__(self, app: "Presenter") -> None:
        lines = (
            "1.  Release them now. Take out any gag first.",
            "2.  Check their breathing, and whether they answer.",
            "3.  If they do not answer or do not breathe normally, or you are unsure, "
            "call the emergency services: 112, 911, 999 or your local number.",
            "4.  Stay with them, and do what the operator says.",
        )
        rules = Command("Rules and keys", "R", lambda: app.show(Help(app, "timer")))
        commands = [Command("Back", "Esc", app.back), rules]
        super().__init__(app, "If something is wrong", lines, commands, None, theme.RED)


class Help(Screen):
    def __init__(self, app: "Presenter", topic: str) -> None:
        super().__init__(app)
        self._topic = topic

    def compose(self, scene: Scene) -> None:
        body = self.frame(
            scene, "Help", "← and → turn the page", [self.back()], next_step("Done", self.app.back)
        )
        tabs, page = body.cut_top(48, 12)
        choice(
            scene, tabs, "Topic", _TOPICS, self._topic, partial(setattr, self, "_topic"), size=18
        )
        places = page.grid(3, 3, 10)
        for place, (heading, text) in zip(places, _pages()[self._topic].items(), strict=False):
            scene.panel(place)
            title, words = place.inset(16, 11).cut_top(28)
            scene.text(title, heading, 18, theme.GOLD, 700)
            scene.paragraph(words, text.replace("Ctrl ", "Ctrl\N{NO-BREAK SPACE}"), 18)

    def key(self, key: Key) -> bool:
        topics = [topic for topic, _ in _TOPICS]
        if by := {"←": -1, "→": 1}.get(key.name):
            self._topic = topics[(topics.index(self._topic) + by) % len(topics)]
        return bool(by)
