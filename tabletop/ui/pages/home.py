"""Home: carry on, a new evening, the practice, just the timer, or past evenings.

It is the first thing painted, so it imports the screens that it leads to only when they are wanted.
"""

from contextlib import suppress
from functools import partial
from typing import NamedTuple

from tabletop.core.dates import day
from tabletop.core.phrases import joined, tr
from tabletop.core.refusal import Refusal
from tabletop.core.steps import Summary
from tabletop.core.wording import listed
from tabletop.storage.folder import SessionFolder
from tabletop.ui.base.screen import App, Chrome, Screen, next_step
from tabletop.ui.kit import theme
from tabletop.ui.kit.art.emblem import draw_emblem
from tabletop.ui.kit.box import Box
from tabletop.ui.kit.controls.buttons import BigButton, big_buttons
from tabletop.ui.kit.controls.column import Text, column
from tabletop.ui.kit.input.commands import Command
from tabletop.ui.kit.scene.scene import Scene
from tabletop.ui.kit.spacing import PAD, ROW_H, WIDE
from tabletop.ui.kit.styles import LEAD, SHOUT

_LOOK_BACK = 3
# Imported games do not count towards those, but reading many would slow the start.
_MOST_READ = 100
_WIDTH, _HEIGHT = 1180, 540
_PICTURE_W = 600
_BUTTONS_H = 410


class _Unfinished(NamedTuple):
    session: str
    summary: Summary


class Home(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._looked = False
        self._unfinished: _Unfinished | None = None

    def follow(self) -> None:
        if not self._looked:
            self._looked, self._unfinished = True, _latest_unfinished(self.app.store.folder)

    def chrome(self) -> Chrome:
        commands = [
            Command(tr("Preferences"), "S", self._preferences),
            Command(tr("Privacy"), "V", self._privacy),
        ]
        # The gold button shows Enter, and answers to its own letter too.
        letters = []
        if self.app.store.folder.locked:
            letters.append(Command(tr("Unlock"), "U", self._unlock))
        elif self._unfinished is None:
            letters.append(Command(tr("New evening"), "N", self.going("lobby")))
        return Chrome("", commands=commands, shortcuts=letters)

    def compose(self, scene: Scene, box: Box) -> None:
        picture, menu = box.centred(_WIDTH, _HEIGHT).cut_left(_PICTURE_W, ROW_H)
        draw_emblem(scene, picture.inset(0, PAD))
        *_, buttons = column(
            scene,
            menu,
            Text("Tabletop", SHOUT),
            Text(tr("Party games for adults who choose to play."), LEAD, theme.MUTED),
            WIDE,
            _BUTTONS_H,
            gap=0,
            align="left",
        )
        big_buttons(scene, buttons, self._buttons())

    def _buttons(self) -> list[BigButton]:
        folder, buttons = self.app.store.folder, []
        if folder.locked:
            detail = tr("To carry on or relive a saved evening")
            if folder.keys.unfinished:
                detail = tr("Not every saved evening is encrypted: see Privacy")
            buttons.append(BigButton(next_step(tr("Unlock"), self._unlock), detail))
        elif self._unfinished:
            session, summary = self._unfinished
            detail = joined("  ·  ", (day(summary.began_at), listed(summary.players)))
            buttons.append(
                BigButton(next_step(tr("Carry on"), partial(self._carry_on, session)), detail)
            )
        new = next_step(tr("New evening"), self.going("lobby"))
        if buttons:
            new = Command(new.label, "N", new.run)
        waiting = listed(player.nickname for player in self.app.tonight.gathering.players)
        games = tr("Tickle Poker, Strip Scrabble, the time card or any game")
        return [
            *buttons,
            BigButton(new, tr("With {waiting}", waiting=waiting) if waiting else games),
            BigButton(
                Command(tr("Practice"), "P", self.going("practice")),
                tr("Learn it in three minutes, alone with stand-ins"),
            ),
            BigButton(
                Command(tr("Just the timer"), "T", self._timer),
                tr("A huge clock that any key stops"),
            ),
            BigButton(
                Command(tr("Past evenings"), "R", self._past), tr("Relive, export or erase them")
            ),
        ]

    def _unlock(self) -> None:
        from tabletop.ui.base.unlocking import unlocked

        unlocked(self.app, self.app.go_home)

    def _carry_on(self, session: str) -> None:
        from tabletop.ui.base.unlocking import carry_on

        carry_on(self.app, session)

    def _timer(self) -> None:
        from tabletop.ui.timer.solo import SoloTimer

        self.app.show(SoloTimer(self.app))

    def _past(self) -> None:
        from tabletop.ui.base.unlocking import unlocked
        from tabletop.ui.review.past import PastEvenings

        unlocked(self.app, lambda: self.app.show(PastEvenings(self.app)))

    def _preferences(self) -> None:
        from tabletop.ui.pages.preferences import PreferencesPage

        self.app.show(PreferencesPage(self.app))

    def _privacy(self) -> None:
        from tabletop.ui.pages.privacy import Privacy

        self.app.show(Privacy(self.app))


def _latest_unfinished(folder: SessionFolder) -> _Unfinished | None:
    played = 0
    for session in folder.ids()[:_MOST_READ]:
        with suppress(Refusal):
            summary = folder.summary(session)
            if not summary.closed:
                return _Unfinished(session, summary)
            if not summary.imported:
                played += 1
        if played == _LOOK_BACK:
            break
    return None
