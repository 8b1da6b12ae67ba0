"""Choosing what to play next."""

from functools import partial

from tabletop.core.phrases import joined, tr
from tabletop.core.wording import headed, listed
from tabletop.games.catalogue import GAMES
from tabletop.ui.base.history import history
from tabletop.ui.base.screen import App, Chrome, Picture, Screen, next_step
from tabletop.ui.base.unlocking import Unlock
from tabletop.ui.games.catalogue import PASTIMES
from tabletop.ui.games.entries import Pastime
from tabletop.ui.games.stakes.choosing import shipped_in_use, use_shipped
from tabletop.ui.games.stakes.shipped import SHIPPED_H, compose_shipped, step_through
from tabletop.ui.games.table import end_evening
from tabletop.ui.kit import theme
from tabletop.ui.kit.art.drawings import felt
from tabletop.ui.kit.box import Box
from tabletop.ui.kit.controls.buttons import keycap, offer
from tabletop.ui.kit.controls.column import Text, column, paragraphs
from tabletop.ui.kit.input.commands import Command
from tabletop.ui.kit.input.keys import Key
from tabletop.ui.kit.scene.scene import Scene
from tabletop.ui.kit.spacing import GAP, NEAR, PAD, ROOMY, ROW_H, TIGHT, WIDE
from tabletop.ui.kit.styles import BANNER, LEAD, SUBHEADING
from tabletop.ui.players.page import Players

_WIDEST = 1228
_PANEL_H, _PICTURE_H = 370, 180
_RESULTS_SHOWN = 3


class Lobby(Screen):
    """It is the table before the first game, and a page from Home or after a game."""

    def __init__(self, app: App, is_a_page: bool = False) -> None:
        super().__init__(app)
        self._is_a_page = is_a_page
        self.follow()

    def follow(self) -> None:
        self._preset = shipped_in_use(self.app, GAMES)

    def chrome(self) -> Chrome:
        commands = [self.back()] if self._is_a_page else history(self)
        if self.app.tonight.host:
            commands += [Command(tr("Players"), "P", self.going("players")), end_evening(self)]
        first = next_step(PASTIMES[0].title, partial(self._pick, PASTIMES[0]))
        return Chrome("Tabletop", tr("← and → pick what is at stake"), commands, first)

    def for_tv(self) -> Picture:
        return Picture(partial(self.compose, keys=False))

    def compose(self, scene: Scene, box: Box, keys: bool = True) -> None:
        *_, presets, panels = column(
            scene,
            box.centred(min(box.w, _WIDEST), box.h),
            Text(tr("What are we playing?"), BANNER),
            Text(self._so_far(), LEAD.cuttable, theme.MUTED, lines=1),
            TIGHT,
            SHIPPED_H,
            _PANEL_H,
            gap=GAP,
        )
        compose_shipped(
            scene, presets, self._preset, partial(use_shipped, self.app) if keys else None
        )
        places = panels.columns(len(PASTIMES), PAD)
        for number, (place, pastime) in enumerate(zip(places, PASTIMES, strict=True), 1):
            self._compose_pastime(scene, place, pastime, str(number) if keys else "")

    def key(self, key: Key) -> bool:
        return step_through(self._preset, partial(use_shipped, self.app), key)

    def _compose_pastime(self, scene: Scene, box: Box, pastime: Pastime, key: str) -> None:
        scene.panel(box, radius=PAD, edge=theme.LINE)
        picture, words = box.inset(WIDE).cut_top(min(_PICTURE_H, box.w * 0.78), WIDE)
        felt(scene, picture, ROOMY)
        pastime.draw_picture(scene, picture)
        title, blurb = words.inset(NEAR, 0).cut_top(ROW_H, NEAR)
        scene.text(title.cut_right(ROW_H)[0], pastime.title, SUBHEADING)
        paragraphs(scene, blurb, Text(pastime.blurb, LEAD, theme.MUTED, lines=4))
        if key:
            keycap(scene, title, key, LEAD)
            pick = Command(pastime.title, key, partial(self._pick, pastime), id=pastime.tag)
            offer(scene, box, pick, PAD)

    def _so_far(self) -> str:
        view = self.app.tonight.view
        if view is None:
            return ""
        results = [headed(game, listed(names)) for game, names in view.results[-_RESULTS_SHOWN:]]
        if view.event == "end" and view.put_away:
            return view.sentence
        return (
            joined("  ", (tr("Won so far."), joined("  ·  ", results)))
            if results
            else view.sentence
        )

    def _pick(self, pastime: Pastime) -> None:
        app, folder = self.app, self.app.store.folder

        def show(unlocked_here: bool) -> None:
            app.show(Players(app, before=pastime, unlocked_here=unlocked_here))

        if folder.locked and folder.cards.path.exists() and not app.tonight.host:
            app.show(Unlock(app, partial(show, True), without=partial(show, False)))
        else:
            show(False)
